// What holds on every page: the language and the edition are remembered, and a double click is one click.

import { all, here, replacePage } from "./common.js";
import { choices, progress, updateChoices, updateProgress } from "./store.js";

/** In pixels. Two quick taps that are further apart are meant for two things. */
const SAME_SPOT = 12;
/** Buttons that are made to be pressed again and again. */
const REPEATED = "[data-do=undo], [data-step=next], button.add, [data-pick][aria-pressed]";

/** An address that names a choice is remembered. One that names none leads to the last that was. */
function keepChoices() {
  const address = here();
  const { searchParams } = address;
  const asked = searchParams.toString();
  // A page that was posted has buttons for its languages, and no query from which to make it again.
  const languages = all(asked ? ".languages [lang]" : ".languages a").map(({ lang }) => lang);

  const { language } = choices();
  if (searchParams.has("lang")) updateChoices((own) => (own.language = document.documentElement.lang));
  else if (languages.includes(language)) searchParams.set("lang", language);

  const shown = Number(document.getElementById("edition")?.dataset.rules);
  if (shown) {
    const { rules } = progress();
    const isOther = all("#edition a:not([aria-current])").some(({ href }) => href.includes(`rules=${rules}`));
    if (searchParams.has("rules")) updateProgress((record) => (record.rules = shown));
    else if (isOther) searchParams.set("rules", rules);
  }
  if (searchParams.toString() !== asked) replacePage(address);
}

/** The first click may have put another button under the pointer, so the spot counts and not the button. */
function dropSecondClicks() {
  let last = null;
  const drop = (event) => {
    const isAgain = event.detail > 1 && (!last || Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT);
    last = event;
    if (!isAgain || !event.target.closest("button, a") || event.target.closest(REPEATED)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Whoever has typed in between means the second click.
  document.addEventListener("keydown", () => (last = { x: Infinity, y: Infinity }));
  document.addEventListener("click", (event) => event.isTrusted && event.detail > 0 && drop(event), { capture: true });
}

keepChoices();
dropSecondClicks();
