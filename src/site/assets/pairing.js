// A pairing as a list of entries: [white, black] for a board, and [player] for a bye.
// It knows no rule of pairing: whatever is entered is for the server to judge.

import { digits } from "./common.js";

const ENTRY = /^([1-9]\d{0,3})(?:-([1-9]\d{0,3})| bye)$/;

export function latin(text) {
  return text.replace(/[۰-۹]/g, (digit) => digit.charCodeAt(0) % 16);
}

/** The entries of a text such as `write` gives. Null for any other, which only the site can read. */
export function readWritten(text) {
  const matches = text.trim() === "" ? [] : latin(text).split(", ").map((entry) => entry.match(ENTRY));
  return matches.every(Boolean) ? matches.map((match) => match.slice(1).filter(Boolean).map(Number)) : null;
}

export const boardsOf = (entries) => entries.filter((entry) => entry.length === 2);
export const byesOf = (entries) => entries.filter((entry) => entry.length === 1);

export function write(entries) {
  const boards = boardsOf(entries).map((board) => board.join("-"));
  return digits([...boards, ...byesOf(entries).map(([player]) => `${player} bye`)].join(", "));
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
