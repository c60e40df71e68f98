// Shows this browser's progress on the list of the course.

import { all, fill, here, replacePage } from "./common.js";
import { forget, progress, updateProgress } from "./store.js";

function stateOf(record) {
  if (record?.solved) return record.helped ? "helped" : "solved";
  return record ? "tried" : "";
}

function show() {
  const { exercises } = progress();
  const links = all("a[data-exercise]");
  const states = document.getElementById("states").content;
  for (const link of links) {
    const state = stateOf(exercises[link.dataset.exercise]);
    link.dataset.state = state;
    link.querySelector(".state")?.remove();
    if (state) link.append(states.querySelector(`[data-state="${state}"]`).cloneNode(true));
  }
  const open = links.filter((link) => !exercises[link.dataset.exercise]?.solved);
  const bar = document.getElementById("progress");
  bar.value = links.length - open.length;
  bar.labels[0].textContent = fill(bar.labels[0].dataset.text, { done: bar.value });
  const next = document.getElementById("continue");
  next.href = (open[0] ?? document.querySelector(".doors a")).href;
  if (links.some((link) => link.dataset.state)) next.textContent = next.dataset.later;
}

/** An address that names no edition leads to the one that was last chosen. */
function keepEdition() {
  const shown = document.getElementById("course").dataset.rules;
  const address = here();
  const chosen = progress().rules;
  const isOffered = all("#course a").some((link) => link.href.includes(`rules=${chosen}`));
  if (address.searchParams.has("rules")) {
    updateProgress((record) => (record.rules = Number(shown)));
  } else if (isOffered && String(chosen) !== shown) {
    address.searchParams.set("rules", chosen);
    replacePage(address);
  }
}

document.getElementById("forget").addEventListener("click", ({ currentTarget }) => {
  if (!confirm(currentTarget.dataset.question)) return;
  forget();
  location.reload();
});
// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", show);
keepEdition();
show();
