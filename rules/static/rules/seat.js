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
 * @param {Seat} facts
 */
export function drawSeat(template, facts) {
  const seat = clonePart(template, ".seat");
  const name = /** @type {HTMLElement} */ (seat.querySelector(".seat-name"));
  const width = [...facts.name].reduce((sum, letter) => sum + (letter >= FIRST_WIDE_LETTER ? 2 : 1), 0);
  seat.dataset.player = name.textContent = facts.name;
  name.classList.toggle("long", width > LETTERS_IN_A_LINE);
  if (facts.mood) seat.classList.add(facts.mood);
  drawChipsAndBadge(seat, template, facts);
  return seat;
}

/**
 * @param {HTMLElement} seat @param {HTMLTemplateElement} template @param {Seat} facts
 */
function drawChipsAndBadge(seat, template, { chips, deals = false, left = false }) {
  seat.dataset.chips = String(chips);
  seat.toggleAttribute("data-deals", deals);
  seat.classList.toggle("gone", chips === 0);
  const row = clonePart(template, chips ? ".seat-chips" : ".seat-fate");
  if (chips) drawChips(row, chips);
  else row.textContent = row.dataset[left ? "left" : "out"] ?? "";
  for (const old of seat.querySelectorAll(".seat-chips, .seat-fate, .seat-badges")) old.remove();
  seat.querySelector(".seat-name")?.after(row, ...(deals ? [clonePart(template, ".seat-badges")] : []));
}

/** @param {HTMLTemplateElement} template @param {string} part */
const clonePart = (template, part) => document.importNode(/** @type {HTMLElement} */ (template.content.querySelector(part)), true);

/** @param {HTMLElement} row @param {number} count */
function drawChips(row, count) {
  const words = row.dataset[count === 1 ? "one" : "many"] ?? "";
  row.setAttribute("aria-label", words.replace("{count}", String(count)));
  const heaped = count > CHIPS_IN_A_ROW;
  row.append(...Array.from({ length: heaped ? 1 : count }, () => Object.assign(document.createElement("i"), { className: "chip" })));
  if (heaped) row.append(Object.assign(document.createElement("b"), { textContent: `× ${count}` }));
}
