// A mock exam: keeps the answers and the clock, and hands the paper in.

import { Board } from "./board.js";
import { all, digits, reveal } from "./common.js";
import { showRulesInPlace } from "./dialog.js";
import { readTyped, refill, valuesOf } from "./fields.js";
import { postWithProgress } from "./progress.js";
import { closeDraft, draft, saveDraft } from "./store.js";

/** In seconds. */
const NEARLY_OVER = 5 * 60;

const form = document.getElementById("paper");
const questions = document.getElementById("questions");
const clock = document.getElementById("clock");
const button = document.getElementById("hand-in");
const outcome = document.getElementById("outcome");
const fields = all("[name^=q]", form);

// The clock runs from the first sight of the paper, whether the page stays open or not.
const saved = draft(form.dataset.name);
const started = Number(saved.started) || Date.now();
/** How it was handed in, once it has been. */
let ending = saved.ending ?? null;

const keep = () => saveDraft(form.dataset.name, { ...valuesOf(fields), started, ending });
const secondsLeft = () => Math.max(0, Math.ceil(form.dataset.minutes * 60 - (Date.now() - started) / 1000));

async function handIn(how) {
  if (button.disabled) return;
  questions.inert = button.disabled = true;
  const { ok, nodes } = await postWithProgress(form, { name: "action", value: how });
  outcome.replaceChildren(...nodes);
  reveal(outcome);
  if (!ok) {
    button.disabled = false;
    questions.inert = how === "time-up";
    return;
  }
  ending = how;
  keep();
  closeDraft(form.dataset.name);
  clock.parentElement.hidden = true;
}

function tick() {
  if (ending || !form.isConnected) return;
  const left = secondsLeft();
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.textContent = clock.dataset.text.replace("{time}", digits(time));
  clock.parentElement.classList.toggle("nearly-over", left <= NEARLY_OVER);
  if (left > 0 || button.disabled) setTimeout(tick, 500);
  else handIn("time-up");
}

refill(fields, saved);
for (const root of all(".pairing")) new Board(root, (text) => readTyped(form, text));
keep();
form.addEventListener("input", keep);
form.addEventListener("submit", (event) => event.preventDefault());
button.addEventListener("click", () => {
  if (secondsLeft() === 0) handIn("time-up");
  else if (ending || confirm(button.dataset.question)) handIn("hand-in");
});
showRulesInPlace();
if (ending) handIn(ending);
else tick();
