// @ts-check
// The draw for the deal (S2), entered on the phone. forms/dealer.py does the same for a plain form.
import { listed } from "../../judge/index.js";
import { element, find, say } from "./page.js";
import { Unfinished } from "./round.js";
import { view } from "./sheets.js";

/** @typedef {[player: string, name: string][]} Players */

/** Who draws in each turn, and lastly who is left. The form lists the ranks strongest first.
 * @param {HTMLFormElement} form @param {URLSearchParams} fields @param {Players} players */
function turnsOf(form, fields, players) {
  const ranks = [.../** @type {HTMLSelectElement} */ (find("select", form)).options].map(({ value }) => value);
  const turns = [players];
  for (let drawing = players; drawing.length > 1; turns.push(drawing)) {
    const drawn = drawing.map(([player]) => ranks.indexOf(fields.get(`draw-${turns.length - 1}-${player}`) ?? ""));
    if (drawn.includes(0)) break;
    drawing = drawing.filter((_, at) => drawn[at] === Math.min(...drawn));
  }
  return turns;
}

/** @type {(form: HTMLFormElement) => URLSearchParams} */
const fieldsOf = (form) => new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));

/** @type {(turns: Players[]) => [string, Record<string, string>]} The sentence that says how the draw stands. */
function progress(turns) {
  const names = turns[turns.length - 1].map(([, name]) => name);
  return turns.length === 1 ? ["draw", {}] : names.length > 1 ? ["drawAgain", { names: listed(names) }] : ["drewBest", { name: names[0] }];
}

/** @param {HTMLFormElement} form @param {Players} players */
export function attachDraw(form, players) {
  const [box, model] = [find(".draws", form), find(".draws fieldset", form)];
  /** @param {URLSearchParams} fields */
  function draw(fields) {
    const turns = turnsOf(form, fields, players);
    const focused = document.activeElement?.getAttribute("name");
    for (const old of box.querySelectorAll("fieldset")) old.remove();
    box.prepend(...turns.filter((drawing) => drawing.length > 1).map((drawing, turn) => {
      const group = /** @type {HTMLElement} */ (model.cloneNode(true));
      group.replaceChildren(element("legend", say(turn ? "drawnAgain" : "drawn")), ...drawing.map(([player, name]) => {
        const label = /** @type {HTMLElement} */ (find("label", model).cloneNode(true));
        const field = `draw-${turn}-${player}`;
        find("bdi", label).textContent = name;
        Object.assign(find("select", label), { name: field, value: fields.get(field) ?? "" }).removeAttribute("id");
        return label;
      }));
      return group;
    }));
    [...box.querySelectorAll("select")].find(({ name }) => name === focused)?.focus();
    find(".notice", box).replaceChildren(element("span", say(...progress(turns))));
    find(".notice", box).classList.toggle("good", turns[turns.length - 1].length === 1);
  }
  box.addEventListener("change", () => draw(fieldsOf(form)));
  draw(new URLSearchParams(view().fields));
}

/** Throws `Unfinished` while a draw has no winner. @param {HTMLFormElement} form @param {Players} players */
export function dealerIn(form, players) {
  const fields = fieldsOf(form);
  if (!find("#dealer-draw:checked", form)) return fields.get("dealer") ?? "";
  const turns = turnsOf(form, fields, players);
  const [[dealer], ...rivals] = turns[turns.length - 1];
  if (rivals.length) throw new Unfinished(...progress(turns));
  return dealer;
}
