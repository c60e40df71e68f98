// Starts the server on a free loopback port, and a browser to visit it with.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A file of the project. */
export const contents = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** A file to give to a form. */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function start() {
  const server = spawn(process.env.SWISSTRACE_BIN, ["serve", "--port", "0"]);
  process.on("exit", () => server.kill());
  const [invitation] = await once(server.stdout, "data");
  const baseURL = String(invitation).match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
  });
  return {
    /** Runs `steps` as a new visitor, and fails if a script fails or the content policy objects. */
    async visit(options, steps) {
      const context = await browser.newContext({ baseURL, reducedMotion: "reduce", ...options });
      const page = await context.newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => request.url().includes(baseURL) || faults.push(request.url()));
      try {
        await steps(page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },
    async stop() {
      await browser.close();
      server.kill();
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
