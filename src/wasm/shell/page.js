// Makes one of the site's pages the document, as if the browser had loaded it.

import scripts from "built:scripts";

import { fieldsOf, ownAddress } from "./client.js";
import { IS_HOSTED, keptHead, part } from "./opening.js";

const never = () => new Promise(() => {});

/** A page with all that it needs, so that it can be shown in one step. */
export async function prepare(client, response) {
  const parsed = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of parsed.querySelectorAll("link[rel=stylesheet]")) {
    const textContent = await client.stylesheet(ownAddress(link.getAttribute("href")));
    link.replaceWith(Object.assign(parsed.createElement("style"), { textContent, media: link.media }));
  }
  const names = [...parsed.querySelectorAll("script[src]")].map((script) => script.getAttribute("src").split("/").pop());
  parsed.querySelectorAll("script[src], noscript").forEach((element) => element.remove());
  parsed.head.append(...keptHead());
  return { root: parsed.documentElement, names };
}

/** The `fetch` of a page's scripts. A page that has been left hears nothing more. */
function fetchFor(client, left) {
  return async (link, { body, signal } = {}) => {
    const address = ownAddress(link);
    if (address === null) throw new TypeError(`${link} is not an address of the site`);
    const ended = signal ? AbortSignal.any([left, signal]) : left;
    const fields = body && (await fieldsOf(body));
    // A program that cannot go on has put up a page that says so.
    const { response } = await client.request(address, fields, ended).catch(never);
    if (left.aborted) return never();
    signal?.throwIfAborted();
    return response;
  };
}

export function show({ root }) {
  // Opening the document drops every listener that the last page put on it or on the window.
  document.open();
  document.write("<!DOCTYPE html>");
  document.close();
  document.documentElement.replaceWith(root);
  if (IS_HOSTED) document.querySelector("footer")?.append(part("one-file"));
}

/** Runs a page's scripts. `left` is aborted when the page is left. */
export function run(client, { names }, left) {
  for (const name of names) scripts[name](fetchFor(client, left));
}

export async function save(response) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("content-disposition").split("''").pop());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
