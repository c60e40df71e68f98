// The page of an exercise: keeps the half-made answer, and asks the server about it.

import "./copy.js";
import { Board } from "./board.js";
import { all, bodyOf, post, postBody, reveal } from "./common.js";
import { showRulesInPlace } from "./dialog.js";
import { prepareGuide, takeStep } from "./guide.js";
import { listenToPickers } from "./picker.js";
import { postWithProgress } from "./progress.js";
import { closeDraft, draft, progress, saveDraft, updateProgress } from "./store.js";
import { prepareWorking } from "./working.js";

const form = document.getElementById("answer");
const fields = () => all(".question [name^=q]", form);
const student = form.elements.student;
const shown = (action) =>
  document.getElementById(`shown-${action}`) ?? document.getElementById("shown-download");

/** Counts the edits, so that a reply about an earlier answer can be told. */
let edits = 0;
let hintedAt = null;

/** The actions that count in a student's progress. */
const COUNTED = ["check", "hint", "solution", "why-not"];
/** Those whose reply is about the answer as it stood. */
const ABOUT_ANSWER = ["check", "hint", "answer", "text"];
/** Those whose reply is on its way, each with the edit that it was asked at. */
const awaited = new Set();

function restore() {
  const saved = draft(form.dataset.name);
  prepareWorking(form, Object.keys(saved));
  for (const field of fields().filter(({ name }) => typeof saved[name] === "string")) {
    if (field.type === "radio") field.checked = field.value === saved[field.name];
    else field.value = saved[field.name];
  }
  student.value ||= progress().student ?? "";
}

function edited() {
  const given = fields().filter((field) => (field.type === "radio" ? field.checked : field.value));
  saveDraft(form.dataset.name, Object.fromEntries(given.map(({ name, value }) => [name, value])));
  edits += 1;
  ABOUT_ANSWER.map(shown).forEach(outdate);
}

/** What helps in mending the answer stays, marked as old. Anything else goes. */
function outdate(place) {
  const panel = place.querySelector(".stepper, .verdict:not([data-verdict=right])");
  if (!panel) return place.replaceChildren();
  if (panel.classList.contains("stale")) return;
  panel.classList.add("stale");
  panel.querySelector(".actions")?.setAttribute("hidden", "");
  panel.prepend(Object.assign(document.createElement("p"), { className: "old", textContent: form.dataset.stale }));
}

async function readTyped(text) {
  const body = bodyOf(form, { name: "action", value: "read" });
  body.append("typed", text);
  const { ok, nodes } = await postBody(form, body);
  return ok ? nodes.map(({ value }) => value.split("-").map(Number)) : null;
}

/** Uncovers the next step of a stepper, or all of them. */
function step(stepper, howMany) {
  const covered = all(".steps > [hidden]", stepper);
  const uncovered = covered.slice(0, howMany);
  uncovered.forEach((item) => (item.hidden = false));
  stepper.querySelector(".actions").hidden = covered.length <= howMany;
  const last = uncovered[0] ?? stepper.querySelector(".steps").lastElementChild;
  // The button keeps the focus while it lasts, so that Enter goes on through the steps.
  const next = stepper.querySelector(".actions:not([hidden]) button");
  (next ?? last).focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest", behavior: "instant" });
  if (!next || last.getBoundingClientRect().top < 0) last.scrollIntoView({ block: "start" });
}

function startStepper(stepper) {
  all(".steps > li", stepper).forEach((item) => (item.hidden = true));
  stepper.querySelector(".steps").setAttribute("aria-live", "polite");
  step(stepper, 1);
}

function showVerdict(place, boards) {
  const isRight = place.querySelector("[data-verdict=right]") !== null;
  for (const board of boards) {
    board.mark(all(`.marks [data-question="${board.root.dataset.question}"]`, place));
  }
  if (isRight) closeDraft(form.dataset.name);
  const next = document.getElementById("next")?.cloneNode(true);
  if (isRight && next) {
    next.removeAttribute("id");
    next.classList.add("primary");
    place.querySelector(".prose").append(next);
  }
  if (isRight) shown("hint").replaceChildren();
}

async function ask(button, boards) {
  const [action, askedAt] = [button.value, edits];
  const place = shown(action);
  if (action === "hint" && hintedAt === edits) return step(place, 1);
  const request = `${action} ${askedAt}`;
  if (awaited.has(request)) return;
  awaited.add(request);
  const { ok, nodes } = await (COUNTED.includes(action) ? postWithProgress : post)(form, button);
  awaited.delete(request);
  if (ABOUT_ANSWER.includes(action) && askedAt !== edits) return;
  place.replaceChildren(...nodes);
  const stepper = place.querySelector(".stepper");
  if (action === "hint" || action === "check") hintedAt = stepper ? askedAt : null;
  if (ok && action === "check") showVerdict(place, boards);
  if (stepper) startStepper(place);
  else if (nodes.length > 0) reveal(place);
}

restore();
const boards = all(".pairing").map((root) => new Board(root, readTyped));

form.addEventListener("input", ({ target }) => {
  if (fields().includes(target)) edited();
  if (target === student) updateProgress((saved) => (saved.student = student.value));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter ?? form.querySelector("[value=check]");
  if (button.value.startsWith("guide")) takeStep(button.value);
  else ask(button, boards);
});
form.addEventListener("click", ({ target }) => {
  const how = target.closest("[data-step]")?.dataset.step;
  if (how) step(target.closest(".stepper"), how === "all" ? Infinity : 1);
});
// Enter in a field would press the form's first button, which checks the answer.
student.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  form.querySelector("[value=answer]").click();
});
listenToPickers(form, () => takeStep("guide-reply"));
prepareGuide();
showRulesInPlace();
