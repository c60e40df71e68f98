// The site as a candidate and an instructor use it.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { FORM, PHONE, contents, download, file, sees, start } from "./site.js";

const ROUND_FIVE = "/course/no-perfect-candidate";
const NINE_PLAYERS = file("nine-players.yaml", contents("exercises/examples/nine-players.yaml"));

let site;
before(async () => (site = await start()));
after(() => site.stop());

const visit = (name, steps, options = {}) => test(name, () => site.visit(options, steps));
const card = (player) => `.card[data-player="${player}"]`;
const typed = (page) => page.inputValue(".typed input");
const stateOf = (page, id) => page.getAttribute(`[data-exercise="${id}"][data-state]`, "data-state");
const isRight = (page) => page.waitForSelector("[data-verdict=right]");

async function pick(page, ...players) {
  for (const player of players) await page.click(card(player));
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function store(page, records) {
  await page.goto("/rules");
  await page.evaluate((items) => Object.assign(localStorage, items), records);
}

visit("a candidate errs, reads why, takes a hint, gets it right and turns to Persian", async (page) => {
  await page.goto("/?rules=2017");
  await page.getByRole("link", { name: "No perfect candidate" }).click();
  await pick(page, 5, 2, 7, 8, 9, 4, 3, 6);
  await page.getByRole("button", { name: "Give the bye" }).click();
  await page.getByRole("button", { name: "Check my answer" }).click();
  await sees(page, ".verdict", "Board 2: right opponents, wrong colours (E.3)");
  assert.deepEqual(await page.locator(".boards .mark").allInnerTexts(), ["✓", "✗ colours", "✓", "✓", "✓"]);
  await page.waitForSelector(".verdict figure svg");

  await page.click(".verdict h3 a");
  await sees(page, "dialog[open] h1", "E.3 in 2017");
  await press(page, "Escape");

  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await sees(page, "#shown-hint li", "1 of 3");
  assert.equal(await page.locator("#shown-hint .steps > li:visible").count(), 1);
  await page.getByRole("button", { name: "A stronger hint" }).click();
  await sees(page, "#shown-hint li", "E.3");

  await page.click('[data-entry="7-8"] [data-do=swap]');
  assert.equal(await page.locator(".mistaken").count(), 0);
  await page.getByRole("button", { name: "Check my answer" }).click();
  await isRight(page);

  await page.getByRole("link", { name: "فارسی" }).click();
  await sees(page, "html[lang=fa][dir=rtl] .prompt", "جای همه معلوم شد");
  const side = async (colour) => {
    const square = page.locator(`.boards [data-entry="5-2"] .${colour}`);
    return { digit: await square.innerText(), ...(await square.boundingBox()) };
  };
  const [white, black] = [await side("white"), await side("black")];
  assert.deepEqual([white.digit, black.digit, white.x < black.x], ["۵", "۲", true]);
  await page.click("[value=check]");
  await sees(page, "[data-verdict=right]", "دور ۵");
  await page.click(".brand");
  await sees(page, ".start label", "۱ تمرین از");
  assert.equal(await stateOf(page, "no-perfect-candidate"), "helped");
});

visit("an instructor marks a class that includes a broken file", async (page) => {
  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", NINE_PLAYERS);
  await page.setInputFiles("[name=answers]", [
    file("right.yaml", "student: <b>سارا</b>\npairings: [5-2, 8-7, 9-4, 3-6, 1 bye]\n"),
    file("wrong.yaml", "student: Tom\npairings: [5-2, 7-8, 9-4, 3-6, 1 bye]\n"),
    file("broken.yaml", "pairings: [5-2, 8-\n"),
  ]);
  await sees(page, ".chosen", "3 files");
  await page.getByRole("button", { name: "Mark the class" }).click();
  await sees(page, "#report tr", /<b>سارا<\/b>.*pass/);
  await sees(page, "#report tr", /Tom.*E\.3/);
  await sees(page, "#report tr", /broken.*not marked/);
  await sees(page, "#report li", "broken.yaml");

  const workbook = await download(page, "[value=xlsx]");
  assert.deepEqual([workbook.name, workbook.bytes.toString("latin1", 0, 2)], ["marks.xlsx", "PK"]);
  await page.locator("summary", { hasText: "Tom" }).click();
  const sheet = await download(page, '[name=sheet][value="2"]');
  assert.equal(sheet.name, "02-Tom.html");
  assert.match(String(sheet.bytes), /wrong colours/);
});

visit("a folder of answers is dropped whole, without its litter", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "swisstrace-"));
  after(() => rmSync(folder, { recursive: true }));
  for (const name of ["ann.txt", "ben.txt", "Thumbs.db"]) writeFileSync(join(folder, name), "5-2 8-7 9-4 3-6 1");
  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", NINE_PLAYERS);
  const { x, y } = await page.locator("[name=answers]").boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  await sees(page, ".chosen", "2 files");
  await page.click("[value=table]");
  await sees(page, "#report h2", "2 of 2 passed");
  await page.getByRole("link", { name: "فارسی" }).click();
  await sees(page, ".chosen", "۲ فایل");
  await page.click("[value=table]");
  await sees(page, "#report h2", "۲ قبولی");
});

visit("an arbiter drops a tournament, and reads the audit, a round and the article", async (page) => {
  await page.goto("/tournament");
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((source) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([source ?? " ".repeat(9_000_000)], "club.trf"));
      return dropped;
    }, text);
    await page.dispatchEvent(".drop", "drop", { dataTransfer });
    await page.click("[value=audit]");
  };
  if (FORM === "server") {
    await drop(null);
    await sees(page, "#too-large", "8000 kB");
  }
  await drop(String(contents("tests/data/format-1/tournament.trf")));
  await sees(page, "#document h2", "club.trf");
  await page.selectOption("[name=round]", "2");
  await page.click("[value=explain]");
  await sees(page, "#document h2", "Round 2, FIDE Dutch");
  await page.click("[value=article]");
  await page.waitForSelector("#document figure");
  assert.equal((await download(page, "[value=html]")).name, "article.html");

  await drop(String(contents("tests/data/causes/adjourned-later-decided.trf")));
  await sees(page, "#document", "This round is right if");
  await page.selectOption("[name=round]", "2");
  await page.fill("[name=player]", "Player 5");
  await page.press("[name=player]", "Enter");
  await sees(page, "#document", "Player 5 really played 5-6");
});

visit("a round is paired by keyboard alone", async (page) => {
  await page.goto("/course/first-bye");
  const onCard = () => page.evaluate(() => document.activeElement.matches(".card"));
  for (let tabs = 0; tabs < 40 && !(await onCard()); tabs++) await press(page, "Tab");
  await press(page, "Enter", "ArrowDown", "Enter");
  await press(page, "ArrowRight", "ArrowUp", "Space", "ArrowDown", "Space", "s");
  assert.equal(await typed(page), "1-4, 5-2");
  await press(page, "Delete", "Control+z", "Enter", "Escape");
  await press(page, "ArrowLeft", "ArrowLeft", "Enter", "ArrowDown", "Enter", "End", "b");
  assert.equal(await typed(page), "1-4, 5-2, 3-6, 7 bye");
  const onCheck = () => page.evaluate(() => document.activeElement.value === "check");
  for (let tabs = 0; tabs < 40 && !(await onCheck()); tabs++) await press(page, "Tab");
  await press(page, "Enter");
  await isRight(page);
  await press(page, "Tab", "Enter");
  await page.waitForURL("/course/odd-field-2026");
});

visit("typing, clicking and undoing edit one answer, which a reload keeps", async (page) => {
  await page.goto(ROUND_FIVE);
  for (const [text, player] of [["۳ استراحت", 3], ["4 بای", 4], ["6 PAB", 6]]) {
    await page.fill(".typed input", text);
    await sees(page, card(player), "Bye");
  }
  await page.fill(".typed input", "۸-۷ 5-2 1");
  await sees(page, card(7), "Black against 8");
  await sees(page, card(1), "Bye");
  await page.click('[data-entry="5-2"] [data-do=raise]');
  await pick(page, 2, 4);
  assert.equal(await typed(page), "2-4, 8-7, 1 bye");
  await page.click("[data-do=clear]");
  await page.click("[data-do=undo]");
  await page.click("[data-do=undo]");
  await page.reload();
  await sees(page, card(2), "Black against 5");
  assert.equal(await typed(page), "5-2, 8-7, 1 bye");

  await page.fill("[name=student]", "سارا");
  const answer = await download(page, "[value=answer]");
  assert.equal(answer.name, "no-perfect-candidate.سارا.answer.yaml");
  assert.match(String(answer.bytes), /^pairings: \[5-2, 8-7, 1 bye\]$/m);
});

if (FORM === "server") {
  visit("a server that does not answer is reported", async (page) => {
    await page.goto(ROUND_FIVE);
    await page.route("**/course/*", (route) => route.abort());
    await page.click("[value=check]");
    await sees(page, "#shown-check", "The server did not answer");
  });
}

visit("the solution comes one decision at a time, and any pair can be asked about", async (page) => {
  await page.goto(ROUND_FIVE);
  await page.click("[value=solution]");
  const shown = page.locator("#shown-solution .steps > li:visible");
  await shown.waitFor();
  await press(page, "Enter", "Enter");
  assert.equal(await shown.count(), 3);
  await page.click("[data-step=all]");
  await sees(page, "#shown-solution .steps > li:last-child", "8-7");
  await page.selectOption("[name=player]", "2");
  await page.selectOption("[name=other]", "4");
  await page.click("[value=why-not]");
  await sees(page, "#shown-why-not", "Because of C.6");
});

visit("the other kinds of question are answered, from a file and across a change of language", async (page) => {
  const questions = `questions:
  - {kind: cards, players: [9], columns: [score, prefers]}
  - {kind: spot_error, published: [5-2, 7-8, 9-4, 3-6, 1 bye]}
  - {kind: why_not, pair: 2-4}
`;
  await page.goto("/practice");
  await page.setInputFiles("[name=exercise]", file("own.yaml", NINE_PLAYERS.buffer + questions));
  await page.getByRole("button", { name: "Open the exercise" }).click();
  const nine = page.getByRole("group", { name: "Player 9" });
  await nine.getByLabel("Score", { exact: true }).fill("2.5");
  await nine.getByLabel("Preferred colour").selectOption("White");
  await page.getByRole("radio", { name: "7-8" }).check();
  await page.selectOption("[name=q2-article]", "E.3");
  await page.selectOption("[name=q3-article]", "C.6");
  await page.getByRole("button", { name: "فارسی" }).click();
  await page.waitForURL("/exercise?lang=fa");
  await page.click("[value=check]");
  await isRight(page);
});

visit("a fresh exercise on a rule is the same after a reload", async (page) => {
  await page.goto("/rules/2026/rematch");
  await page.getByRole("link", { name: "Practise this rule" }).click();
  await page.waitForURL(/teach=rematch.*seed=\d+/);
  await pick(page, 1, 2);
  const cards = await page.innerText(".deck");
  await page.reload();
  assert.equal(await page.innerText(".deck"), cards);
  assert.equal(await typed(page), "1-2");
});

visit("Back, Forward and reload return to a page as it was left", async (page) => {
  await page.goto("/");
  const link = page.getByRole("link", { name: "No perfect candidate" });
  await link.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  assert.ok(scrolled > 0);
  await link.click();
  await pick(page, 5, 2);
  await page.goBack();
  await page.waitForFunction((top) => document.getElementById("course") && scrollY === top, scrolled);
  await page.goForward();
  await sees(page, card(2), "Black against 5");

  await page.click("[value=check]");
  await page.click(".verdict a[href*='/rules/']");
  await page.waitForSelector("dialog[open] h1");
  await press(page, "Escape");
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  await page.fill("[name=q]", "E.3");
  await press(page, "Enter");
  await page.waitForURL("/rules?lang=en&rules=2026&q=E.3");
  await sees(page, "section.prose", "E.3");
  // The exercise's script would open this over the page, if it were still listening.
  await page.click(".rows a");
  await page.waitForURL(/rules\/2026\/\w/);
  const title = await page.title();
  await page.reload();
  assert.equal(await page.title(), title);
});

visit("a link to a place on a page leads there", async (page) => {
  await page.goto(ROUND_FIVE);
  await press(page, "Tab", "Enter", "Tab");
  assert.ok(await page.evaluate(() => document.activeElement.matches("main .back")));
  const lesson = (await page.getAttribute(".opening .back", "href")).split("#").pop();
  await press(page, "Enter");
  await page.waitForFunction((id) => {
    const top = document.getElementById(id)?.getBoundingClientRect().top;
    return scrollY > 0 && top >= 0 && top < innerHeight;
  }, lesson);
});

visit("the page says where files go, and prints without its frame", async (page) => {
  await page.goto(ROUND_FIVE);
  await sees(page, "footer", FORM === "server" ? "go to the computer that runs" : "No file or answer leaves it");
  assert.ok(await page.evaluate(() => document.querySelector(".brand img").decode().then(() => true)));
  assert.equal(await page.evaluate(() => document.compatMode), "CSS1Compat");
  await page.click("[value=solution]");
  await page.click("[data-step=all]");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible(".masthead"), await page.isVisible(card(1))], [false, true]);
  const sheets = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  assert.ok(sheets.length > 1);
});

visit("a file's name keeps its folder on the way to the site", async (page) => {
  await page.goto("/tournament");
  await page.setInputFiles("[name=tournament]", file("club/بهار.trf", contents("tests/data/format-1/tournament.trf")));
  await page.click("[value=audit]");
  await sees(page, "#document h2", "club/بهار.trf");
});

visit("what format 1 stored is still read", async (page) => {
  const sample = Object.entries(JSON.parse(contents("tests/data/format-1/browser-storage.json")));
  await store(page, Object.fromEntries(sample.map(([key, value]) => [key, JSON.stringify(value)])));
  await page.goto("/", { waitUntil: "commit" });
  await page.waitForURL("/?rules=2017");
  const ids = ["first-round", "colour-preferences", "mild-preferences"];
  assert.deepEqual(await Promise.all(ids.map((id) => stateOf(page, id))), ["solved", "helped", "tried"]);
  await page.getByRole("link", { name: "Continue the course" }).click();
  await sees(page, card(5), "Black against 3");
  assert.equal(await page.inputValue("[name=student]"), "Sara");
});

visit("later progress is left alone, and a damaged answer is set aside", async (page) => {
  const later = '{"format":2,"done":[]}';
  await store(page, { "swisstrace.progress": later, "swisstrace.answer.first-round": "{oops" });
  await page.goto("/course/first-round");
  await sees(page, ".notice", "A later version");
  await sees(page, ".notice", "set aside");
  await page.fill(".typed input", "1-5 6-2 3-7 8-4");
  await press(page, "Enter");
  await isRight(page);
  const kept = await page.evaluate(() => ({ ...localStorage }));
  assert.equal(kept["swisstrace.progress"], later);
  assert.equal(kept["swisstrace.answer.first-round.damaged"], "{oops");
});

visit(
  "on a phone a pair is made by tapping, and no page is wider than the screen",
  async (page) => {
    const fits = async () => {
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width, page.url());
    };
    const pages = ["/", "/practice", "/rules", "/class", "/tournament", "/course/pairing-cards-2026", ROUND_FIVE];
    for (const language of ["en", "fa"]) {
      for (const address of pages) {
        await page.goto(`${address}?lang=${language}`);
        await fits();
      }
      await page.tap("[data-do=clear]");
      for (const player of [2, 7]) await page.tap(card(player));
      assert.equal(await typed(page), language === "fa" ? "۲-۷" : "2-7");
      for (const action of ["check", "solution"]) {
        await page.tap(`[value=${action}]`);
        await page.waitForSelector(`#shown-${action} .panel`);
        await fits();
      }
    }
  },
  PHONE,
);
