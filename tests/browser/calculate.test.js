// The subjects that are calculations: a command's page, and an exercise.

import { after, before, test } from "node:test";

import { PHONE, sees, start } from "./site.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

test("prizes are shared out with their working, after a slip is mended", () =>
  site.visit(PHONE, async (page) => {
    await page.goto("/calculate");
    await page.click(".doors a:has-text('Prize')");
    await page.selectOption("[name=system]", "hort");
    await page.fill("[name=prizes]", "600, 400");
    await page.fill("[name=scores]", "5, 6");
    await page.click("button[value=show]");
    await sees(page, "#report", "Place 2 has more points");
    await page.fill("[name=scores]", "6, 6");
    await page.click("button[value=show]");
    await sees(page, "#report td", "550.00");
  }));
