// Leads back to the fresh exercises that were left half done.

import { bodyOf, postBody } from "./common.js";
import { discardDraft, openDrafts } from "./store.js";

const MOST_SHOWN = 5;

const form = document.getElementById("unfinished");

async function show() {
  // The answer to a fresh exercise is filed under its address.
  const begun = openDrafts().filter((name) => name.includes("fresh?teach="));
  if (begun.length === 0) return form.replaceChildren();
  const body = bodyOf(form, { name: "action", value: "unfinished" });
  begun.slice(0, MOST_SHOWN).forEach((name) => body.append("begun", name));
  form.replaceChildren(...(await postBody(form, body)).nodes);
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  discardDraft(button.value);
  show();
});
addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
