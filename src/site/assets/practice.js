// The choice of a fresh exercise. It offers only the kinds of question that can test the rule.

import { all } from "./common.js";
import "./unfinished.js";
import "./upload.js";

function offer(form) {
  const [rule, kinds] = [form.elements.teach.value, all("[type=radio]", form)];
  if (kinds.length === 0) return;
  for (const kind of kinds) kind.disabled = rule !== "" && kind.dataset.unfit.split(" ").includes(rule);
  const fit = kinds.filter((kind) => !kind.disabled);
  if (!fit.some((kind) => kind.checked)) fit[0].checked = true;
  form.querySelector(".unfit").hidden = fit.length === kinds.length;
}

for (const form of all("form.chooser")) {
  form.addEventListener("change", () => offer(form));
  // The Back button puts the earlier choice back with no event of its own.
  addEventListener("pageshow", () => offer(form));
  offer(form);
}
