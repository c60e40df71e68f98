// An author's own text, the article's downloads, and its printout.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { contents, download, file, sees, start } from "./site.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

test("notes are previewed as they are typed, and go into the downloads and the printout", () =>
  site.visit({}, async (page) => {
    await page.goto("/tournament");
    await page.setInputFiles("input[type=file]", file("eight.yaml", contents("exercises/examples/eight-players.yaml")));
    await page.click("[value=audit]");
    await page.click("[value=article]");
    await page.click("#notes summary");
    await page.fill("[name=notes]", "## 7\nToo late.");
    await sees(page, "#notes-fault", "There is no round 7");
    await page.fill("[name=notes]", "---\ntitle: Club night\n---\n## 2\nMind the *colours*.");
    await sees(page, "#document em", "colours");
    assert.ok(await page.locator("#notes-fault").isHidden());
    assert.match(String((await download(page, "#save-notes")).bytes), /Club night/);

    const word = await download(page, "[value=docx]");
    assert.equal(word.name, "article.docx");
    assert.ok(word.bytes.includes("word/media/image1.png"));
    assert.match(String((await download(page, "[value=blog]")).bytes), /Club night[^]*data:image\/png;base64,iVBOR/);

    await page.emulateMedia({ media: "print" });
    assert.match(await page.innerText("body"), /^Club night/);
    assert.ok(await page.locator("#article").isHidden());
  }));
