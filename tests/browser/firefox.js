// One short pass over each form in Firefox. Playwright drives only its own build, so Puppeteer does this.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { after, before, test } from "node:test";

import puppeteer from "puppeteer-core";

import { FORMS } from "./forms.js";

const TOURNAMENT = fileURLToPath(new URL("../data/format-1/tournament.trf", import.meta.url));

let browser;
before(async () => (browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX })));
after(() => browser.close());

for (const [name, putUp] of Object.entries(FORMS)) {
  test(`${name}: an exercise is solved and remembered, and a tournament is audited`, async (t) => {
    const form = await putUp();
    t.after(() => form.stop());
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const sees = (selector) => page.waitForFunction((own) => document.querySelector(own), { polling: 50 }, selector);
    const click = (selector) => sees(selector).then(() => page.locator(selector).click());

    await page.goto(form.address("/"));
    await click("a[data-exercise=first-round]");
    for (const player of [1, 5, 6, 2, 3, 7, 8, 4]) await click(`.card[data-player="${player}"]`);
    await click("[value=check]");
    await sees("[data-verdict=right]");
    await page.evaluate(() => history.back());
    await sees("[data-exercise=first-round][data-state=solved]");
    if (name === "static") {
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null, { polling: 50 });
      form.stop();
    }
    // The driver's own reload never returns for a page that Back has brought out of the cache.
    await page.evaluate(() => {
      document.body.id = "before";
      setTimeout(() => location.reload());
    });
    await sees("body:not(#before) [data-exercise=first-round][data-state=solved]");

    await click('.doors a[href$="/tournament"]');
    await sees("[name=tournament]");
    await (await page.$("[name=tournament]")).uploadFile(TOURNAMENT);
    await click("[value=audit]");
    await sees("#document h2");
    assert.match(await page.$eval("#document h2", (title) => title.textContent), /tournament\.trf/);
    assert.deepEqual(faults, []);
  });
}
