// @ts-check
// The pocket edition's form for a new game: names, first dealer and rules.
import { readRules, Refusal, startTable, tellApart } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { blank, changes, dataIn, fill, find, inputs } from "./page.js";

/** @typedef {import("./draft.js").Pairs} Pairs */

const form = /** @type {HTMLFormElement} */ (find("#start"));
const renamed = changes();

/** The dealer goes by name, so that the choice stays with the person when the list changes.
 * @param {URLSearchParams} fields */
function people(fields) {
  const typed = (fields.get("names") ?? "").split(/[\r\n\t,、，;；]/).map((name) => name.trim().replace(/\s+/g, " "));
  const listed = tellApart(typed.filter(Boolean));
  /** @type {string[]} */
  const names = listed.length ? listed : dataIn("opening").seats.slice(0, Number(fields.get("count")));
  return { names, numbered: !listed.length, dealer: names.find((name) => name === fields.get("dealer")) ?? names[0] };
}

/** @param {Pairs} pairs */
export function drawSetup(pairs) {
  const fields = new URLSearchParams([...pairs, ["count", "4"], ["rules", "meetup"], ["pack", "french"]]);
  const { names, numbered, dealer } = people(fields);
  fields.set("dealer", dealer);
  find("#counts").hidden = !numbered;
  if (renamed(names)) find("#players .choices").replaceChildren(...names.map(choiceOf));
  for (const field of form.querySelectorAll("input")) fill(field, field.value === fields.get(field.name));
  fill(/** @type {HTMLInputElement} */ (find("#names")), fields.get("names") ?? "");
  for (const list of form.querySelectorAll("select")) {
    for (const option of list.options) option.selected = option.defaultSelected = option.value === (fields.get(list.name) ?? "");
  }
  complain("");
}

/** @param {string} name @param {number} place */
function choiceOf(name, place) {
  const label = blank("dealer");
  label.dataset.person = name;
  Object.assign(inputs("dealer", label)[0], { id: `dealer-${place}`, value: name });
  find(".count", label).textContent = String(place + 1);
  find("bdi", label).textContent = name;
  return label;
}

/** @param {string} text */
export function complain(text) {
  write(find("#names-error"), text);
  find("#names").setAttribute("aria-invalid", String(Boolean(text)));
}

/** @param {(pairs: Pairs) => void} changed @param {(table: import("./machine.js").Table) => void} started */
export function attachSetup(changed, started) {
  const read = () => /** @type {Pairs} */ ([...new FormData(form)]);
  form.addEventListener("input", () => changed(read()));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new URLSearchParams(read());
    const { names, dealer } = people(fields);
    try {
      started(startTable(names, dealer, readRules(fields).rules));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      find("#names").focus();
    }
  });
}
