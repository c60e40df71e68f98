// The grid of answers, which takes the keyboard alone.

import { all } from "./common.js";

export class Grid {
  /** `kept` is what `typed` gave on an earlier visit. */
  constructor(element, kept) {
    this.element = element;
    this.body = element.querySelector("tbody");
    this.headings = all("thead th", element);
    this.blank = this.body.rows[0].cloneNode(true);
    for (const [place, text] of Object.entries(kept)) {
      const [row, column] = place.split(":").map(Number);
      while (this.grows && this.body.rows.length <= row) this.addRow();
      const cell = this.cell(row, column);
      if (cell) cell.value = text;
    }
    this.keepRoom();
    element.open = Object.keys(kept).length > 0;
    element.addEventListener("input", (event) => {
      event.target.removeAttribute("aria-invalid");
      this.keepRoom();
    });
    this.body.addEventListener("focusin", (event) => this.advise(event.target));
    this.body.addEventListener("keydown", (event) => this.move(event));
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) element.querySelector(".primary").click();
    });
    this.body.addEventListener("paste", (event) => this.paste(event));
  }

  /** An exam has a row for each paper. Any number of students can answer one exercise. */
  get grows() {
    return "grows" in this.element.dataset;
  }

  cell(row, column) {
    return this.body.rows[row]?.cells[column]?.querySelector("textarea");
  }

  placeOf(cell) {
    return [cell.closest("tr").sectionRowIndex, cell.parentElement.cellIndex];
  }

  addRow() {
    this.body.append(this.blank.cloneNode(true));
  }

  keepRoom() {
    if (this.grows && all("textarea", this.body.lastElementChild).some((cell) => cell.value)) this.addRow();
  }

  /** What differs from the grid as it came, by `row:column`. */
  typed() {
    const changed = all("textarea", this.body).filter((cell) => cell.value !== cell.defaultValue);
    return Object.fromEntries(changed.map((cell) => [this.placeOf(cell).join(":"), cell.value]));
  }

  /** As a sheet has them, or none if no answer is typed. A row with no answer is left empty. */
  rows() {
    const isAnswer = (text, column) => this.headings[column].dataset.question && text.trim();
    const texts = (row) => [...row.cells].map((cell) => cell.querySelector("textarea")?.value ?? cell.textContent);
    const rows = [...this.body.rows].map(texts).map((row) => (row.some(isAnswer) ? row : row.map(() => "")));
    return rows.flat().some(Boolean) ? [this.headings.map((heading) => heading.dataset.heading), ...rows] : [];
  }

  /** Rings these questions of a row, which is counted as in a sheet. */
  doubt(row, questions) {
    for (const [column, heading] of this.headings.entries()) {
      const cell = this.cell(row - 2, column);
      if (questions.includes(heading.dataset.question)) cell?.setAttribute("aria-invalid", "true");
      else cell?.removeAttribute("aria-invalid");
    }
  }

  advise(cell) {
    const advice = this.headings[this.placeOf(cell)[1]].querySelector("template");
    this.element.querySelector(".cell-advice").replaceChildren(advice?.content.cloneNode(true) ?? "");
  }

  move(event) {
    const cell = event.target;
    const [row, column] = this.placeOf(cell);
    const cells = all("textarea", this.body);
    const targets = {
      Enter: cells[cells.indexOf(cell) + (event.shiftKey ? -1 : 1)] ?? this.element.querySelector(".primary"),
      ArrowDown: this.cell(row + 1, column),
      ArrowUp: this.cell(row - 1, column),
    };
    if (!(event.key in targets) || event.isComposing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    targets[event.key]?.focus();
    targets[event.key]?.select?.();
  }

  /** Cells that were copied from a spreadsheet fill as many here. */
  paste(event) {
    const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    const [top, left] = this.placeOf(event.target);
    const lines = text.split(/\r?\n/).map((line) => line.split("\t"));
    const hasRoom = (line, row) =>
      (this.grows || top + row < this.body.rows.length) &&
      line.every((part, column) => {
        const cell = this.body.rows[this.grows ? 0 : top + row].cells[left + column];
        return cell && (cell.querySelector("textarea") || cell.textContent === part);
      });
    if (!text.includes("\t") || !lines.every(hasRoom)) return;
    event.preventDefault();
    lines.forEach((line, row) => {
      if (!this.body.rows[top + row]) this.addRow();
      line.forEach((part, column) => {
        const cell = this.cell(top + row, left + column);
        if (cell) cell.value = part;
      });
    });
    event.target.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
