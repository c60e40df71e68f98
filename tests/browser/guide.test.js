// Lessons, exercises step by step, and working, all by tapping on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, download, sees, start } from "./site.js";

const site = await start();
after(() => site.stop());
const visit = (name, steps) => test(name, () => site.visit(PHONE, steps));

async function tap(page, within, values) {
  for (const value of values) await page.tap(`${within} [data-pick="${value}"]`);
}

/** Waits for a question, and taps its reply. A list is then checked; a single choice is sent by the tap. */
async function reply(page, question, values) {
  await sees(page, ".asked", question);
  await tap(page, ".guide", [values].flat());
  if (Array.isArray(values)) await page.tap("[value=guide-reply]");
}

const fits = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

visit("a newcomer reads the first lesson, is guided through its exercise, and keeps the place", async (page) => {
  await page.goto("/");
  await page.tap("#continue");
  await sees(page, ".lesson h2", "The usual slip");
  assert.ok((await fits(page)) && (await page.isVisible(".lesson figure svg")));
  await page.tap("#next");
  await reply(page, "Who is in S1?", [1, 2, 3]);
  await sees(page, ".refused", "8 players make 4 pairs");
  await reply(page, "Who is in S1?", [4]);
  await reply(page, "Who is in S2?", [5, 6, 7, 8]);
  await sees(page, ".asked", "just as they stand");
  await page.reload();
  await reply(page, "just as they stand", [1, 5, 2, 7, 7, 6, 2, 3, 7, 4, 8]);
  await reply(page, "What rules it out?", "none");
  await reply(page, "Who has White in {1,5}", 5);
  await sees(page, ".refused", "has an odd number");
  await reply(page, "Who has White in {1,5}", 1);
  await reply(page, "Which rule decides", "5.2.5");
  await reply(page, "Who has White in {2,6}", 6);
  await sees(page, ".asked", "Who has White in {3,7}");
  await page.tap("[value=guide-show]");
  await reply(page, "Who has White in {4,8}", 8);
  await sees(page, ".finished", "12 of 12 marks");
  assert.ok(await fits(page));
  await page.goto("/");
  await page.waitForSelector("[data-exercise=first-round][data-state=helped]");
});

visit("working is tapped in, survives a reload, is marked, and is handed in as an answer file", async (page) => {
  await page.goto("/course/denied-preference-2026");
  await page.tap(".notes summary");
  const line = async (name, values) => {
    await page.tap(`[name=q1-${name}]`);
    await tap(page, ".pad", values);
  };
  await line("working-1-s1", [1, 2]);
  await page.tap("[data-add]");
  await line("working-2-rejected", [3, 4]);
  await page.selectOption(".pad select", "C12");
  await line("colours", [1, 2]);
  await page.tap("[value=answer]");
  await sees(page, "#shown-download", "has no article");
  await page.selectOption(".pad select", "5.2.1");
  await page.reload();
  const { bytes } = await download(page, "[value=answer]");
  assert.match(String(bytes), /working:\s+- s1: \[1, 2\]\s+- rejected: \{3-4: C12\}\s+colours:\s+\{?1-2: 5\.2\.1/);
  await page.tap("[value=check]");
  await sees(page, ".verdict", "Working: S1 has the wrong players");
  assert.ok(await fits(page));
});
