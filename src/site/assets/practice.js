// The choice of a fresh exercise. It offers only the kinds of question that can test the rule.

import { all } from "./common.js";
import "./unfinished.js";
import "./upload.js";

const form = document.getElementById("fresh");
const kinds = all("[name=kind]", form);

function offer() {
  const rule = form.elements.teach.value;
  for (const kind of kinds) kind.disabled = rule !== "" && kind.dataset.unfit.split(" ").includes(rule);
  const fit = kinds.filter((kind) => !kind.disabled);
  if (!fit.some((kind) => kind.checked)) fit[0].checked = true;
  form.querySelector(".unfit").hidden = fit.length === kinds.length;
}

form.addEventListener("change", offer);
// The Back button puts the earlier choice back with no event of its own.
addEventListener("pageshow", offer);
offer();
