// Times the site with no server on a slowed processor: node tests/browser/bench.js [SLOWDOWN]
//
// Chromium's own throttle leaves workers at full speed. So the whole browser is stopped and continued
// hundreds of times a second instead, and a fixed loop in a worker shows what slowdown that came to.

import { availableParallelism, loadavg } from "node:os";
import { Worker, isMainThread, workerData } from "node:worker_threads";

import { chromium } from "playwright-core";

import { FORMS } from "./forms.js";
import { CHROMIUM, PHONE } from "./site.js";

const RUNS = 5;
const RUNNING_MS = 2;
const AIMS = { usable: 3_000, verdict: 200 };

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Goes on until `stop` is set. */
function throttle({ group, slowdown, stop }) {
  do {
    process.kill(-group, "SIGSTOP");
    Atomics.wait(stop, 0, 0, RUNNING_MS * (slowdown - 1));
    process.kill(-group, "SIGCONT");
  } while (Atomics.wait(stop, 0, 0, RUNNING_MS) === "timed-out");
}

/** In the page. */
function timeLoop() {
  const loop = "let x = 1, t = performance.now(); for (let i = 0; i < 2e8; i++) x = (x * 31 + i) | 0;";
  const source = `${loop} postMessage([performance.now() - t, x]);`;
  const worker = new window.Worker(URL.createObjectURL(new Blob([source])));
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data[0])));
}

/** In the page, before its own scripts. `drawn(selector)` gives the time at which that has been painted. */
function watch() {
  window.drawn = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  // The board's rows are drawn by the exercise's script.
  window.usable = window.drawn(".boards li");
}

/** In the page. */
async function timeVerdict(pairing) {
  const input = document.querySelector(".typed input");
  input.value = pairing;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  document.getElementById("shown-check").replaceChildren();
  // No one taps in four boards faster.
  await new Promise((resolve) => setTimeout(resolve, 3_000));
  const [shown, start] = [window.drawn("#shown-check [data-verdict]"), performance.now()];
  document.querySelector("[value=check]").click();
  return (await shown) - start;
}

/** A first visit, with nothing in any cache. */
async function visit(browser, form) {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  await page.addInitScript(watch);
  await page.goto(form.address("/course/first-round"));
  const usable = await page.evaluate(() => window.usable);
  const wrong = await page.evaluate(timeVerdict, "1-5 2-6 3-8 7-4");
  const right = await page.evaluate(timeVerdict, "1-5 6-2 3-7 8-4");
  await page.close();
  return { usable, "verdict, first and wrong": wrong, "verdict, then right": right };
}

async function report(browser, name) {
  const [form, runs] = [await FORMS[name](), []];
  while (runs.length < RUNS) runs.push(await visit(browser, form));
  form.stop();
  for (const what of Object.keys(runs[0])) {
    const times = runs.map((run) => Math.round(run[what]));
    console.log(`${name}: ${what}: ${median(times)} ms (${times.join(", ")}); the aim is ${AIMS[what.split(",")[0]]}`);
  }
}

async function main(slowdown) {
  console.log(`load ${loadavg()[0]} on ${availableParallelism()} cores before the start`);
  const launched = await chromium.launchServer({ ...CHROMIUM, host: "127.0.0.1" });
  const browser = await chromium.connect(launched.wsEndpoint());
  const blank = await browser.newPage();
  const loop = async () => median([await blank.evaluate(timeLoop), await blank.evaluate(timeLoop), await blank.evaluate(timeLoop)]);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const unslowed = await loop();
  // Playwright starts the browser as the leader of a group of its own.
  const throttler = new Worker(new URL(import.meta.url), { workerData: { group: launched.process().pid, slowdown, stop } });
  const ended = new Promise((resolve) => throttler.on("exit", resolve));
  try {
    console.log(`a loop in a worker is ${((await loop()) / unslowed).toFixed(1)} times slower`);
    for (const name of ["static", "file"]) await report(browser, name);
  } finally {
    Atomics.store(stop, 0, 1);
    await ended;
    await launched.close();
  }
}

if (isMainThread) await main(Number(process.argv[2] ?? 4));
else throttle(workerData);
