// Shows that work is going on, how far it has come, and a button to cancel it.

import { part } from "./opening.js";

/** Quicker work would only make it flash. */
const DELAY_MS = 300;

const running = new Set();
/** Of the work in hand, if it says. */
let shareDone = null;

export const cancelAll = () => running.forEach((job) => job.abort());

function onProgress(share) {
  shareDone = share;
  const bar = document.querySelector("#busy progress");
  if (share === null) bar?.removeAttribute("value");
  else bar?.setAttribute("value", share);
}

function show() {
  if (document.getElementById("busy")) return;
  const panel = part("busy");
  panel.querySelector("button").onclick = cancelAll;
  // All that is outside a modal dialog is out of reach.
  (document.querySelector("dialog:modal") ?? document.body).append(panel);
  onProgress(shareDone);
}

/** Runs `work({ signal, onProgress })`. The signal is aborted by the user, or with `outer`. */
export async function whileBusy(outer, work) {
  const job = new AbortController();
  const timer = setTimeout(show, DELAY_MS);
  running.add(job);
  try {
    return await work({ signal: AbortSignal.any([outer, job.signal]), onProgress });
  } finally {
    clearTimeout(timer);
    running.delete(job);
    onProgress(null);
    if (running.size === 0) document.getElementById("busy")?.remove();
  }
}
