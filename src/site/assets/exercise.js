// The page of an exercise: keeps the half-made answer, and asks the server about it.

import "./copy.js";
import { Board } from "./board.js";
import { all, post, reveal, showRulesInPlace } from "./common.js";
import { draft, note, progress, saveDraft, updateProgress } from "./store.js";

const form = document.getElementById("answer");
const fields = all(".question [name^=q]", form);
const student = form.elements.student;
const shown = (action) =>
  document.getElementById(`shown-${action}`) ?? document.getElementById("shown-download");

/** Counts the edits, so that a reply about an earlier answer can be told. */
let edits = 0;
let hintedAt = null;

function record(what) {
  if ("inCourse" in form.dataset) note(form.dataset.name, what);
}

function restore() {
  const saved = draft(form.dataset.name);
  for (const field of fields.filter(({ name }) => typeof saved[name] === "string")) {
    if (field.type === "radio") field.checked = field.value === saved[field.name];
    else field.value = saved[field.name];
  }
  student.value ||= progress().student ?? "";
}

function edited() {
  const given = fields.filter((field) => (field.type === "radio" ? field.checked : field.value));
  saveDraft(form.dataset.name, Object.fromEntries(given.map(({ name, value }) => [name, value])));
  edits += 1;
  shown("check").classList.add("stale");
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
  record(isRight ? "solved" : "tried");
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
  const { ok, nodes } = await post(form, button);
  if (action === "check" && askedAt !== edits) return;
  place.replaceChildren(...nodes);
  place.classList.remove("stale");
  if (action === "hint" || action === "check") hintedAt = ok && action === "hint" ? askedAt : null;
  if (ok && action === "check") showVerdict(place, boards);
  if (ok && ["hint", "solution", "why-not"].includes(action)) record("helped");
  if (place.querySelector(".stepper")) startStepper(place);
  else if (nodes.length > 0) reveal(place);
}

restore();
const boards = all(".pairing").map((root) => new Board(root));

form.addEventListener("input", ({ target }) => {
  if (fields.includes(target)) edited();
  if (target === student) updateProgress((saved) => (saved.student = student.value));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask(event.submitter ?? form.querySelector("[value=check]"), boards);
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
showRulesInPlace();
