// A mock exam, and the rules that come back after it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, sees, start } from "./site.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const NOON = Date.UTC(2030, 0, 1, 12);

let site;
before(async () => (site = await start()));
after(() => site.stop());

test("a paper keeps its answers and its clock, and is handed in when the time is up", () =>
  site.visit(PHONE, async (page) => {
    await page.clock.setFixedTime(NOON);
    await page.goto("/");
    await page.click(".doors a:has-text('Mock exam')");
    await page.check("[name=subject][value=round-robin]");
    await page.click("text=Start the exam");
    await sees(page, "#clock", "60:00");
    const first = page.locator(".question").first();
    await first.locator("button.card").nth(0).click();
    await first.locator("button.card").nth(1).click();

    await page.clock.setFixedTime(NOON + 10 * MINUTE);
    await page.goto("/mock");
    await page.click("#begun a");
    await sees(page, "#clock", "50:00");
    assert.equal(await page.inputValue("[name=q1-pairing]"), "1-2");

    await page.clock.setFixedTime(NOON + 60 * MINUTE);
    await sees(page, "#outcome", "The time is up");
    await sees(page, "#outcome .verdict", "of 45, a fail");
    await page.reload();
    await sees(page, "#outcome .verdict", "What to revise");

    await page.goto("/");
    await sees(page, "#mastery", "You have done");
    assert.equal(await page.locator("#due a").count(), 0);
    await page.clock.setFixedTime(NOON + 60 * MINUTE + DAY);
    await page.reload();
    await page.click("#due a");
    await page.locator("#answer").waitFor();
  }));

test("an answer that cannot be read can be mended before the paper is marked", () =>
  site.visit({}, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto("/mock/paper?subject=round-robin&seed=1");
    await page.fill("[name=q2-pairing]", "what?");
    await page.click("#hand-in");
    await sees(page, "#outcome", "question 2 cannot be read");
    await page.fill("[name=q2-pairing]", "1-2");
    await page.click("#hand-in");
    await sees(page, "#outcome .verdict", "of 45, a fail");
    assert.ok(await page.locator("#hand-in").isHidden());
  }));
