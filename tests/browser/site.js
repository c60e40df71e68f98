// Puts up one form of the site, and a browser to visit it with.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { chromium } from "playwright-core";

import { FORMS } from "./forms.js";

/** The form under test: `server`, `static` or `file`. */
export const FORM = process.env.SWISSTRACE_FORM ?? "server";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A file of the project. */
export const contents = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** A file to give to a form. */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Found while the site with no server is on its way to a page. */
export const LOADING = "html[aria-busy]";

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
};

/** With no server, lets a test use the site's own addresses, and wait for pages as it does for a server's. */
async function followFragments(page, form) {
  const shown = async () => void (await page.waitForSelector("html:not([aria-busy])", { state: "attached" }));
  const { goto, waitForURL } = Object.getPrototypeOf(page);
  for (const name of ["reload", "goBack", "goForward"]) {
    const move = page[name].bind(page);
    page[name] = (options) => move(options).then(shown);
  }
  page.goto = async (own, options) => {
    if (!page.url().startsWith(form.root)) return goto.call(page, form.address(own), options).then(shown);
    // A change of fragment alone would load nothing afresh.
    await page.evaluate((address) => history.pushState(null, "", address), form.address(own));
    await page.reload(options);
  };
  page.waitForURL = (own, options) =>
    waitForURL.call(page, typeof own === "string" ? form.address(own) : own, options).then(shown);
  await page.addLocatorHandler(page.locator(LOADING), shown);
}

export async function start() {
  const form = await FORMS[FORM]();
  const browser = await chromium.launch(CHROMIUM);
  return {
    /**
     * Runs `steps(page, form)` as a new visitor. Fails if a script fails, the content policy objects, or
     * anything outside the site is asked for. `isAlone` gives the visitor a form that they may spoil.
     */
    async visit({ isAlone, ...options }, steps) {
      const own = isAlone ? await FORMS[FORM]() : form;
      const usual = { baseURL: own.root, reducedMotion: "reduce", offline: FORM === "file" };
      const context = await browser.newContext({ ...usual, ...options });
      const page = await context.newPage();
      const faults = [];
      const isOwn = (address) => [own.root, "blob:", "data:"].some((lead) => address.startsWith(lead));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
      context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      if (FORM !== "server") {
        context.on("request", (request) => request.method() === "GET" || faults.push(`sent to ${request.url()}`));
        await followFragments(page, own);
      }
      try {
        await steps(page, own);
      } finally {
        await context.close();
        if (isAlone) own.stop();
        assert.deepEqual(faults, []);
      }
    },
    async stop() {
      await browser.close();
      form.stop();
    },
  };
}

/** Waits until `selector` shows this text. */
export async function sees(page, selector, hasText) {
  await page.locator(selector, { hasText }).first().waitFor();
}

/** Presses a button, and gives the name and contents of the file that it saves. */
export async function download(page, button) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}
