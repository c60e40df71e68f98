// A pairing as a list of entries: [white, black] for a board, and [player] for a bye.
// It knows no rule of pairing: whatever is entered is for the server to judge.

const literal = (word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
const BYE = document.body.dataset.byeWords.split(",").map(literal).join("|");
const FORMS = [
  new RegExp(`(\\d+) *(?:(?:${BYE})(?!\\p{L})|- *0\\b)`, "u"),
  /(\d+) *[-–] *(\d+)/,
  // A number is a bye when it stands alone between commas, or last after a board.
  /(?<=^|[,،;] *)(\d+) *(?=$|[,،;])/,
  /(?<=-\d+ +)(\d+) *$/,
];
const ENTRY = new RegExp(FORMS.map((form) => form.source).join("|"), "giu");

function latin(text) {
  return text.replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) % 16);
}

/** The entries that a text plainly has, and whether it has anything besides. */
export function read(typed) {
  const text = latin(typed);
  const numbers = (match) => match.slice(1).filter(Boolean).map(Number);
  const entries = [...text.matchAll(ENTRY)].map(numbers);
  return { entries, hasMore: /[^\s,،;[\]]/.test(text.replace(ENTRY, "")) };
}

export const boardsOf = (entries) => entries.filter((entry) => entry.length === 2);
export const byesOf = (entries) => entries.filter((entry) => entry.length === 1);

export function write(entries) {
  const boards = boardsOf(entries).map((board) => board.join("-"));
  return [...boards, ...byesOf(entries).map(([player]) => `${player} bye`)].join(", ");
}

/** The entries with `added`, which takes the place of the first that shares a player with it. */
export function withEntry(entries, added) {
  const clashes = (entry) =>
    entry.some((player) => added.includes(player)) || (entry.length === 1 && added.length === 1);
  const place = entries.findIndex(clashes);
  const kept = entries.filter((entry) => !clashes(entry));
  kept.splice(place < 0 ? kept.length : place, 0, added);
  return kept;
}
