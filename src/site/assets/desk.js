// The examiner's desk. The grid and the examiner's own marks stay in the browser, under the name
// of their exam, and are sent as two sheets with each request.

import { all, post } from "./common.js";
import { Grid } from "./grid.js";
import { draft, saveDraft } from "./store.js";
import { clearReport, fits, form, report, resume, send, show } from "./upload.js";
import { add } from "./zones.js";

const desk = document.getElementById("desk");
const MARK = { name: "action", value: "table" };
const RULING_HEADINGS = ["student", "question", "marks", "reason"];

let grid = null;
/** Rows under those headings. */
let rulings = [];
let opening = 0;

const csv = (rows) => rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\r\n");
const sheetOf = (rows) => (rows.length > 0 ? csv([RULING_HEADINGS, ...rows]) : "");
const without = (student, question) => rulings.filter((row) => row[0] !== student || row[1] !== question);

function fillForm() {
  form.elements.grid.value = csv(grid?.rows() ?? []);
  form.elements.rulings.value = sheetOf(rulings);
}

function keep() {
  fillForm();
  if (grid) saveDraft(grid.element.dataset.name, { cells: grid.typed(), rulings });
}

/** Lays out the grid of the exercise that was dropped, as it was left. */
async function open() {
  const turn = ++opening;
  [grid, rulings] = [null, []];
  desk.replaceChildren();
  fillForm();
  if (form.elements.exercise.files.length === 0 || !fits()) return;
  const { ok, nodes } = await post(form, { name: "action", value: "open" });
  if (turn !== opening) return;
  desk.replaceChildren(...nodes);
  if (!ok) return;
  const element = document.getElementById("grid");
  const kept = draft(element.dataset.name);
  [grid, rulings] = [new Grid(element, kept.cells ?? {}), kept.rulings ?? []];
  fillForm();
  // Marks that came before these were known would not equal a download.
  if (form.elements.grid.value || form.elements.rulings.value) clearReport();
}

/** Marks again, with a further ruling if one is given. It is kept only if it is accepted. */
async function remark(sheet, others, ruling) {
  form.elements.rulings.value = sheetOf(others);
  form.elements.ruling.value = sheetOf(ruling ? [ruling] : []);
  const sent = send(MARK);
  form.elements.ruling.value = "";
  fillForm();
  const outcome = await sent;
  if (!outcome) return;
  if (!outcome.ok) return sheet.querySelector(".ruling").append(...outcome.nodes);
  rulings = ruling ? [...others, ruling] : others;
  keep();
  const place = all(".feedback", report).indexOf(sheet);
  show(outcome.nodes);
  const again = all(".feedback", report)[place];
  again.open = true;
  again.querySelector(".question").focus();
}

report.addEventListener("click", ({ target }) => {
  const sheet = target.closest(".feedback");
  const button = target.closest(".rule, [data-withdraw]");
  if (!button) return;
  const { student } = sheet.dataset;
  if ("withdraw" in button.dataset) return remark(sheet, without(student, button.dataset.withdraw));
  const [question, marks, reason] = all(".ruling :is(select, input)", sheet).map((field) => field.value.trim());
  remark(sheet, without(student, question), [student, question, question && marks, reason]);
});

report.addEventListener("shown", () => {
  for (const sheet of all(".feedback", report)) {
    const { student, row, doubtful } = sheet.dataset;
    if (row) grid?.doubt(Number(row), doubtful.split(" "));
    for (const button of all("[data-withdraw]", sheet)) {
      button.hidden = without(student, button.dataset.withdraw).length === rulings.length;
    }
  }
});

desk.addEventListener("input", () => {
  clearReport();
  keep();
});

desk.addEventListener("click", ({ target }) => {
  const button = target.closest("#clear-desk");
  if (!button || !confirm(button.dataset.question)) return;
  saveDraft(grid.element.dataset.name, {});
  clearReport();
  open();
});

document.getElementById("add-message").addEventListener("click", () => {
  const [message, { answers }] = [document.getElementById("message"), form.elements];
  if (message.value.trim()) add(answers, [new File([message.value], `${message.dataset.name} ${answers.files.length + 1}.txt`)]);
  message.value = "";
  message.focus();
});

form.addEventListener("files", ({ target }) => target.name === "exercise" && open());
// A setting can be what an exercise lacked.
form.addEventListener("change", ({ target }) => target.name && target.type !== "file" && !grid && open());
open().then(resume);
