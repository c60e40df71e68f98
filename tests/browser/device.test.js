// What only the forms with no server do: the worker, its limits, and being kept for use offline.

import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { after, before, test } from "node:test";

import { FORM, LOADING, contents, download, file, sees, start } from "./site.js";

const TOURNAMENT = file("club.trf", contents("tests/data/format-1/tournament.trf"));

let site;
before(async () => FORM !== "server" && (site = await start()));
after(() => site?.stop());

const visitIn = (forms) => (name, steps) =>
  forms.includes(FORM) && test(name, () => site.visit({ isAlone: true }, steps));
const [visit, visitHosted, visitFile] = [["static", "file"], ["static"], ["file"]].map(visitIn);

async function solveFirstRound(page) {
  await page.goto("/course/first-round");
  await page.fill(".typed input", "1-5 6-2 3-7 8-4");
  await page.click("[value=check]");
  await page.waitForSelector("[data-verdict=right]");
}

/** Makes long work go on for ever, once it has reported `steps` as done. */
const stall = (page, steps = 1) =>
  page.workers().at(-1).evaluate((least) => {
    const report = self.reportProgress;
    self.reportProgress = (done, total) => {
      report(done, total);
      while (done >= least);
    };
  }, steps);

async function audit(page, spoil) {
  await page.goto("/tournament");
  await page.setInputFiles("[name=tournament]", TOURNAMENT);
  await spoil(page);
  await page.click("[value=audit]");
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

visit("long work shows its progress, is cancelled, and can be begun again", async (page) => {
  await audit(page, stall);
  await page.waitForFunction(() => document.querySelector("#busy progress")?.value > 0);
  await page.getByRole("button", { name: "Cancel" }).click();
  await sees(page, "#report", "You cancelled this");
  await page.click("[value=audit]");
  await sees(page, "#document h2", "club.trf");
  assert.equal(await page.locator("#busy").count(), 0);
});

visit("a cancelled search leaves the form as it was", async (page) => {
  await page.goto("/practice?lang=fa");
  await page.removeLocatorHandler(page.locator(LOADING));
  await page.selectOption("#fresh [name=teach]", "repeated-downfloat");
  await stall(page, 0);
  await page.click("#fresh button");
  await page.getByRole("button", { name: "لغو" }).click();
  await page.waitForSelector(LOADING, { state: "detached" });
  assert.equal(await page.inputValue("#fresh [name=teach]"), "repeated-downfloat");
  assert.equal(await page.textContent("#working"), "");
});

visit("leaving a page ends its work", async (page) => {
  await audit(page, stall);
  await page.waitForSelector("#busy");
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.waitForURL("/rules");
});

visit("a crash in the worker is reported, and the page goes on", async (page) => {
  const crash = () => {
    self.reportProgress = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  };
  await audit(page, () => page.workers().at(-1).evaluate(crash));
  await sees(page, "#report", "which is its own fault");
  await page.click("[value=audit]");
  await sees(page, "#document h2", "club.trf");
});

visit("a worker that cannot be replaced is reported, and a reload mends it", async (page) => {
  await audit(page, stall);
  await page.evaluate(() => {
    window.Worker = class {
      constructor() {
        throw new RangeError("out of memory");
      }
    };
  });
  await page.getByRole("button", { name: "Cancel" }).click();
  await sees(page, "[role=alert]", "could not start");
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForSelector("[name=tournament]");
});

visit("an exercise from a file survives a reload and Back", async (page) => {
  await page.goto("/practice");
  await page.setInputFiles("[name=exercise]", file("nine.yaml", contents("exercises/examples/nine-players.yaml")));
  await page.getByRole("button", { name: "Open the exercise" }).click();
  await page.fill(".typed input", "5-2");
  await page.reload();
  assert.equal(await page.inputValue(".typed input"), "5-2");
  await page.click(".brand");
  await page.waitForURL("/");
  await page.goBack();
  assert.equal(await page.inputValue(".typed input"), "5-2");
});

visit("a file that is too much for a shared server is taken", async (page) => {
  const field = "players: 1200\ntotal_rounds: 40\ninitial_colour: white\n";
  await page.goto("/tournament");
  await page.setInputFiles("[name=tournament]", file("open.yaml", field + `#${" ".repeat(999)}\n`.repeat(9_000)));
  await page.click("[value=audit]");
  await page.click("[value=explain]");
  await sees(page, "#document h2", "Round 1");
});

visit("an address that leads nowhere says so", async (page) => {
  await page.goto("/no/such%/page");
  await sees(page, "h1", "No such page");
  await page.getByRole("link", { name: "Go to the course" }).click();
  await page.waitForSelector("#course");
});

visitFile("a file that was cut short says so", async (page, { path }) => {
  truncateSync(path, 500_000);
  await page.goto("/");
  await sees(page, "[role=alert]", "may be incomplete");
  await sees(page, "[role=alert]", "ناقص");
});

visitHosted("a download that a filter spoils is reported, and can be tried again", async (page, { files }) => {
  const name = [...files.keys()].find((own) => own.endsWith(".bin"));
  const program = files.get(name);
  files.set(name, "<h1>Blocked</h1>");
  await page.goto("/rules");
  await sees(page, "[role=alert]", "could not be downloaded");
  files.set(name, program);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.waitForSelector(".families");
});

visitHosted("after one visit it works with its host gone", async (page, host) => {
  await page.goto("/");
  await isKept(page);
  assert.equal(host.asked.filter((name) => name.endsWith(".bin")).length, 1);
  host.stop();
  // So that the browser's own cache cannot stand in.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await solveFirstRound(page);
});

visitHosted("it can go on a home screen, and offers itself as one file", async (page, { files, root }) => {
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, start_url: opening } = JSON.parse(data);
  assert.deepEqual(icons.map(({ src }) => files.get(src).readUInt32BE(16)), [192, 512]);
  assert.deepEqual((await download(page, "footer a")).bytes, files.get("swisstrace.html"));
  await page.evaluate((address) => location.assign(address), root + opening);
  await page.waitForURL(/index\.html$/);
  await page.getByRole("link", { name: "Begin the course" }).click();
  await page.waitForSelector(".lesson figure svg");
});

visitHosted("a new version is taken up at the next page, with progress kept", async (page, { files }) => {
  await solveFirstRound(page);
  await isKept(page);
  const [old] = await page.evaluate(() => caches.keys());
  const edit = (name, from, to) => files.set(name, String(files.get(name)).replace(from, to));
  edit("index.html", "</head>", '<meta data-kept name="release" content="next"></head>');
  edit("service-worker.js", old.split(" ").pop(), "next");
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await page.click(".brand");
  await page.waitForSelector("html:has(meta[name=release]) [data-exercise=first-round][data-state=solved]");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [old.replace(/\w+$/, "next")]);
});

visitHosted("half of a new version is not taken up", async (page, { files }) => {
  await page.goto("/");
  await isKept(page);
  files.set("service-worker.js", String(files.get("service-worker.js")).replace(/swisstrace-\w+\.bin/g, "next.bin"));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  assert.equal(outcome, "redundant");
  await solveFirstRound(page);
});
