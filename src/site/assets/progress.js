// Sends the stored progress with a request, and stores what the site makes of it.

import { bodyOf, postBody } from "./common.js";
import { progressText, saveProgress } from "./store.js";

/** Gives what `post` does. */
export async function postWithProgress(form, button) {
  const body = bodyOf(form, button);
  body.set("now", Math.floor(Date.now() / 1000));
  for (;;) {
    const sent = progressText();
    body.set("progress", sent);
    const outcome = await postBody(form, body);
    const record = outcome.nodes.find((node) => node.matches?.("data.progress"));
    if (!record) return outcome;
    // Another request or tab has written meanwhile, and its work must not be lost.
    if (progressText() !== sent) continue;
    saveProgress(record.value, "damaged" in record.dataset);
    return { ...outcome, nodes: outcome.nodes.filter((node) => node !== record) };
  }
}
