// The forms for files. The files stay in the page, and are sent again with each request.

import { all, post, reveal, showRulesInPlace } from "./common.js";
import { give } from "./zones.js";

/** Room for the headings that a form puts before each file. */
const OVERHEAD_BYTES = 400;

export const form = document.getElementById("upload");
export const report = document.getElementById("report");
const inputs = all("input[type=file]", form);
let latest = 0;

/** Takes away what is shown, and what is still to come, because it was about something else. */
export function clearReport() {
  latest += 1;
  report?.replaceChildren();
}
form.addEventListener("files", clearReport);
form.addEventListener("input", (event) => event.target.name && !report?.contains(event.target) && clearReport());

// The chosen files follow a change of language, as the state of this entry in the history.
for (const link of all(".languages a")) {
  link.addEventListener("click", (event) => {
    const files = inputs.map((input) => [...input.files]);
    if (files.flat().length === 0 || event.ctrlKey || event.metaKey) return;
    history.replaceState({ files }, "", link.href);
    event.preventDefault();
    location.reload();
  });
}
history.state?.files?.forEach((files, place) => give(inputs[place], files));
history.replaceState(null, "");

/** Whether the files may be sent. If they are too large, the page says so. */
export function fits() {
  const files = inputs.flatMap((input) => [...input.files]);
  const bytes = files.reduce((sum, file) => sum + file.size + OVERHEAD_BYTES, OVERHEAD_BYTES);
  return (document.getElementById("too-large").hidden = bytes <= Number(form.dataset.mostBytes));
}

/** Gives what `post` does, or null if it came too late to count. */
export async function send(button) {
  const turn = ++latest;
  const outcome = await post(form, button);
  all(".refusal", report).forEach((refusal) => refusal.remove());
  return turn === latest ? outcome : null;
}

export function show(nodes) {
  report.replaceChildren(...nodes);
  report.dispatchEvent(new Event("shown"));
}

form.addEventListener("submit", async (event) => {
  const isRefused = !fits();
  if (isRefused || report) event.preventDefault();
  if (isRefused || !report || event.submitter.dataset.isBusy) return;
  const button = event.submitter;
  button.dataset.isBusy = "yes";
  const outcome = await send(button);
  delete button.dataset.isBusy;
  if (!outcome?.nodes.length) return;
  // A refusal of a further request leaves the report from which it was made.
  if (!outcome.ok && report.contains(button)) report.prepend(...outcome.nodes);
  else show(outcome.nodes);
  reveal((outcome.ok && document.getElementById("document")) || report);
  document.getElementById("marks")?.scrollIntoView();
});

// A fresh exercise on a rare rule takes some seconds to find.
const working = document.getElementById("working");
document.getElementById("fresh")?.addEventListener("submit", () => {
  working.textContent = working.dataset.text;
});
addEventListener("pageshow", () => (working.textContent = ""));
showRulesInPlace();
