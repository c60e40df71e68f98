// The exercise step by step. The site judges each step, and the history keeps the one that is open.

import { all, here, reveal } from "./common.js";
import { reflect } from "./picker.js";
import { postWithProgress } from "./progress.js";

const form = document.getElementById("answer");
const place = document.getElementById("shown-guide");
let isWaiting = false;

const remember = (guide) => history.replaceState({ ...history.state, guide }, "");
const hidden = (name, value) => Object.assign(document.createElement("input"), { type: "hidden", name, value });

function draw(nodes, isFirst) {
  // A wrong card is mended, not filled in again.
  const entered = all(".entries [name=reply]", place).map(({ value }) => value);
  place.replaceChildren(...nodes);
  if (place.querySelector(".refused")) all(".entries [name=reply]", place).forEach((line, at) => (line.value = entered[at]));
  all(".picker", place).forEach(reflect);
  const { step, every } = form.elements;
  remember(step ? { step: step.value, every: every?.value } : null);
  const next = document.getElementById("next")?.cloneNode(true);
  next?.removeAttribute("id");
  next?.classList.add("primary");
  place.querySelector(".finished")?.append(next ?? "");
  const news = place.querySelector(".refused, .outcome") ?? place.querySelector(".asked");
  if (isFirst) return reveal(news);
  news.focus({ preventScroll: true });
  (news.matches(".refused") ? place.querySelector(".asked") : news).scrollIntoView({ block: "start", behavior: "instant" });
}

/** Sends one of the actions that begin with "guide". */
export async function takeStep(action) {
  if (isWaiting) return;
  isWaiting = true;
  const { ok, nodes } = await postWithProgress(form, { name: "action", value: action });
  isWaiting = false;
  place.querySelector(".trouble")?.remove();
  if (ok) {
    form.classList.add("guiding");
    return draw(nodes, action === "guide");
  }
  const trouble = Object.assign(document.createElement("div"), { className: "trouble", tabIndex: -1 });
  trouble.append(...nodes);
  place.append(trouble);
  reveal(trouble);
}

function open(fields) {
  place.replaceChildren(...Object.entries(fields).filter(([, value]) => value).map(([name, value]) => hidden(name, value)));
  takeStep("guide");
}

export function prepareGuide() {
  place.addEventListener("click", ({ target }) => {
    const wanted = target.closest("[data-guide]")?.dataset.guide;
    if (wanted === "every") open({ every: "1" });
    if (wanted !== "leave") return;
    place.replaceChildren();
    form.classList.remove("guiding");
    remember(null);
    form.querySelector("[value=guide]").focus();
  });
  // Enter would press the form's first button, which checks the whole answer.
  place.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    takeStep("guide-reply");
  });
  const kept = history.state?.guide;
  if (kept || (kept === undefined && here().searchParams.has("guided"))) open(kept ?? {});
}
