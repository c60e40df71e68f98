// What every page's script needs: asking the server, and showing what comes back.

/** In pixels. */
const MARGIN = 16;
/** The share of the screen that is left to what was on it, such as the marked boards. */
const ROOM_ABOVE = 0.5;

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** The page's own address, without the base. With no server it is the fragment of the browser's. */
export function here() {
  const { base } = document.body.dataset;
  const whole = base === "#" ? location.hash : location.href.slice(location.origin.length);
  return new URL(whole.slice(base.length), "http://site.invalid");
}

/** Goes to such an address, in this page's place in the history and with what is kept there. */
export function replacePage({ pathname, search, hash }) {
  const address = document.body.dataset.base + pathname + search + hash;
  if (!history.state) return location.replace(address);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** A number in the page's own digits. */
export function digits(number) {
  const own = [...document.body.dataset.digits];
  return String(number).replace(/\d/g, (digit) => own[digit]);
}

/** Completes one of the server's sentences with numbers. */
export function fill(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (_, name) => digits(values[name]));
}

/** Brings something new before a screen reader, and before the eyes with what stands above it. */
export function reveal(element) {
  element.focus({ preventScroll: true });
  const { top, bottom } = element.getBoundingClientRect();
  const needed = Math.min(top - innerHeight * ROOM_ABOVE, bottom + MARGIN - innerHeight);
  scrollBy(0, top < 0 ? top - MARGIN : Math.max(needed, 0));
}

export function save(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives `{ ok, nodes }`. A file is saved, and has no nodes. */
export async function load(address, options) {
  const status = document.getElementById("working");
  const timer = setTimeout(() => (status.textContent = status.dataset.text), 300);
  try {
    const response = await fetch(address, options);
    const disposition = response.headers.get("content-disposition");
    if (disposition) {
      save(await response.blob(), decodeURIComponent(disposition.split("''").pop()));
      return { ok: true, nodes: [] };
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { ok: response.ok, nodes: [...page.getElementById("result").childNodes] };
  } catch {
    return { ok: false, nodes: [document.getElementById("offline").content.cloneNode(true)] };
  } finally {
    clearTimeout(timer);
    status.textContent = "";
  }
}

/** What a form would send if `button` were pressed. */
export function bodyOf(form, button) {
  const body = new FormData(form);
  body.append(button.name, button.value);
  return body;
}

export function postBody(form, body) {
  // A button named "action" hides the form's own property.
  return load(form.getAttribute("action"), { method: "POST", body });
}

/** Posts a form as `button` would, without leaving the page. */
export const post = (form, button) => postBody(form, bodyOf(form, button));
