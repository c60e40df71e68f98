// Does with the program what a browser does with a server: forms, redirects, styles and pictures.

import { whileBusy } from "./busy.js";

const MOST_REDIRECTS = 20;
const PICTURE = /(?<= (?:src|href)=")#\/assets\/[^"]+(?<!\.css|\.js)(?=")/g;
const STYLE_FILE = /(?<=url\(["']?)(?:\.\/)?[\w-]+\.\w+(?=["']?\))/g;

/** The site's own address in a link, such as `/rules?q=bye#found`. Null if it leads elsewhere. */
export function ownAddress(link) {
  const url = new URL(link, location.href);
  const isHere = url.href.split("#")[0] === location.href.split("#")[0];
  return isHere && url.hash.startsWith("#/") ? url.hash.slice(1) : null;
}

/** By way of the encoding that a server would get, so that names and line ends are the same. */
export async function fieldsOf(body) {
  const field = async ([name, value]) => {
    const isText = typeof value === "string";
    const bytes = isText ? new TextEncoder().encode(value) : new Uint8Array(await value.arrayBuffer());
    return { name, file: isText ? "" : value.name, bytes };
  };
  return Promise.all([...(await new Response(body).formData())].map(field));
}

async function replaceEach(text, pattern, replacement) {
  const found = new Map();
  for (const match of new Set(text.match(pattern))) found.set(match, await replacement(match));
  return text.replace(pattern, (match) => found.get(match));
}

export class Client {
  #program;
  #assets = new Map();

  constructor(program) {
    this.#program = program;
  }

  /** Posts if there are `fields`. Gives the `response`, the `address` that it came from, and `isCancelled`. */
  request(first, firstFields, outer) {
    return whileBusy(outer, async (job) => {
      let [address, fields] = [first, firstFields];
      for (let turn = 0; turn < MOST_REDIRECTS; turn++) {
        const response = await this.#ask(address, fields, job);
        const next = response.headers.get("location");
        if (!next) return { address, response: await this.#withPictures(response), isCancelled: job.signal.aborted };
        [address, fields] = [ownAddress(next), undefined];
      }
      throw new Error(`${first} redirects without end`);
    });
  }

  stylesheet(address) {
    return this.#asset(address, async (response) =>
      replaceEach(await response.text(), STYLE_FILE, (name) => this.#blob(`/assets/${name.replace("./", "")}`)),
    );
  }

  async #ask(address, fields, job) {
    const request = { method: fields ? "POST" : "GET", address: address.split("#")[0], fields: fields ?? [] };
    const { status, headers, body } = await this.#program.ask(request, job);
    return new Response(body.length > 0 ? body : null, { status, headers });
  }

  async #withPictures(response) {
    const { headers } = response;
    if (headers.has("content-disposition") || !headers.get("content-type")?.startsWith("text/html")) return response;
    return new Response(await replaceEach(await response.text(), PICTURE, (link) => this.#blob(link.slice(1))), response);
  }

  #blob(address) {
    return this.#asset(address, async (response) => URL.createObjectURL(await response.blob()));
  }

  #asset(address, read) {
    if (!this.#assets.has(address)) this.#assets.set(address, this.#ask(address).then(read));
    return this.#assets.get(address);
  }
}
