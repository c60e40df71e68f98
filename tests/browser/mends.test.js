// Progress, and what a newcomer trips over: stale feedback, lost work, dead ends and double clicks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { PROGRAM } from "./forms.js";
import { PHONE, contents, download, file, sees, start } from "./site.js";

const ROUND_FIVE = "/course/no-perfect-candidate";
const RIGHT = "5-2, 8-7, 9-4, 3-6, 1 bye";
const WRONG_COLOURS = "5-2, 7-8, 9-4, 3-6, 1 bye";
const NINE_PLAYERS = file("nine-players.yaml", contents("exercises/examples/nine-players.yaml"));
const TOURNAMENT = file("club.trf", contents("tests/data/format-1/tournament.trf"));
const FRESH = "/fresh?teach=rematch&rules=2026&kind=pair&seed=0";

let site;
before(async () => (site = await start()));
after(() => site.stop());

const visit = (name, steps, options = {}) => test(name, () => site.visit(options, steps));
const card = (player) => `.card[data-player="${player}"]`;
const typed = (page) => page.inputValue(".typed input");
const stateOf = (page, id) => page.getAttribute(`[data-exercise="${id}"][data-state]`, "data-state");
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const boards = (page) => page.locator("[data-entry]").evaluateAll((rows) => rows.map((row) => row.dataset.entry));
const stored = async (page) => JSON.parse(await page.evaluate(() => localStorage["swisstrace.progress"]));

async function check(page, text, verdict) {
  await page.fill(".typed input", text);
  await page.click("[value=check]");
  await page.waitForSelector(`[data-verdict=${verdict}]:not(.stale)`);
}

async function importFile(page, given) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#import")]);
  await chooser.setFiles(given);
}

/** Runs commands as a student with a data folder of their own. */
function terminal() {
  const folder = mkdtempSync(join(tmpdir(), "swisstrace-"));
  after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, SWISSTRACE_DATA: folder };
  return (args, input = "") => String(execFileSync(PROGRAM, args, { env, input, stdio: "pipe" }));
}

function rightPairs(run, exercise) {
  const { boards: all, bye } = JSON.parse(run(["pair", "-", "--format", "json"], exercise));
  return [...all.map(({ white, black }) => `${white}-${black}`), ...(bye ? [`${bye} bye`] : [])].join(", ");
}

visit("progress goes from the page to the terminal and back, and twice is the same as once", async (page) => {
  const run = terminal();
  run(["practice", "first-round"], "1-5 6-2 3-7 8-4\nquit\n");
  await page.goto(ROUND_FIVE);
  await check(page, WRONG_COLOURS, "wrong");
  await page.goto("/");
  await sees(page, "#mastery tr", /alternat.*0\s*1\s*to practise/);

  const exported = await download(page, "#export");
  assert.equal(exported.name, "swisstrace-progress.json");
  assert.match(run(["progress", "--import", "-"], exported.bytes), /alternat.*0 +1 +to practise/);
  const both = run(["progress", "--export"]);
  await importFile(page, file("both.json", both));
  await sees(page, "#transfer", "has been added");
  await sees(page, "#mastery tr", /initial colour\s*1\s*0\s*mastered/);
  assert.deepEqual([await stateOf(page, "first-round"), await stateOf(page, "no-perfect-candidate")], ["solved", "tried"]);
  await importFile(page, file("both.json", both));
  await sees(page, "#transfer", "already");
  assert.deepEqual(await stored(page), JSON.parse(both));

  await importFile(page, NINE_PLAYERS);
  await sees(page, "#transfer .refusal", /nine-players\.yaml.*not a file of progress/);
  assert.deepEqual(await stored(page), JSON.parse(both));
});

visit("what format 1 stored in a browser gains its mastery, and a record that makes no sense is set aside", async (page) => {
  const keep = (record) => page.evaluate((text) => (localStorage["swisstrace.progress"] = text), JSON.stringify(record));
  await page.goto("/rules");
  await keep(JSON.parse(contents("tests/data/format-1/browser-storage.json"))["swisstrace.progress"]);
  await page.goto("/?rules=2017");
  await sees(page, "#mastery tr", /E\.5\s*the initial colour\s*1\s*0\s*mastered/);
  assert.equal((await stored(page)).student, "Sara");

  await keep({ format: 1, exercises: { "first-round": 7 } });
  await page.reload();
  await sees(page, ".notice:visible", "set aside");
  assert.match(await page.evaluate(() => localStorage["swisstrace.progress.damaged"]), /"first-round":7/);
});

visit("a fresh exercise that was left can be found again, and counts towards its rule", async (page) => {
  await page.goto(FRESH);
  const right = rightPairs(terminal(), (await download(page, "[value=exercise]")).bytes);
  await page.fill(".typed input", right.split(", ")[0]);
  for (const place of ["Course", "Practise"]) {
    await follow(page, place);
    await page.locator("#unfinished a", { hasText: "C1" }).click();
    await page.waitForSelector("[data-entry]");
    assert.equal(await typed(page), right.split(", ")[0]);
  }
  await check(page, right, "right");
  await page.goto(FRESH.replace("seed=0", "seed=1"));
  await page.click(card(1));
  await page.click(card(2));
  await follow(page, "Course");
  await sees(page, "#mastery tr", /C1.*1\s*0\s*mastered/);
  await page.waitForSelector("#unfinished a[href*='seed=1']");
  assert.equal(await page.locator("#unfinished a").count(), 1);
  await page.getByRole("button", { name: "Discard" }).click();
  await page.waitForSelector("#unfinished a", { state: "detached" });
});

visit("after an edit, nothing about the earlier answer looks current", async (page) => {
  await page.goto(ROUND_FIVE);
  await check(page, WRONG_COLOURS, "wrong");
  await page.click("[value=hint]");
  await page.waitForSelector("#shown-hint .stepper");
  await page.click('[data-entry="7-8"] [data-do=swap]');
  for (const place of ["check", "hint"]) await sees(page, `#shown-${place} .old`, "before you changed it");
  assert.equal(await page.isVisible("#shown-hint [data-step=next]"), false);
  await check(page, RIGHT, "right");
  assert.equal(await page.locator(".old").count(), 0);
  await page.click("[value=hint]");
  await sees(page, "#shown-hint", "needs no hint");
  await page.click('[data-entry="8-7"] [data-do=swap]');
  assert.deepEqual(await page.locator("#shown-check, #shown-hint").allInnerTexts(), ["", ""]);
  assert.equal((await page.locator(".boards .mark").allInnerTexts()).join(""), "");
});

visit("an answer that was shown is help, and being told that no hint is needed is not", async (page) => {
  await page.goto(ROUND_FIVE);
  await check(page, "5-2", "wrong");
  await check(page, RIGHT, "right");
  await sees(page, ".verdict", "Solved with help");
  await page.goto("/course/first-round");
  await page.fill(".typed input", "1-5 6-2 3-7 8-4");
  await page.click("[value=hint]");
  await sees(page, "#shown-hint", "needs no hint");
  await page.click("[value=check]");
  await sees(page, ".verdict", "Solved without help");
  await page.goto("/");
  assert.deepEqual([await stateOf(page, "no-perfect-candidate"), await stateOf(page, "first-round")], ["helped", "solved"]);
});

visit("an answer that would pass has no cross, and says why it is not solved", async (page) => {
  await page.goto("/practice");
  await page.setInputFiles("[name=exercise]", file("lenient.yaml", `${NINE_PLAYERS.buffer}rubric: {pass: 40}\n`));
  await page.getByRole("button", { name: "Open the exercise" }).click();
  await check(page, WRONG_COLOURS, "open");
  await sees(page, ".verdict", /would pass, but the exercise is not solved.*a pass/s);
  const sign = await page.$eval(".verdict h2", (heading) => getComputedStyle(heading, "::before").content);
  assert.equal(sign, "none");
});

visit("the language and the edition are remembered", async (page) => {
  await page.goto("/rules?q=bye");
  await page.locator("#edition a", { hasText: "2017" }).click();
  await sees(page, "section.prose h2", "A.5 in 2017");
  await follow(page, "Practise");
  await page.waitForURL("/practice?rules=2017");
  await follow(page, "فارسی");
  await page.waitForSelector("html[lang=fa] #fresh");
  await page.goto("/rules", { waitUntil: "commit" });
  await page.waitForURL("/rules?lang=fa&rules=2017");
  await follow(page, "English");
  await page.waitForSelector("html[lang=en] .search");
  await follow(page, "Course");
  await page.waitForURL("/?rules=2017");
  await sees(page, "#mastery h2", "Your mastery");
});

/** The report shows `english` or `persian`, whichever way the page is left and come back to. */
async function survives(page, place, english, persian) {
  await sees(page, place, english);
  await follow(page, "Rules");
  await page.waitForSelector(".search");
  await page.goBack();
  await sees(page, place, english);
  await follow(page, "فارسی");
  await sees(page, place, persian);
  await page.click(".brand");
  await page.waitForSelector("#course");
  await page.goBack();
  await sees(page, place, persian);
}

visit("a tournament's report survives Back and a change of language", async (page) => {
  await page.goto("/tournament");
  await page.setInputFiles("[name=tournament]", TOURNAMENT);
  await page.selectOption("[name=rules]", "2026");
  await page.click("[value=audit]");
  await page.selectOption("[name=round]", "2");
  await page.click("[value=explain]");
  await survives(page, "#document h2", /Round 2.*2026/, /دور ۲.*۲۰۲۶/);
});

visit("a class's report survives Back and a change of language", async (page) => {
  await page.goto("/class");
  await page.setInputFiles("[name=exercise]", NINE_PLAYERS);
  await page.setInputFiles("[name=answers]", [file("ann.txt", RIGHT), file("ben.txt", RIGHT)]);
  await page.waitForSelector("#grid");
  await page.click("[value=table]");
  await survives(page, "#report h2", "2 of 2 passed", "۲ قبولی");
  await page.selectOption("[name=rules]", "2026");
  await page.waitForFunction(() => history.state.upload.request === null);
  await page.reload();
  await page.waitForSelector("#grid");
  assert.deepEqual([await page.inputValue("[name=rules]"), await page.innerText("#report")], ["2026", ""]);
});

visit("whatever the marking can read is drawn, and a tap drops nothing that is typed", async (page) => {
  await page.goto(ROUND_FIVE);
  await page.fill(".typed input", "bye 7, 1v4; 3:6");
  await page.click(card(5));
  await page.click(card(2));
  await page.waitForSelector('[data-entry="5-2"]');
  assert.deepEqual([await boards(page), await typed(page)], [["1-4", "3-6", "5-2", "7"], "1-4, 3-6, 5-2, 7 bye"]);

  await page.fill(".typed input", "1-4, 3-");
  await page.waitForSelector(".undrawn");
  await page.click(card(8));
  await page.click(card(9));
  assert.equal(await typed(page), "1-4, 3-");
  await page.click("[data-do=clear]");
  assert.deepEqual([await boards(page), await page.isVisible(".undrawn")], [[], false]);
});

visit("a double click does what one click does", async (page) => {
  await page.goto(ROUND_FIVE);
  await page.fill(".typed input", RIGHT);
  await page.dblclick('[data-entry="5-2"] [data-do=remove]');
  await page.dblclick('[data-entry="8-7"] [data-do=swap]');
  for (const player of [2, 5]) await page.dblclick(card(player));
  assert.equal(await typed(page), "7-8, 9-4, 3-6, 2-5, 1 bye");

  const saved = [];
  page.on("download", (own) => saved.push(own.suggestedFilename()));
  await Promise.all([page.waitForEvent("download"), page.dblclick("[value=answer]", { delay: 150 })]);
  await download(page, "[value=exercise]");
  assert.deepEqual(saved, ["no-perfect-candidate.answer.yaml", "no-perfect-candidate.yaml"]);
});

visit("a kind of question that cannot test a rule is not offered, and a refusal leads back", async (page) => {
  const offered = () => page.locator("#fresh [name=kind]:enabled").evaluateAll((all) => all.map(({ value }) => value));
  await page.goto("/practice");
  await page.selectOption("#fresh [name=teach]", "floats");
  assert.deepEqual(await offered(), ["pair", "cards", "spot_error", "why_not"]);
  await page.check("[value=why_not]");
  await page.selectOption("#fresh [name=teach]", "alternate-colours");
  assert.deepEqual([await offered(), await page.isChecked("#fresh [value=pair]")], [["pair", "spot_error"], true]);

  await page.goto("/fresh?teach=rematch&kind=cards");
  await sees(page, ".notice", "cards does not test C1");
  await page.goto("/fresh?teach=alternate-colours&kind=why_not");
  await sees(page, ".refusal", "decides only their colours");
  await follow(page, "Back to “Practise”");
  await page.waitForSelector("#fresh");
});

visit("a round that cannot be explained is not offered, and the reason names no flag", async (page) => {
  await page.goto("/tournament");
  await page.setInputFiles("[name=tournament]", file("players.csv", "name,rating\nAnn,2000\nBen,1900\n"));
  await page.click("[value=audit]");
  await sees(page, "#report", /Round 1 cannot be explained yet.*Fill in “Number of rounds”/);
  assert.doesNotMatch(await page.innerText("#report"), /--/);
  assert.equal(await page.locator("#report button:visible").count(), 0);
  await page.fill("[name=total-rounds]", "1");
  await page.click("[value=audit]");
  await page.click("[value=explain]");
  await sees(page, "#document h2", "Round 1");
});

visit("the rule search finds a phrase, a slip of typing and the words that arbiters borrow", async (page) => {
  const found = {
    "same colour three times": "one colour in a row",
    "a third time with the same colour": "one colour in a row",
    limob: "subgroups",
    لیمبو: "Limbo",
    بای: "bye",
    شناور: "floats",
    براکت: "brackets",
    جابجایی: "transposition",
    qqqqq: "has nothing on",
  };
  for (const [query, words] of Object.entries(found)) {
    await page.goto(`/rules?q=${encodeURIComponent(query)}`);
    assert.match(await page.innerText("section.prose"), new RegExp(words, "i"), query);
  }
});

visit(
  "Back closes a dialog and keeps the exercise, and a closed dialog leaves nothing to go back through",
  async (page) => {
    await page.goto("/");
    await follow(page, "No perfect candidate");
    await check(page, WRONG_COLOURS, "wrong");
    for (const close of [() => page.goBack(), () => page.tap("dialog form button")]) {
      // Two taps on one spot this quickly would be a double tap.
      await page.click(".verdict h3 a");
      await page.waitForSelector("dialog[open] h1");
      await close();
      await page.waitForSelector("dialog[open]", { state: "detached" });
      assert.ok(await page.isVisible(".verdict"));
    }
    await page.goBack();
    await page.waitForSelector("#course");
  },
  PHONE,
);

visit("in Persian the rounds run one way, and players have one kind of digit", async (page) => {
  await page.goto(`${ROUND_FIVE}?lang=fa`);
  await page.click(".tables summary");
  const isRightward = async (selector) => {
    const [first, second] = await Promise.all([1, 2].map((place) => page.locator(selector).nth(place).boundingBox()));
    return first.x < second.x;
  };
  assert.deepEqual([await isRightward(".past"), await isRightward(".tables th")], [true, true]);

  await check(page, WRONG_COLOURS, "wrong");
  await page.click('[data-entry="9-4"] [data-do=swap]');
  assert.equal(await typed(page), "۵-۲, ۷-۸, ۴-۹, ۳-۶, ۱ bye");
  await page.click("[value=solution]");
  await page.click("[data-step=all]");
  // Articles, and names such as S1, are spelt as the Handbook has them.
  const text = (await page.textContent(".question")).replace(/[A-Z][A-Za-z]*[\d.]+/g, "");
  assert.deepEqual(text.match(/.{0,20}\d.{0,20}/g), null);
});
