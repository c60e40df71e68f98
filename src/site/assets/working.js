// The notes of working: adds them, and brings the pad of buttons to the line that is being filled in.

import { all } from "./common.js";
import { cite, reflect } from "./picker.js";

function addNote(list) {
  const note = list.nextElementSibling.content.firstElementChild.cloneNode(true);
  all("input", note).forEach((line) => (line.name = line.name.replace("#", list.children.length + 1)));
  list.append(note);
  return note;
}

const hasRoom = (list) => list.children.length < Number(list.dataset.most);

/** Sets up each panel, with as many notes as the fields of these names need. */
export function prepareWorking(form, names) {
  for (const list of all(".note-list", form)) {
    const prefix = `${list.dataset.name}-`;
    const numbers = names.filter((name) => name.startsWith(prefix)).map((name) => parseInt(name.slice(prefix.length)) || 0);
    while (list.children.length < Math.max(1, ...numbers) && hasRoom(list)) addNote(list);
  }
  for (const panel of all(".notes", form)) {
    const pad = panel.querySelector(".pad");
    panel.open ||= all("input", panel).some((line) => names.includes(line.name));
    panel.addEventListener("click", ({ target }) => {
      const list = panel.querySelector(`.note-list[data-name="${target.dataset.add}"]`);
      if (list && hasRoom(list)) addNote(list).querySelector("input").focus();
    });
    panel.addEventListener("focusin", ({ target }) => {
      const picker = target.matches("input") && target.closest(".picker");
      if (!picker) return;
      picker.append(pad);
      pad.hidden = false;
      reflect(picker);
    });
    pad.querySelector("select").addEventListener("change", ({ target }) => {
      cite(pad.closest(".picker"), target.value);
      target.value = "";
    });
  }
}
