// @ts-check
// Draws a card as its rank and suit. The marks come from the page, so no network is needed.
import { cardName } from "../judge/index.js";

const drawings = /** @type {HTMLTemplateElement} */ (document.querySelector("[data-marks]")).content.querySelectorAll("svg");
const marks = new Map([...drawings].map((drawing) => [drawing.dataset.mark, document.importNode(drawing, true)]));

/** @type {(card: string, pack: string) => Node | string} */
export const suitMark = (card, pack) => marks.get(`${pack}-${card[1]}`)?.cloneNode(true) ?? "";

/** With no card, an empty place. @param {string | undefined} card @param {string} pack @param {readonly string[]} counting */
export function tile(card, pack, counting = []) {
  const drawn = Object.assign(document.createElement("span"), { className: "tile", translate: false });
  if (!card) return drawn;
  drawn.classList.add(`${pack}-${card[1]}`);
  if (counting.length) drawn.classList.add(counting.includes(card) ? "lifted" : "spare");
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", cardName(card, pack));
  drawn.append(card[0], suitMark(card, pack));
  return drawn;
}
