// The pairing board. The typed pairing is its only state: the cards and boards are drawn from it,
// and every click is an edit of it.

import { all, digits, fill } from "./common.js";
import { boardsOf, byesOf, readWritten, withEntry, write } from "./pairing.js";

const playerOf = (card) => Number(card.dataset.player);

export class Board {
  /** The player who has been picked for White, and has no opponent yet. */
  #picked = null;
  #earlier = [];
  /** The last text that was read. If it made no sense, the entries are those of the one before. */
  #read = { text: null, entries: [], isUnclear: false };
  /** Settles when all that was typed has been read. */
  #reading = Promise.resolve();

  /** `askSite(text)` gives the entries that the site reads in a text, or null. */
  constructor(root, askSite) {
    this.root = root;
    this.askSite = askSite;
    this.input = root.querySelector(".typed input");
    this.list = root.querySelector(".boards");
    this.prompt = root.querySelector(".prompt");
    this.cards = all(".card", root);
    // It may have been written in another language's digits.
    const saved = readWritten(this.input.value);
    if (saved) this.input.value = write(saved);
    this.settled = this.input.value;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("focusin", ({ target }) => this.#rove(target));
    this.input.addEventListener("input", () => this.#follow());
    this.input.addEventListener("change", () => this.#settle());
    this.#rove(this.cards[0]);
    this.#follow();
  }

  /** Puts the marking's words on the boards that they are about, until the next edit. */
  mark(marks) {
    this.#onceRead(() => this.#mark(marks));
  }

  #mark(marks) {
    for (const row of all("[data-entry]", this.list)) {
      const mark = marks.find(({ dataset }) => dataset.entry === row.dataset.entry);
      row.querySelector(".mark").replaceChildren(mark?.cloneNode(true) ?? "");
      const isWrong = Boolean(mark?.querySelector(".wrong"));
      const players = row.dataset.entry.split("-");
      const cards = this.cards.filter((card) => players.includes(card.dataset.player));
      for (const element of [row, ...cards]) element.classList.toggle("mistaken", isWrong);
    }
  }

  #follow() {
    const entries = readWritten(this.input.value);
    if (entries) this.#take(this.input.value, entries);
    else this.#reading = this.#reading.then(() => this.#ask());
    this.#pick(null);
  }

  async #ask() {
    while (this.#read.text !== this.input.value) {
      const text = this.input.value;
      const entries = await this.askSite(text);
      if (text !== this.input.value) continue;
      this.#take(text, entries);
      this.#draw();
    }
  }

  #take(text, entries) {
    this.#read = { text, entries: entries ?? this.#read.entries, isUnclear: !entries };
  }

  /** An edit of boards that lag behind the text would drop what was typed last. */
  #onceRead(act) {
    if (this.#read.text === this.input.value) act();
    else this.#reading = this.#reading.then(act);
  }

  get #entries() {
    const entries = structuredClone(this.#read.entries);
    return [...boardsOf(entries), ...byesOf(entries)];
  }

  #unplaced() {
    const placed = this.#entries.flat();
    return this.cards.map(playerOf).filter((player) => !placed.includes(player));
  }

  /** Who would get the bye: the player picked, or else the only one left. */
  #byeCandidate() {
    const left = this.#unplaced();
    return this.#picked ?? (left.length === 1 ? left[0] : null);
  }

  #click({ target }) {
    const card = target.closest(".card");
    const tool = target.closest("[data-do]");
    if (card) this.#onceRead(() => this.#choose(playerOf(card)));
    if (tool) this.#onceRead(() => this.#use(tool));
  }

  #choose(player) {
    if (this.#picked === null) this.#pick(player);
    else if (this.#picked === player) this.#pick(null);
    else this.#edit(withEntry(this.#entries, [this.#picked, player]));
  }

  #use(tool) {
    const name = tool.dataset.do;
    const place = [...this.list.children].indexOf(tool.closest("li"));
    const at = Number(tool.closest("li")?.dataset.at);
    if (name === "undo") this.#undo();
    else if (name === "clear") this.#replace("");
    else if (name === "bye") this.#giveBye(this.#byeCandidate());
    else {
      this.#alter(name, at);
      // The rows are drawn anew, so the focus has to be put back.
      const row = this.list.children[name === "raise" ? place - 1 : place];
      const tools = [`[data-do=${name}]:enabled`, "[data-do=swap]"].map((it) => row?.querySelector(it));
      (tools.find(Boolean) ?? this.root.querySelector("[data-do=clear]")).focus();
    }
  }

  #alter(how, at) {
    const entries = this.#entries;
    if (!entries[at]) return;
    if (how === "swap") entries[at].reverse();
    if (how === "remove") entries.splice(at, 1);
    if (how === "raise") entries.splice(at - 1, 0, ...entries.splice(at, 1));
    this.#edit(entries);
  }

  #giveBye(player) {
    if (player !== null && "bye" in this.list.dataset) this.#edit(withEntry(this.#entries, [player]));
  }

  #key(event) {
    const { target, key, code } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    if (target === this.input || event.altKey) return;
    // The marking and the solution stand in the board's grid, but are no part of it.
    if (target.closest(".below")) return;
    if (isCommand) {
      if (code !== "KeyZ" && key !== "z") return;
      this.#undo();
      if (!target.isConnected) this.root.querySelector("[data-do=undo]").focus();
    } else if (key === "Escape") this.#pick(null);
    else if (!this.cards.includes(target) || !this.#cardKey(target, event)) return;
    event.preventDefault();
  }

  /** Whether the key means something on a card. Letters also go by place, for other alphabets. */
  #cardKey(card, { key, code }) {
    const at = () => this.#entries.findIndex((entry) => entry.includes(playerOf(card)));
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    const neighbour = this.#neighbour(card, key);
    if (neighbour) neighbour.focus();
    else if (letter === "B") this.#onceRead(() => this.#giveBye(playerOf(card)));
    else if (letter === "S") this.#onceRead(() => this.#alter("swap", at()));
    else if (key === "Delete" || key === "Backspace") this.#onceRead(() => this.#alter("remove", at()));
    else return false;
    return true;
  }

  #neighbour(card, key) {
    const [back, on] = document.dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
    const place = this.cards.indexOf(card);
    if (key === on) return this.cards[place + 1] ?? card;
    if (key === back) return this.cards[place - 1] ?? card;
    if (key === "Home") return this.cards[0];
    if (key === "End") return this.cards.at(-1);
    if (key !== "ArrowUp" && key !== "ArrowDown") return null;
    const own = card.getBoundingClientRect();
    const distance = (other) => {
      const box = other.getBoundingClientRect();
      const ahead = key === "ArrowDown" ? box.top - own.top : own.top - box.top;
      return ahead > 1 ? ahead * 1000 + Math.abs(box.left - own.left) : Infinity;
    };
    return this.cards.reduce((best, other) => (distance(other) < distance(best) ? other : best), card);
  }

  /** The cards are one stop for the Tab key. */
  #rove(current) {
    if (!this.cards.includes(current)) return;
    for (const card of this.cards) card.tabIndex = card === current ? 0 : -1;
  }

  #pick(player) {
    this.#picked = player;
    this.#draw();
  }

  /** A text that the boards do not show is never written over. */
  #edit(entries) {
    if (!this.#read.isUnclear) return this.#replace(write(entries));
    this.#pick(null);
    this.input.focus();
  }

  #replace(text) {
    this.#settle();
    this.#type(text);
    this.#settle();
    this.#draw();
  }

  #undo() {
    if (this.#picked !== null) return this.#pick(null);
    this.#settle();
    this.settled = this.#earlier.pop() ?? this.settled;
    this.#type(this.settled);
  }

  #type(text) {
    this.input.value = text;
    this.input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Makes the text as it stands a step that can be undone. */
  #settle() {
    if (this.settled !== this.input.value) this.#earlier.push(this.settled);
    this.settled = this.input.value;
  }

  #draw() {
    const entries = this.#entries;
    const [boards, byes] = [boardsOf(entries), byesOf(entries)];
    const { boards: count, bye } = this.list.dataset;
    const rows = (length, row) => Array.from({ length }, (_, place) => row(place));
    this.list.replaceChildren(
      ...rows(Math.max(boards.length, count), (place) => this.#row("board", boards[place], place)),
      ...rows(Math.max(byes.length, bye === undefined ? 0 : 1), (place) =>
        this.#row("bye", byes[place], boards.length + place),
      ),
    );
    this.cards.forEach((card) => this.#drawCard(card, entries));
    this.root.querySelector(".undrawn").hidden = !this.#read.isUnclear;
    this.#drawDock();
  }

  #row(kind, entry, at) {
    const row = this.root.querySelector(`.${kind}-row`).content.firstElementChild.cloneNode(true);
    if (kind === "board") row.querySelector(".place").textContent = digits(at + 1);
    row.classList.toggle("empty", !entry);
    if (!entry) return row;
    Object.assign(row.dataset, { at, entry: entry.join("-") });
    all(".square", row).forEach((square, side) => (square.textContent = digits(entry[side])));
    if (at === 0) row.querySelector("[data-do=raise]")?.setAttribute("disabled", "");
    return row;
  }

  #drawCard(card, entries) {
    const player = playerOf(card);
    const [white, black] = entries.find((entry) => entry.includes(player)) ?? [];
    const colour = white === player ? "White" : "Black";
    const seat = white === undefined ? "" : black === undefined ? "Bye" : colour;
    const words = seat && fill(this.prompt.dataset[`seat${seat}`], { white, black });
    card.querySelector(".seat").textContent = words;
    card.dataset.seat = seat.toLowerCase();
    card.setAttribute("aria-pressed", player === this.#picked);
    card.classList.remove("mistaken");
  }

  #drawDock() {
    const left = this.#unplaced();
    const byCount = ["done", "last"][left.length] ?? "white";
    const stage = this.#picked === null ? byCount : "black";
    const words = fill(this.prompt.dataset[stage], { player: this.#picked ?? left[0] });
    if (this.prompt.textContent !== words) this.prompt.textContent = words;
    this.root.dataset.stage = stage;
    // Not `disabled`, which would drop the focus of whoever has just pressed the button.
    const allow = (name, is) => this.root.querySelector(`[data-do=${name}]`)?.setAttribute("aria-disabled", !is);
    allow("bye", this.#byeCandidate() !== null);
    allow("undo", this.#picked !== null || this.#earlier.length > 0 || this.settled !== this.input.value);
  }
}
