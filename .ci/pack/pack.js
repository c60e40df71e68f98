// The last step of .ci/site: writes both forms of the site, and fails if either is too large.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { GLUE, pageScripts, shell } from "./bundle.js";
import { HOME_SCREEN_HEAD, homeScreenFiles } from "./home-screen.js";

const SITE = "target/site";
const MOST_SENT_BYTES = 3_000_000;
const MOST_FILE_BYTES = 8_000_000;

const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);
const version = (contents) => digest(contents, "hex").slice(0, 16);
const exporting = (value) => `export default ${JSON.stringify(value)};`;

const language = process.argv[2];
const wasm = readFileSync(`${GLUE}/swisstrace_bg.wasm`);
const glue = readFileSync(`${GLUE}/swisstrace.js`, "utf8");
const rust = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
rust.initSync({ module: wasm });

// Packed here, so that it does not matter what a host compresses or what it takes a name to mean.
const program = gzipSync(wasm, { level: 9 });
const programName = `swisstrace-${version(program)}.bin`;
const icon = readFileSync("src/site/assets/icon.svg", "utf8");
const style = await shell("shell.css");
const worker = await shell("worker.js", { glue });
const script = await shell("main.js", { worker: exporting(worker), scripts: await pageScripts() });

/** `own` is where the page may load from. Nothing can be sent anywhere else. */
function openingPage(own, head, programElement) {
  const policy = [
    `default-src ${own || "'none'"}`,
    `script-src 'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    `img-src blob: data: ${own}`,
    "font-src blob:",
    `worker-src blob: ${own}`,
    "form-action 'none'",
    "base-uri 'none'",
  ];
  const page = rust.opening_page(
    language,
    `<meta http-equiv="content-security-policy" content="${policy.join("; ")}">` +
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">` +
      `<style data-kept>${style}</style>${head.replace(/<(\w+)/g, "<$1 data-kept")}`,
    // The script comes first, so that a file which was cut short can say so.
    `<script type="module">${script}</script>${programElement}`,
  );
  if (page) return page;
  console.error(`There is no language "${language}" in src/locales.`);
  process.exit(2);
}

const files = {
  "index.html": openingPage(
    "'self'",
    HOME_SCREEN_HEAD,
    `<div id="program" data-address="${programName}" data-bytes="${program.length}"></div>`,
  ),
  [programName]: program,
  ...(await homeScreenFiles(icon)),
};
const release = {
  version: version(Object.values(files).map(version).join()),
  names: Object.keys(files),
  programName,
  programBytes: program.length,
};
files["service-worker.js"] = await shell("service-worker.js", { release: exporting(release) });
const oneFile = openingPage("", "", `<script id="program" type="text/plain">${program.toString("base64")}</script>`);

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
for (const [name, contents] of Object.entries({ ...files, "swisstrace.html": oneFile })) {
  writeFileSync(`${SITE}/${name}`, contents);
}

const sent = Object.values(files).reduce((sum, contents) => sum + gzipSync(contents).length, 0);
for (const [what, bytes, most] of [
  ["index.html with its files, compressed", sent, MOST_SENT_BYTES],
  ["swisstrace.html", Buffer.byteLength(oneFile), MOST_FILE_BYTES],
]) {
  console.log(`${SITE}/${what}: ${bytes} bytes, ${bytes > most ? "OVER" : "within"} the limit of ${most}`);
  if (bytes > most) process.exitCode = 1;
}
