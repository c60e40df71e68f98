// Follows links and forms, and the Back button. A page's address is the fragment of the browser's.

import { cancelAll } from "./busy.js";
import { fieldsOf, ownAddress } from "./client.js";
import { giveUp } from "./opening.js";
import { prepare, run, save, show } from "./page.js";
import { isOutdated } from "./updates.js";

const withoutAnchor = (address) => address.split("#")[0];
const current = () => ownAddress(location.href) ?? "/";

/** Whether there is such a place on the page. */
function jumpTo(anchor, behavior) {
  const target = document.getElementById(anchor ?? "");
  if (!target) return false;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ behavior });
  return true;
}

/** A posted form is kept with its entry in the history, so that Back and reload can post it again. */
function record(address, posted) {
  const isSame = address === current() && !posted && !history.state?.posted;
  const write = (state) => history[isSame ? "replaceState" : "pushState"](state, "", `#${address}`);
  try {
    write(posted ? { posted } : null);
  } catch {
    // Too large for the history. The page can still be shown.
    write(null);
  }
}

export class Navigation {
  #client;
  /** The page on the screen. */
  #shown = null;
  /** Aborts the way to the next page. */
  #coming = null;
  #scrolled = new Map();

  constructor(client) {
    this.#client = client;
  }

  /** Settles when the first page is shown. */
  start() {
    history.scrollRestoration = "manual";
    this.#listen();
    return this.#arrive();
  }

  #listen() {
    addEventListener("click", (event) => this.#click(event));
    addEventListener("submit", (event) => this.#submit(event));
    addEventListener("popstate", () => this.#arrive());
  }

  #click(event) {
    const link = event.target.closest("a[href]")?.getAttribute("href");
    if (!link || event.defaultPrevented) return;
    const address = ownAddress(link);
    if (address === null && link.startsWith("#")) {
      event.preventDefault();
      jumpTo(link.slice(1));
    }
    const wantsTab = event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest("[target=_blank]");
    if (address === null || wantsTab) return;
    event.preventDefault();
    const [page, anchor] = address.split("#");
    if (page !== this.#shown?.address || !jumpTo(anchor)) this.#go(address, { isNew: true });
  }

  #submit(event) {
    const { target: form, submitter } = event;
    // A field's name hides the form's property of that name.
    const setting = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
    const method = setting("method")?.toLowerCase();
    if (event.defaultPrevented || method === "dialog") return;
    event.preventDefault();
    const address = ownAddress(setting("action") ?? "") ?? current();
    const data = new FormData(form, submitter);
    if (method !== "post") return this.#go(`${address.split(/[?#]/)[0]}?${new URLSearchParams(data)}`, { isNew: true });
    const posted = fieldsOf(data).then((fields) => ({ id: Math.random(), fields }));
    this.#go(address, { posted, isNew: true });
  }

  /** Shows what the history now points at, unless that is on the screen. */
  #arrive() {
    const [address, posted] = [current(), history.state?.posted];
    if (withoutAnchor(address) !== this.#shown?.address || posted?.id !== this.#shown.id) {
      return this.#go(address, { posted, isNew: false });
    }
    this.#coming?.abort();
    this.#stay();
  }

  async #go(address, { posted, isNew }) {
    this.#coming?.abort();
    const { signal } = (this.#coming = new AbortController());
    // The next page must not wait behind this one's work.
    cancelAll();
    document.documentElement.setAttribute("aria-busy", "true");
    try {
      await this.#load(address, await posted, isNew, signal);
    } catch (error) {
      // Most likely a file that has changed since it was chosen.
      const notice = document.getElementById("offline")?.content.cloneNode(true);
      if (!notice) return giveUp("failed", error);
      console.error(error);
      document.querySelector("main").prepend(notice);
      scrollTo(0, 0);
      this.#stay();
    }
  }

  async #load(asked, sent, isNew, signal) {
    const { address, response, isCancelled } = await this.#client.request(asked, sent?.fields, signal);
    const isFile = response.headers.has("content-disposition");
    const page = !isFile && (await prepare(this.#client, response));
    if (signal.aborted) return;
    if (isFile) await save(response);
    if (isFile && !this.#shown) return location.replace("#/");
    if (isFile || (isCancelled && isNew)) return this.#stay();

    const posted = address === asked ? sent : undefined;
    if (isNew) record(address, posted);
    else if (address !== asked) history.replaceState(null, "", `#${address}`);
    if (isNew && isOutdated()) return location.reload();
    this.#show(page, address, posted?.id, isNew);
  }

  #show(page, address, id, isNew) {
    if (this.#shown) this.#scrolled.set(this.#shown.address, scrollY);
    this.#shown?.life.abort();
    this.#shown = { address: withoutAnchor(address), id, life: new AbortController() };
    const top = isNew ? undefined : this.#scrolled.get(this.#shown.address);
    show(page);
    this.#listen();
    if (top !== undefined || !jumpTo(address.split("#")[1], "instant")) scrollTo({ top: top ?? 0, behavior: "instant" });
    run(this.#client, page, this.#shown.life.signal);
  }

  /** The page is told as it would be if the browser had come back to it. */
  #stay() {
    document.documentElement.removeAttribute("aria-busy");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  }
}
