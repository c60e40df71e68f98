// The browser and the command agree, though one may be WebAssembly with 32-bit sizes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { PROGRAM } from "./forms.js";
import { contents, download, start } from "./site.js";

let site;
before(async () => (site = await start()));
after(() => site.stop());

test("a seed gives the same exercise", () =>
  site.visit({}, async (page) => {
    const requests = [
      { teach: "C.12", rules: "2017", seed: "7" },
      { teach: "5.2.3", rules: "2026", seed: "18446744073709551615" },
      { teach: "Limbo", rules: "2026", kind: "why_not", seed: "4294967297" },
      { teach: "C1", rules: "2026", kind: "spot_error", seed: "3", lang: "fa" },
      { teach: "E.3", rules: "2017", kind: "cards", seed: "5", lang: "en" },
    ];
    for (const request of requests) {
      const flags = Object.entries(request).flatMap(([name, value]) => [`--${name}`, value]);
      const expected = execFileSync(PROGRAM, ["generate", ...flags], { encoding: "utf8", stdio: "pipe" });
      await page.goto(`/fresh?${new URLSearchParams(request)}`);
      assert.equal(String((await download(page, "[value=exercise]")).bytes), expected);
    }
  }));

test("a class gets the same marks", (t) =>
  site.visit({}, async (page) => {
    const folder = mkdtempSync(join(tmpdir(), "swisstrace-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const write = ([name, text]) => (writeFileSync(join(folder, name), text), join(folder, name));
    const exercise = write(["nine.yaml", contents("exercises/examples/nine-players.yaml")]);
    const answers = Object.entries({
      "ann.txt": "5-2, 8-7, 9-4, 3-6, 1 bye",
      "ben.txt": "5-2, 7-8, 9-4, 3-6, 1 bye",
      "cem.txt": "2-4, 8-7, 9-5, 3-1, 6 bye",
      "dan.txt": "۵-۲ ۸-۷",
    }).map(write);
    const { stdout } = spawnSync(PROGRAM, ["grade", exercise, ...answers, "--format", "csv"], { encoding: "utf8" });
    assert.match(stdout, /ben.*E\.3/);

    await page.goto("/class");
    await page.setInputFiles("[name=exercise]", exercise);
    await page.setInputFiles("[name=answers]", answers);
    await page.click("[value=table]");
    assert.equal(String((await download(page, "[value=csv]")).bytes), stdout.replaceAll(`${folder}/`, ""));
  }));
