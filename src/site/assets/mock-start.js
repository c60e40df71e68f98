// Leads back to a mock exam that has been begun and not handed in.

import { openDrafts } from "./store.js";

const notice = document.getElementById("begun");
// Its answers are filed under its address.
const begun = openDrafts().find((name) => name.includes("mock/paper?"));

if (begun) {
  notice.querySelector("a").href = `${document.body.dataset.base}${begun}&lang=${document.documentElement.lang}`;
  notice.hidden = false;
}
