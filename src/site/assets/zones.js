// The places to drop files. One that takes many keeps what it has, and the folders in their names.

import { all, fill } from "./common.js";

/** What operating systems and editors leave in a folder, and the pages of an exam. */
const LITTER = /(^|\/)([.~][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)|\.kept-\d+$|(^|\/)(handout|instructor)\/.*\.html$/;

/** The files of each input, which a new choice would otherwise replace. */
const held = new Map();

const named = (file, path) => new File([file], path, { lastModified: file.lastModified });
const isSame = (a, b) => ["name", "size", "lastModified"].every((key) => a[key] === b[key]);
const inOrder = (files) => files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** The files at or under something dropped. */
async function filesOf(entry) {
  const path = entry.fullPath.slice(1);
  if (LITTER.test(path)) return [];
  if (entry.isFile) return [named(await new Promise((resolve, reject) => entry.file(resolve, reject)), path)];
  const reader = entry.createReader();
  const batch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const files = [];
  for (let entries = await batch(); entries.length > 0; entries = await batch()) {
    for (const inner of entries) files.push(...(await filesOf(inner)));
  }
  return inOrder(files);
}

async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  const hasFolder = entries.some((entry) => entry?.isDirectory);
  return hasFolder ? (await Promise.all(entries.filter(Boolean).map(filesOf))).flat() : [...transfer.files];
}

/** Makes these the files of an input, and tells the form. */
export function give(input, files) {
  const chosen = new DataTransfer();
  files.forEach((file) => chosen.items.add(file));
  input.files = chosen.files;
  held.set(input, files);
  const drop = input.closest(".drop");
  const many = fill(drop.dataset.many, { count: files.length });
  drop.querySelector(".chosen").textContent = files.length > 1 ? many : (files[0]?.name ?? "");
  drop.classList.toggle("filled", files.length > 0);
  all(".empty", drop.parentElement).forEach((button) => (button.hidden = files.length === 0));
  input.dispatchEvent(new Event("files", { bubbles: true }));
}

export function add(input, files) {
  const old = held.get(input) ?? [];
  const fresh = files.filter((file) => !old.some((other) => isSame(file, other)));
  give(input, input.multiple ? [...old, ...fresh] : [...files, ...old].slice(0, 1));
}

function chooseFolder(input) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  chooser.addEventListener("change", () => {
    const files = [...chooser.files].map((file) => named(file, file.webkitRelativePath));
    add(input, inOrder(files.filter((file) => !LITTER.test(file.name))));
  });
  chooser.click();
}

for (const zone of all(".zone")) {
  const [drop, input] = [zone.querySelector(".drop"), zone.querySelector("input")];
  drop.addEventListener("dragover", () => drop.classList.add("over"));
  drop.addEventListener("dragleave", () => drop.classList.remove("over"));
  drop.addEventListener("drop", async (event) => {
    drop.classList.remove("over");
    add(input, await dropped(event.dataTransfer));
  });
  input.addEventListener("change", () => add(input, [...input.files]));
  zone.querySelector(".folder")?.addEventListener("click", () => chooseFolder(input));
  zone.querySelector(".empty")?.addEventListener("click", () => give(input, []));
  give(input, [...input.files]);
}
// A file that misses its place must not replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
