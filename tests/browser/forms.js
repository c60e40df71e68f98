// Puts up each form of the site on this computer. `address(own)` is where a browser finds a page of it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const PROGRAM = process.env.SWISSTRACE_BIN ?? inProject("target/debug/swisstrace");
export const BUILT = inProject("target/site");

const SUB_PATH = "/a%20club/swiss/";
const TYPES = { html: "text/html", js: "text/javascript", json: "application/json", png: "image/png" };

async function server() {
  const child = spawn(PROGRAM, ["serve", "--port", "0"]);
  process.on("exit", () => child.kill());
  const [invitation] = await once(child.stdout, "data");
  const root = String(invitation).match(/http:\/\/127\.0\.0\.1:\d+/)[0];
  return { root, address: (own) => root + own, stop: () => child.kill() };
}

/** A host that knows nothing of the site. A test may change its `files`, or stop it. */
async function hosted() {
  const files = new Map(readdirSync(BUILT).map((name) => [name, readFileSync(join(BUILT, name))]));
  const asked = [];
  const host = createServer((request, response) => {
    const name = request.url.replace(SUB_PATH, "") || "index.html";
    asked.push(name);
    if (!files.has(name)) return response.writeHead(404).end();
    const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(files.get(name));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const root = `http://127.0.0.1:${host.address().port}${SUB_PATH}`;
  const stop = () => host.close().closeAllConnections();
  return { root, files, asked, address: (own) => `${root}#${own}`, stop };
}

/** Alone in a folder, and renamed as a messenger might. */
function oneFile() {
  const folder = mkdtempSync(join(tmpdir(), "swisstrace-"));
  const path = join(folder, "سوئیسی (1).html");
  copyFileSync(join(BUILT, "swisstrace.html"), path);
  const root = pathToFileURL(path).href;
  return { root, path, address: (own) => `${root}#${own}`, stop: () => rmSync(folder, { recursive: true }) };
}

export const FORMS = { server, static: hosted, file: oneFile };
