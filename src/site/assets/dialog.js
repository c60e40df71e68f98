// An article opens over the page, so that nothing on the page is lost. It has its own entry in the
// history, so that Back closes it.

import { load } from "./common.js";

export function showRulesInPlace() {
  const dialog = document.getElementById("rule-dialog");
  const wanted = () => history.state?.rule;
  let isLeaving = false;

  async function follow() {
    const address = wanted();
    isLeaving = false;
    if (!address) return dialog.close();
    const { nodes } = await load(address);
    if (address !== wanted()) return;
    dialog.querySelector(".prose").replaceChildren(...nodes);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
    dialog.scrollTop = 0;
  }

  /** The dialog stays until the history has moved, so that no link is followed in between. */
  function leave(event) {
    if (!wanted()) return;
    event.preventDefault();
    if (!isLeaving) history.back();
    isLeaving = true;
  }

  for (const name of ["cancel", "submit"]) dialog.addEventListener(name, leave);
  document.addEventListener("click", (event) => {
    if (event.target === dialog) leave(event);
    const link = event.target.closest(`a[href^="${document.body.dataset.base}/rules/"]`);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history[wanted() ? "replaceState" : "pushState"]({ ...history.state, rule: link.href }, "");
    follow();
  });
  addEventListener("popstate", follow);
  follow();
}
