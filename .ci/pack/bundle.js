// Joins modules into scripts that import nothing, because a file on disk may fetch no other.

import { readdirSync } from "node:fs";
import { resolve } from "node:path";

import { build } from "esbuild";

export const GLUE = resolve("target/pack/glue");
const ASSETS = "src/site/assets";
const SHELL = "src/wasm/shell";

async function bundle(options) {
  const { outputFiles } = await build({ bundle: true, minify: true, write: false, ...options });
  return outputFiles[0].text.trim();
}

/** One of the shell's files. It can import each of `made`, a module's source, as "built:NAME". */
export function shell(name, made = {}) {
  const setup = (hooks) => {
    hooks.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "built" }));
    hooks.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: made[path], resolveDir: GLUE }));
  };
  return bundle({ entryPoints: [`${SHELL}/${name}`], format: "iife", plugins: [{ name: "built", setup }] });
}

/** A module that maps each of the site's scripts to a function which runs it afresh, given its `fetch`. */
export async function pageScripts() {
  const entry = async (name) => {
    const code = await bundle({ stdin: { contents: `import "./${name}";`, resolveDir: ASSETS }, format: "esm" });
    return `${JSON.stringify(name)}: async (fetch) => { "use strict"; ${code}\n}`;
  };
  const names = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
  return `export default { ${(await Promise.all(names.sort().map(entry))).join(", ")} };`;
}
