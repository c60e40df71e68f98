// The page of a tournament: the preview of an author's notes, and the article's pictures as PNG.

import { all, bodyOf, postBody, save } from "./common.js";
import { form, report, send } from "./upload.js";

/** In milliseconds, from the last key to the preview. */
const PAUSE = 500;
/** Dots for each unit of a picture: enough for print. */
const SCALE = 3;
const READ = { name: "action", value: "article" };

const notes = () => report.querySelector("[name=notes]");
const within = (nodes, selector) => nodes.find((node) => node.matches?.(selector));

/** Only the article is replaced, so that the text keeps its cursor. */
async function preview() {
  const outcome = notes() && (await send(READ));
  const fault = document.getElementById("notes-fault");
  if (!outcome || !fault) return;
  const article = within(outcome.nodes, "#document");
  const remarks = outcome.ok ? outcome.nodes.filter((node) => node.matches?.(".notice")) : outcome.nodes;
  fault.replaceChildren(...remarks.flatMap((node) => [...node.childNodes]));
  fault.hidden = remarks.length === 0;
  if (article) document.getElementById("document").replaceWith(article);
}

let timer;
report.addEventListener("input", (event) => {
  if (event.target !== notes()) return;
  clearTimeout(timer);
  timer = setTimeout(() => form.isConnected && preview(), PAUSE);
});
report.addEventListener("focusin", ({ target }) => {
  if (target === notes() && !target.value) target.value = target.dataset.blank;
});

report.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.id === "save-notes") save(new Blob([notes().value], { type: "text/markdown" }), "notes.md");
  if (button?.id === "open-notes") openNotes();
  if (button?.hasAttribute("data-with-pictures")) {
    event.preventDefault();
    downloadWithPictures(button);
  }
});

function openNotes() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".md,.markdown,.txt" });
  chooser.addEventListener("change", async () => {
    notes().value = await chooser.files[0].text();
    preview();
  });
  chooser.click();
}

async function png(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const [width, height] = ["width", "height"].map((side) => SCALE * svg.getAttribute(side));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob(done));
}

async function downloadWithPictures(button) {
  // Both requests must be for the same article.
  const [first, body] = [READ, button].map((own) => bodyOf(form, own));
  let outcome = await postBody(form, first);
  if (outcome.ok) {
    for (const svg of all("figure svg", within(outcome.nodes, "#document"))) body.append("picture", await png(svg), "picture.png");
    outcome = await postBody(form, body);
  }
  all(".refusal", report).forEach((refusal) => refusal.remove());
  report.prepend(...outcome.nodes);
  outcome.nodes[0]?.scrollIntoView?.();
}
