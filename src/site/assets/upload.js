// The forms for files. The files stay in the page, and are sent again with each request.

import { all, fill, post, reveal, showRulesInPlace } from "./common.js";

/** Room for the headings that a form puts before each file. */
const OVERHEAD_BYTES = 400;

/** What operating systems and editors leave in a folder. */
const LITTER = /^([.~].*|__MACOSX|Thumbs\.db|desktop\.ini)$/;

const form = document.getElementById("upload");
const report = document.getElementById("report");
const inputs = all("input[type=file]", form);
let latest = 0;

function describe(zone) {
  const { files } = zone.querySelector("input");
  const many = fill(zone.dataset.many, { count: files.length });
  zone.querySelector(".chosen").textContent = files.length > 1 ? many : (files[0]?.name ?? "");
  zone.classList.toggle("filled", files.length > 0);
}

/** The files at or under something dropped, but for litter. */
async function filesOf(entry) {
  if (LITTER.test(entry.name)) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const batch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const files = [];
  for (let entries = await batch(); entries.length > 0; entries = await batch()) {
    for (const inner of entries) files.push(...(await filesOf(inner)));
  }
  return files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function give(input, files) {
  const chosen = new DataTransfer();
  files.slice(0, input.multiple ? undefined : 1).forEach((file) => chosen.items.add(file));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

async function take(input, dropped) {
  const entries = [...dropped.items].map((item) => item.webkitGetAsEntry());
  const hasFolder = entries.some((entry) => entry?.isDirectory);
  const files = hasFolder ? (await Promise.all(entries.map(filesOf))).flat() : [...dropped.files];
  give(input, files);
}

for (const zone of all(".drop")) {
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    take(zone.querySelector("input"), event.dataTransfer);
  });
  zone.addEventListener("change", () => {
    describe(zone);
    // What is shown was about other files.
    latest += 1;
    report?.replaceChildren();
  });
  describe(zone);
}
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());

// The chosen files follow a change of language, as the state of this entry in the history.
for (const link of all(".languages a")) {
  link.addEventListener("click", (event) => {
    const files = inputs.map((input) => [...input.files]);
    if (files.flat().length === 0 || event.ctrlKey || event.metaKey) return;
    history.replaceState({ files }, "", link.href);
    event.preventDefault();
    location.reload();
  });
}
history.state?.files?.forEach((files, place) => give(inputs[place], files));
history.replaceState(null, "");

function isTooLarge() {
  const files = inputs.flatMap((input) => [...input.files]);
  const bytes = files.reduce((sum, file) => sum + file.size + OVERHEAD_BYTES, OVERHEAD_BYTES);
  return bytes > Number(form.dataset.mostBytes);
}

form.addEventListener("submit", async (event) => {
  const isRefused = isTooLarge();
  document.getElementById("too-large").hidden = !isRefused;
  if (isRefused || report) event.preventDefault();
  if (isRefused || !report) return;
  const turn = ++latest;
  const { ok, nodes } = await post(form, event.submitter);
  if (turn !== latest) return;
  all(".refusal", report).forEach((refusal) => refusal.remove());
  // A refusal of a further request leaves the report from which it was made.
  if (!ok && report.contains(event.submitter)) report.prepend(...nodes);
  else if (nodes.length > 0) report.replaceChildren(...nodes);
  if (nodes.length > 0) reveal((ok && document.getElementById("document")) || report);
});

// A fresh exercise on a rare rule takes some seconds to find.
const working = document.getElementById("working");
document.getElementById("fresh")?.addEventListener("submit", () => {
  working.textContent = working.dataset.text;
});
addEventListener("pageshow", () => (working.textContent = ""));
showRulesInPlace();
