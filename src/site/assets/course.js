// Shows this browser's progress on the list of the course, and takes it to and from a file.

import { all, fill, reveal } from "./common.js";
import { postWithProgress } from "./progress.js";
import { canSaveProgress, forget } from "./store.js";
import "./unfinished.js";

const form = document.getElementById("kept");
const mastery = document.getElementById("mastery");
const transfer = document.getElementById("transfer");
const ask = (value) => postWithProgress(form, { name: "action", value });

function draw(nodes) {
  mastery.replaceChildren(...nodes);
  const states = new Map(all(".state", mastery).map((state) => [state.dataset.of, state]));
  const stateOf = (link) => states.get(link.dataset.exercise);
  const links = all("a[data-exercise]");
  for (const link of links) {
    link.dataset.state = stateOf(link)?.dataset.state ?? "";
    link.querySelector(".state")?.remove();
    link.append(stateOf(link) ?? "");
  }
  const open = links.filter((link) => !stateOf(link)?.hasAttribute("data-done"));
  const bar = document.getElementById("progress");
  bar.value = links.length - open.length;
  bar.labels[0].textContent = fill(bar.labels[0].dataset.text, { done: bar.value });
  const next = document.getElementById("continue");
  const begun = open.find((link) => link.dataset.state === "tried");
  // A lesson is read before its first exercise.
  const lesson = open[0]?.closest("li").previousElementSibling.querySelector(".read");
  next.href = (begun ?? lesson ?? open[0] ?? document.querySelector(".doors a")).href;
  if (states.size > 0) next.textContent = next.dataset.later;
}

async function show() {
  const { ok, nodes } = await ask("show");
  if (ok) draw(nodes);
  else mastery.replaceChildren(...nodes);
}

function tell(nodes) {
  transfer.replaceChildren(...nodes);
  if (nodes.length > 0) reveal(transfer);
}

form.elements.file.addEventListener("change", async ({ target }) => {
  if (target.files.length === 0) return;
  const asked = ask("import");
  // So that the same file can be chosen again.
  target.value = "";
  const { ok, nodes } = await asked;
  if (ok) draw(nodes);
  tell(ok ? all(".notice", mastery) : nodes);
});
form.elements.import.addEventListener("click", () => form.elements.file.click());
form.elements.export.addEventListener("click", async () => tell((await ask("export")).nodes));
form.elements.forget.addEventListener("click", ({ currentTarget }) => {
  if (!confirm(currentTarget.dataset.question)) return;
  forget();
  location.reload();
});
form.elements.import.disabled = form.elements.export.disabled = !canSaveProgress();
// The Back button may bring the page out of the browser's cache.
addEventListener("pageshow", ({ persisted }) => persisted && show());
show();
