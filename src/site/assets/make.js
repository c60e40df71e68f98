// The instructor's forms. What is typed into them stays in the browser.

import { all, fill, post, reveal, save } from "./common.js";
import { draft, saveDraft } from "./store.js";

const exam = document.getElementById("exam");
const questions = exam.querySelector(".questions");
const CONTROLS = ":is(input:not([type=hidden], [type=file]), select, textarea)";

/** Counts the edits of each form, so that a reply about an earlier state can be told. */
const edits = new Map();

const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

/** Offers only the fields, and the rules, that fit a question's kind. */
function fit(question) {
  const [kind, teach] = all("select", question);
  const [subject, name] = kind.value.split(":");
  for (const part of all("[data-for]", question)) {
    part.hidden = part.disabled = part.dataset.for !== (subject === "own" ? name : "generated");
  }
  const options = all("option[data-kinds]", teach);
  for (const option of options) option.hidden = option.disabled = !option.dataset.kinds.split(" ").includes(kind.value);
  for (const group of all("optgroup", teach)) group.hidden = !group.querySelector("option:not([hidden])");
  const fitting = options.filter((option) => !option.disabled);
  if (!fitting.includes(teach.selectedOptions[0])) teach.value = fitting.length === 1 ? fitting[0].value : "";
}

function addQuestion() {
  questions.append(exam.querySelector(":scope > template").content.cloneNode(true));
  all(CONTROLS, questions.lastElementChild).forEach((control) => (control.dataset.key = control.name));
}

function arrange(form) {
  all(".question", form).forEach(fit);
  all(".questions > li", form).forEach((item, place) => {
    const legend = item.querySelector("legend");
    legend.textContent = fill(legend.dataset.text, { number: place + 1 });
    all(CONTROLS, item).forEach((control) => (control.name = `q${place + 1}-${control.dataset.key}`));
  });
}

function edited(form) {
  arrange(form);
  edits.set(form, (edits.get(form) ?? 0) + 1);
  form.querySelector(".outcome").replaceChildren();
  saveDraft(`make:${form.id}`, { questions: all(".questions > li", form).length, values: all(CONTROLS, form).map(valueOf) });
}

function restore(form) {
  const kept = draft(`make:${form.id}`);
  if (form === exam) Array.from({ length: kept.questions ?? 1 }, addQuestion);
  const controls = all(CONTROLS, form);
  if (kept.values?.length === controls.length) {
    controls.forEach((control, place) => (control[control.type === "checkbox" ? "checked" : "value"] = kept.values[place]));
  }
  arrange(form);
}

async function make(form, button) {
  const [askedAt, outcome] = [edits.get(form), form.querySelector(".outcome")];
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  const { nodes } = await post(form, button);
  button.ariaDisabled = null;
  if (askedAt !== edits.get(form)) return;
  outcome.replaceChildren(...nodes);
  reveal(outcome);
  outcome.querySelector("a.onward")?.click();
}

/** The pages stand in for the site until something else is printed, or the form is edited. */
function printPages(template) {
  const pages = Object.assign(document.createElement("div"), { id: "printout" });
  pages.append(template.content.cloneNode(true));
  document.getElementById("printout")?.remove();
  document.body.append(pages);
  print();
}

for (const form of [document.getElementById("exercise"), exam]) {
  restore(form);
  form.addEventListener("input", () => edited(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    make(form, event.submitter);
  });
}

exam.addEventListener("input", () => {
  document.getElementById("printout")?.remove();
  exam.noValidate = exam.elements.blueprint.files.length > 0;
});

exam.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button[type=button]");
  if (!button || (detail > 1 && !button.matches(".add"))) return;
  const { file, bytes, do: tool } = button.dataset;
  if (file) return save(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]), file);
  if (button.matches(".print")) return printPages(button.nextElementSibling);
  const item = button.closest("li");
  if (tool === "remove") item.remove();
  else if (tool === "raise") item.previousElementSibling?.before(item);
  else addQuestion();
  exam.dispatchEvent(new Event("input"));
  ({ remove: exam.querySelector(".add"), raise: button }[tool] ?? questions.lastElementChild.querySelector("select")).focus();
});
