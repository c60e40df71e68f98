// An instructor with no terminal: an exercise by link, an answer by message, and an exam from a form.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PROGRAM } from "./forms.js";
import { PHONE, contents, download, file, sees, start } from "./site.js";

const site = await start();
const folder = mkdtempSync(join(tmpdir(), "swisstrace-"));
after(async () => {
  await site.stop();
  rmSync(folder, { recursive: true });
});
const visit = (name, steps, options = {}) => test(name, () => site.visit(options, steps));

const STORED_LINK = String(contents("tests/data/format-1/link.txt")).trim();

async function openLink(page, link) {
  await page.goto("/practice");
  await page.getByLabel("paste a link").fill(link);
  await page.getByRole("button", { name: "Open the link" }).click();
}

test("an exercise goes out as a link, and its answer comes back as a message", async () => {
  const sent = {};
  await site.visit({}, async (page) => {
    await page.goto("/make");
    await page.selectOption("#exercise [name=kind]", "pairing:why_not");
    assert.ok(await page.locator("#exercise [value=both-preferences]").evaluate((option) => option.disabled));
    await page.selectOption("#exercise [name=teach]", "rematch");
    await page.fill("#exercise [name=players]", "2");
    await page.fill("#exercise [name=title]", "Homework: week 2");
    await page.click("#exercise .primary");
    await sees(page, "#exercise .refusal", "at least");
    await page.fill("#exercise [name=players]", "۸");
    await page.click("#exercise .primary");
    await page.waitForSelector("#share[open]");
    sent.link = await page.inputValue("#share textarea");
    sent.exercise = await download(page, "#share [value=exercise]");
    assert.match(String((await download(page, "[value=key]")).bytes), /Homework: week 2[^]*C1/);
    assert.doesNotMatch(String((await download(page, "[value=statement]")).bytes), /C1/);
  });
  assert.ok(sent.link.length < 700 && !sent.link.includes(tmpdir()), sent.link);

  await site.visit({}, async (page) => {
    await openLink(page, sent.link);
    await sees(page, "h1", "Homework: week 2");
    assert.equal(await page.locator(".card").count(), 8);
    await page.selectOption("[name=q1-article]", "C1");
    await page.click("[value=text]");
    await sees(page, "#shown-download", "Give your name");
    await page.fill("[name=student]", "سارا");
    await page.click("[value=text]");
    sent.answer = await page.inputValue("#shown-download textarea");
    await page.click("#shown-download .copy");
    await sees(page, "#shown-download [role=status]", "Copied");
    await page.selectOption("[name=q1-article]", "C2");
    assert.equal(await page.locator("#shown-download textarea").count(), 0);
  });
  assert.equal(sent.answer, "student: سارا\n1: C1\n");
  writeFileSync(join(folder, "exercise.yaml"), sent.exercise.bytes);
  assert.equal(spawnSync(PROGRAM, ["grade", "exercise.yaml", "-"], { cwd: folder, input: sent.answer }).status, 0);

  await site.visit({}, async (page) => {
    await page.goto("/class");
    await page.setInputFiles("[name=exercise]", file("exercise.yaml", sent.exercise.bytes));
    await page.click(".message summary");
    await page.fill("#message", `Hello\n${sent.answer}`);
    await page.click("#add-message");
    await page.click("[value=table]");
    await sees(page, "#marks tr", /سارا.*pass/);
  });
});

visit("a link of format 1 still opens, and one that was cut says so", async (page) => {
  await page.goto(STORED_LINK.split("#")[1]);
  await sees(page, "h1", "Nine players, four questions");
  await openLink(page, STORED_LINK.slice(0, -9));
  await sees(page, ".refusal", "incomplete");
});

visit("an exam is made from a form, printed, and marked from its ZIP file", async (page) => {
  await page.goto("/make");
  const question = (number) => page.locator(`.questions > li:nth-child(${number})`);
  await page.fill("#exam [name=title]", "Spring: 1");
  await page.fill("#exam [name=students]", "Ann, junior\nBo");
  await page.fill("#exam [name=seed]", "4");
  await page.selectOption("[name=q1-teach]", "denied-preference");
  await page.click(".add");
  await page.selectOption("[name=q2-kind]", "own:choice");
  await question(2).getByLabel("The question").first().fill("Which, {if any}?");
  await question(2).getByLabel("The choices, one").fill("this, or\nthat");
  await question(2).getByLabel("Right letters").fill("C");
  await page.click("#exam [value=exam]");
  await sees(page, "#exam .refusal", /Question 2.*none of the choices/);
  await question(2).getByLabel("Right letters").fill("B");
  await question(2).getByRole("button", { name: "Move this question up" }).click();
  await page.reload();
  assert.equal(await page.inputValue("[name=q1-choices]"), "this, or\nthat");
  await page.click("#exam [value=exam]");
  await sees(page, ".outcome", "2 papers of 2 questions");

  const archive = await download(page, "[data-file]");
  assert.equal(archive.name, "Spring-1.zip");
  await page.evaluate(() => (window.print = () => {}));
  for (const [name, pages] of [["Print the papers", 4], ["Print the answer sheets", 2]]) {
    await page.getByRole("button", { name }).click();
    const printed = (await page.pdf({ format: "Letter" })).toString("latin1");
    assert.equal(printed.match(/\/Type\s*\/Page\b/g).length, pages, name);
  }

  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", file(archive.name, archive.bytes));
  await page.click("#grid summary");
  await page.locator("#grid textarea").nth(1).fill("that");
  await page.click("#grid [value=table]");
  await sees(page, "#marks tr", /Ann, junior\s*fail\s*1/);
});

visit("a blueprint gives the same papers here as by the command", async (page) => {
  const blueprint = "rules: 2017\nseed: 9\nstudents: 3\nquestions: [C.10, {teach: C.1, kind: why_not}]";
  writeFileSync(join(folder, "blueprint.yaml"), blueprint);
  execFileSync(PROGRAM, ["exam", "blueprint.yaml"], { cwd: folder });
  const ids = String(readFileSync(join(folder, "exam/instructor/answers.csv"))).match(/\d+-[A-Z]{4}/g);
  await page.goto("/make");
  await page.click(".blueprint summary");
  await page.setInputFiles("[name=blueprint]", file("blueprint.yaml", blueprint));
  await page.click("#exam [value=exam]");
  await page.waitForSelector("[data-file]", { timeout: 60_000 });
  const names = (await download(page, "[data-file]")).bytes.toString("latin1");
  assert.deepEqual(ids.map((id) => names.includes(`handout/${id}.html`)), [true, true, true]);
});

visit("the forms fit a phone", async (page) => {
  for (const language of ["en", "fa"]) {
    await page.goto(`/make?lang=${language}`);
    await page.selectOption("[name=q1-kind]", language === "en" ? "pairing:pair" : "own:choice");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }
}, PHONE);
