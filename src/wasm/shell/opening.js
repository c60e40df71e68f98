// The page that the browser opened: the program that it carries or names, and its words.

const root = document.documentElement;
const body = document.body;
const carrier = document.getElementById("program");
const kept = [...document.querySelectorAll("[data-kept]")];

/** Of an address that names none. */
export const LANGUAGE = root.lang;
export const IS_HOSTED = Boolean(carrier?.dataset.address);

/** What belongs in the head of every page. */
export const keptHead = () => kept.map((element) => element.cloneNode(true));

/** A copy of one of the shell's own elements, in the language of the page that is shown. */
export function part(id) {
  const { content } = body.querySelector(`section[lang="${document.documentElement.lang}"] template`);
  return document.importNode(content.getElementById(id), true);
}

/** Puts the opening page back, to say that the program is `unfetched` or has `failed`. */
export function giveUp(why, error) {
  console.error(error);
  if (!root.isConnected) document.documentElement.replaceWith(root);
  root.removeAttribute("aria-busy");
  body.dataset.state = why;
  for (const button of body.querySelectorAll("button")) button.onclick = () => location.reload();
}

async function download({ address, bytes }, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  let arrived = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    arrived += chunk.value.length;
    body.querySelector("progress").value = arrived / bytes;
  }
  // A filter or a hotel's network may answer with a page of its own.
  if (arrived !== Number(bytes)) throw new Error(`${address}: ${arrived} bytes of ${bytes}`);
  return new Blob(chunks);
}

function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export async function packedProgram() {
  if (!IS_HOSTED) return new Blob([decode(carrier.textContent)]);
  // The browser may have kept a wrong answer.
  return download(carrier.dataset, "default").catch(() => download(carrier.dataset, "reload"));
}
