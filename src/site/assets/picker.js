// Fills in a line by tapping. The line alone is sent, so it may be typed in too.

import { all, digits } from "./common.js";
import { latin } from "./pairing.js";

const entries = (text) => latin(text).split(/\s*[,،]\s*/).filter(Boolean);
const words = (text) => latin(text).split(/[\s,،]+/).filter(Boolean);
const toggled = (list, value) => (list.includes(value) ? list.filter((own) => own !== value) : [...list, value]);
const playersOf = (entry) => entry.split(" ")[0].split("-").filter(Boolean);

/** Ends the pair that is begun, or begins one. A second tap takes back the first. */
function withPlayer(list, player) {
  const [before, last] = [list.slice(0, -1), list.at(-1)];
  if (!last?.endsWith("-")) return [...list, `${player}-`];
  return last === `${player}-` ? before : [...before, last + player];
}

/** For each mode: the values that a line has, and the line after a tap. */
const MODES = {
  one: { picked: () => [], after: (_, value) => value },
  some: { picked: words, after: (text, value) => digits(toggled(words(text), value).join(" ")) },
  sequence: { picked: entries, after: (text, value) => digits(toggled(entries(text), value).join(", ")) },
  pairs: {
    picked: (text) => entries(text).flatMap(playersOf),
    after(text, player) {
      const others = entries(text).filter((entry) => !playersOf(entry).includes(player));
      return digits((others.length < entries(text).length ? others : withPlayer(others, player)).join(", "));
    },
  },
  reasons: {
    picked: (text) => entries(text).filter((entry) => !entry.includes(" ")).flatMap(playersOf),
    after(text, player) {
      // A tap on a player of a pair that still lacks its article takes that pair back.
      const list = entries(text);
      const isOpen = (entry) => !entry.includes(" ") && playersOf(entry).includes(player);
      return (list.some(isOpen) ? list.filter((entry) => !isOpen(entry)) : withPlayer(list, player)).join(", ");
    },
  },
};

const lineOf = (picker) => picker.querySelector("input");

function write(picker, text) {
  lineOf(picker).value = text;
  lineOf(picker).dispatchEvent(new Event("input", { bubbles: true }));
}

/** Presses the buttons of what the line has. */
export function reflect(picker) {
  if (picker.dataset.mode === "one") return;
  const picked = MODES[picker.dataset.mode].picked(lineOf(picker).value);
  all("[data-pick]", picker).forEach((button) => button.setAttribute("aria-pressed", picked.includes(button.dataset.pick)));
}

/** Gives the last pair its article. One player alone stands for that player's bye. */
export function cite(picker, article) {
  const list = entries(lineOf(picker).value);
  const last = list.pop()?.replace(/-$/, " bye").match(/^\S+( bye)?/)?.[0];
  if (last) write(picker, [...list, `${last} ${article}`].join(", "));
}

/** `onChosen` hears of a tap that is a whole reply. */
export function listenToPickers(root, onChosen) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-pick]");
    const picker = button?.closest(".picker");
    if (!picker) return;
    write(picker, MODES[picker.dataset.mode].after(lineOf(picker).value, button.dataset.pick));
    if (picker.dataset.mode === "one") onChosen();
  });
  root.addEventListener("input", ({ target }) => {
    const picker = target.closest(".picker");
    if (picker) reflect(picker);
  });
}
