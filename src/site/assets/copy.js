// Texts that are there to be copied: a link to an exercise, and an answer for a message.

import { all } from "./common.js";

async function copy(box) {
  const [text, status] = [box.querySelector("textarea"), box.querySelector("[role=status]")];
  text.select();
  // A page that came without encryption has only the older way.
  const isDone = await (navigator.clipboard?.writeText(text.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  status.textContent = isDone ? status.dataset.done : status.dataset.failed;
}

for (const text of all(".copyable[data-link] textarea")) {
  const link = new URL(text.value, location.href);
  // The folders of this computer mean nothing on another, and may tell whose it is.
  text.value = link.protocol === "file:" ? `swisstrace.html${link.hash}` : link.href;
}

document.addEventListener("click", ({ target }) => target.closest(".copy") && copy(target.closest(".copyable")));
document.querySelector("#share[open]")?.scrollIntoView({ block: "end", behavior: "instant" });
