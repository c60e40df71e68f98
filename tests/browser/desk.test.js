// The examiner's desk: an exam on paper, from its printout to the list of results.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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

const NINE = file("nine.yaml", contents("exercises/examples/nine-players.yaml"));
const RIGHT = "5-2 8-7 9-4 3-6 1";

function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

function run(...args) {
  try {
    return String(execFileSync(PROGRAM, args, { cwd: folder, stdio: "pipe" }));
  } catch (error) {
    assert.equal(error.status, 1, String(error.stderr));
    return String(error.stdout);
  }
}

async function drop(page, input, name) {
  await page.locator(input).scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(input).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
}

write("blueprint.yaml", `rules: 2026
seed: 1
students: [Ann, Bo, Cy]
minutes: 30
questions:
  - {teach: C1, kind: why_not, vary: no, marks: 2}
  - {kind: choice, text: Which?, choices: [this, that], answer: B, order: fixed}
  - {kind: written, text: Why?, marks: 2}
`);
run("exam", "blueprint.yaml");

visit("an exam is typed in by keyboard alone, an appeal is upheld, and the list is published", async (page) => {
  const open = async () => {
    await page.goto("/class");
    await drop(page, "[name=exercise]", "exam");
    await page.waitForSelector("#grid");
  };
  await open();
  await page.focus("#grid summary");
  await page.keyboard.press("Enter");
  await page.focus("#grid textarea");
  await page.keyboard.type("\nC1\nb\n2\n\nC12\nb\n2\n\nC1\nz\n1");
  await sees(page, ".cell-advice", "marks that you give");
  await page.keyboard.press("Control+Enter");
  await sees(page, "#marks h2", "1 of 3 passed");
  await sees(page, "#marks tbody tr:first-child", /Cy.*to be reviewed/);
  assert.equal(await page.inputValue("#grid [aria-invalid]"), "z");

  await page.locator("summary", { hasText: "Bo" }).click();
  const sheet = page.locator(".feedback[open]");
  await sheet.locator(".marks").fill("3");
  await sheet.locator(".reason").fill('A "misprint", upheld');
  await page.keyboard.press("Enter");
  await sees(page, ".ruling .refusal", "is out of 2");
  await sheet.locator(".marks").fill("2");
  await page.keyboard.press("Enter");
  await sees(page, ".feedback[open] aside", /from 0 to 2.*A "misprint", upheld/);

  await open();
  await page.locator("#grid textarea").nth(10).fill("a");
  await page.click("#grid [value=table]");
  await sees(page, "#marks h2", "2 of 3 passed");
  const list = String((await download(page, "[value=by-paper]")).bytes);
  assert.deepEqual([list.match(/>pass</g).length, list.match(/>fail</g).length, /Ann/.test(list)], [2, 1, false]);

  write("typed.csv", (await download(page, "[value=grid]")).bytes);
  write("rulings.csv", (await download(page, "[value=rulings]")).bytes);
  const totals = (csv) => csv.trim().split("\n").map((row) => row.split(",").slice(0, 8).join());
  const byCommand = run("grade", "exam", "typed.csv", "--adjust", "rulings.csv", "--format", "csv");
  assert.deepEqual(totals(String((await download(page, "[value=csv]")).bytes)), totals(byCommand));

  await page.locator("summary", { hasText: "Bo" }).click();
  await page.getByRole("button", { name: "Withdraw my mark for question 1" }).click();
  await sees(page, "#marks h2", "1 of 3 passed");
});

visit("drops add up, folders name their students, and a duplicate counts once", async (page) => {
  write("class/Ann Lee/answer.txt", RIGHT);
  write("class/Bo Berg/answer.txt", RIGHT);
  write("class/Cy/nine.yaml", NINE.buffer);
  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", NINE);
  await drop(page, "[name=answers]", "class");
  await sees(page, ".chosen", "3 files");
  await drop(page, "[name=answers]", "class/Ann Lee");
  await sees(page, ".chosen", "4 files");
  await page.setInputFiles("[name=answers]", file("di.txt", ""));
  await sees(page, ".chosen", "5 files");
  await page.click("[value=table]");
  await sees(page, "#marks h2", "2 of 4 passed");
  for (const row of [/Ann Lee.*pass/, /Bo Berg.*pass/, /Cy.*to be reviewed/, /di.*0/]) await sees(page, "#marks tr", row);

  await page.selectOption("[name=rules]", "2026");
  assert.equal(await page.locator("#report > *").count(), 0);
  await page.setInputFiles("[name=exercise]", file("other.yaml", "total_rounds: 3\nplayers: 6"));
  await sees(page, "#desk .refusal", "different exercises");
});

visit("the grid of one exercise grows, and its result is in sight on a phone", async (page) => {
  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", NINE);
  await page.tap("#grid summary");
  await page.focus("#grid textarea");
  await page.keyboard.type(`Ann\n${RIGHT}\nBo\n2-7`);
  await page.tap("#grid [value=table]");
  const result = page.locator("#marks td", { hasText: "fail" });
  await result.waitFor();
  const { x, y, width, height } = await result.boundingBox();
  assert.ok(y > 0 && y + height < PHONE.viewport.height && x + width < PHONE.viewport.width, `${x}, ${y}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
}, PHONE);

visit("each question and each answer sheet prints on one page", async (page) => {
  const questions = "[{kind: cards, players: 16}, {teach: C12, players: 24}, {teach: 5.2.2, kind: spot_error, players: 13}]";
  write("large.yaml", `rules: 2026\nseed: 1\nstudents: 1\nminutes: 60\ninstructions: No books.\nquestions: ${questions}`);
  const choices = "{kind: choice, text: Which?, choices: [this, that], answer: A}, ".repeat(30);
  const many = `[{kind: cards, players: 10}, ${"{teach: C12, players: 12}, ".repeat(4)}${choices}{teach: 5.2.2, kind: spot_error}]`;
  write("long.yaml", `rules: 2026\nseed: 1\nstudents: 1\nquestions: ${many}`);
  for (const language of ["en", "fa"]) {
    for (const exam of ["large", "long"]) run("exam", `${exam}.yaml`, "-o", exam + language, "--lang", language);
    for (const [exam, name, pages] of [["large", "all-papers", 3], ["large", "answer-sheets", 1], ["long", "answer-sheets", 1]]) {
      await page.setContent(String(readFileSync(join(folder, exam + language, "handout", `${name}.html`))));
      for (const format of ["A4", "Letter"]) {
        const printed = (await page.pdf({ format })).toString("latin1");
        assert.equal(printed.match(/\/Type\s*\/Page\b/g).length, pages, `${exam} ${language} ${name} ${format}`);
      }
    }
  }
});
