// @ts-check
// Fills a {% blank_seat %} so that it matches the seat that the server draws.
const CHIPS_IN_A_ROW = 5;
const LETTERS_IN_A_LINE = 14;
const FIRST_WIDE_LETTER = "\u2e80";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} chips
 * @property {boolean} [deals]
 * @property {boolean} [left]
 * @property {"" | "active" | "loses" | "wins"} [mood]
 */

/**
 * @param {HTMLTemplateElement} template
 * @param {Seat} seat
 */
export function drawSeat(template, { name, chips, deals = false, left = false, mood = "" }) {
  const seat = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
  const find = (/** @type {string} */ part) => /** @type {HTMLElement} */ (seat.querySelector(`.seat-${part}`));
  Object.assign(seat.dataset, { player: name, chips });
  seat.toggleAttribute("data-deals", deals);
  if (mood) seat.classList.add(mood);
  seat.classList.toggle("gone", chips === 0);

  const width = [...name].reduce((sum, letter) => sum + (letter >= FIRST_WIDE_LETTER ? 2 : 1), 0);
  find("name").textContent = name;
  find("name").classList.toggle("long", width > LETTERS_IN_A_LINE);

  if (chips) drawChips(find("chips"), chips);
  else find("fate").textContent = find("fate").dataset[left ? "left" : "out"] ?? "";
  find(chips ? "fate" : "chips").remove();
  if (!deals) find("badges").remove();
  return seat;
}

/** @param {HTMLElement} row @param {number} count */
function drawChips(row, count) {
  const words = row.dataset[count === 1 ? "one" : "many"] ?? "";
  row.setAttribute("aria-label", words.replace("{count}", String(count)));
  const heaped = count > CHIPS_IN_A_ROW;
  row.append(...Array.from({ length: heaped ? 1 : count }, () => Object.assign(document.createElement("i"), { className: "chip" })));
  if (heaped) row.append(Object.assign(document.createElement("b"), { textContent: `× ${count}` }));
}
