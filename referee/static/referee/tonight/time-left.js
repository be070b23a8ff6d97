// @ts-check
// Carries a table's time to finish over to the start form, as a choice of the minutes that are left.
import { find } from "../../site/elements.js";
import { load, save } from "../../site/storage.js";

// The choice outlasts a reload of the form, until the game starts or another is made.
const KEY = "time to finish";
const menu = /** @type {HTMLSelectElement} */ (find("#minutes"));
const option = new Option();
let finishAt = 0;

/** @param {string | null} until Milliseconds since 1970. Blank is no limit, and null leaves the form alone. */
export function offerTimeLeft(until) {
  if (until === null) return;
  finishAt = Number(until) || 0;
  save(KEY, until || null);
  menu.options[0].after(option);
  option.selected = true;
  countDown();
}

function countDown() {
  const minutes = Math.round((finishAt - Date.now()) / 60_000);
  option.value = String(minutes);
  option.text = menu.dataset.left?.replace("#", option.value) ?? "";
  if (minutes > 0) return;
  if (option.selected) menu.selectedIndex = 0;
  option.remove();
}

// The minutes run on while the form is open. This comes before the form's own handlers.
addEventListener("submit", () => option.isConnected && countDown(), true);
menu.form?.addEventListener("submit", () => save(KEY, null));
menu.addEventListener("change", () => save(KEY, null));
addEventListener("pageshow", () => Number(load(KEY)) > Date.now() && offerTimeLeft(load(KEY)));
