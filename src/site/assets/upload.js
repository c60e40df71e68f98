// The forms for files. The files stay in the page, and are sent again with each request.

import { all, bodyOf, postBody, reveal } from "./common.js";
import { showRulesInPlace } from "./dialog.js";
import { keepInHistory } from "./resume.js";

/** Room for the headings that a form puts before each file. */
const OVERHEAD_BYTES = 400;

export const form = document.getElementById("upload");
export const report = document.getElementById("report");
const inputs = all("input[type=file]", form);
const kept = keepInHistory(form, report);
let latest = 0;

/** Takes away what is shown, and what is still to come, because it was about something else. */
export function clearReport() {
  latest += 1;
  report?.replaceChildren();
  kept.note(null);
}
form.addEventListener("files", clearReport);
form.addEventListener("input", (event) => event.target.name && !report?.contains(event.target) && clearReport());

/** Whether the files may be sent. If they are too large, the page says so. */
export function fits() {
  const files = inputs.flatMap((input) => [...input.files]);
  const bytes = files.reduce((sum, file) => sum + file.size + OVERHEAD_BYTES, OVERHEAD_BYTES);
  return (document.getElementById("too-large").hidden = bytes <= Number(form.dataset.mostBytes));
}

/** Gives what `post` does, or null if it came too late to count. `more` stands in for fields of a report. */
export async function send({ name, value }, more = []) {
  const turn = ++latest;
  const body = bodyOf(form, { name, value });
  more.forEach((field) => body.set(...field));
  const chosen = all("[name]:not(button)", report).filter((field) => body.has(field.name));
  const request = { name, value, more: [...more, ...chosen.map((field) => [field.name, body.get(field.name)])] };
  const outcome = await postBody(form, body);
  all(".refusal", report).forEach((refusal) => refusal.remove());
  if (turn !== latest) return null;
  if (outcome.ok && outcome.nodes.length > 0) kept.note(request);
  return outcome;
}

/** Makes the report again that was on the screen when this page was left. */
export async function resume() {
  const outcome = kept.request && (await send(kept.request, kept.request.more));
  if (outcome) show(outcome.nodes);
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

// Enter in a report's field means the button beside it, and not the first of the whole form.
report?.addEventListener("keydown", (event) => {
  const button = event.key === "Enter" && event.target.matches("input") && event.target.closest(".fields")?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.click();
});

// A fresh exercise on a rare rule takes some seconds to find.
const working = document.getElementById("working");
document.getElementById("fresh")?.addEventListener("submit", () => {
  working.textContent = working.dataset.text;
});
addEventListener("pageshow", () => (working.textContent = ""));
showRulesInPlace();
// The desk has first to lay out its grid.
if (!document.getElementById("desk")) resume();
