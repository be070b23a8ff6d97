// @ts-check
// Draws the checker's hands: the rows of the showdown, and a field to type each one in.
import { say } from "../../judge/book.js";
import { HAND_SIZE, score } from "../../judge/index.js";
import { find, make } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { drawShowdown } from "../showdown/showdown.js";

/** @typedef {import("./question.js").Hand} Hand */

const list = find("#hands");
const fields = find("#fields");
const blankField = fields.children[0].cloneNode(true);

/**
 * @param {Hand[]} hands
 * @param {object} scene
 * @param {import("../../judge/index.js").Rules} scene.rules
 * @param {number | null} scene.active The place that the next card goes to.
 * @param {import("../verdict/telling.js").Telling | null} scene.verdict
 * @param {boolean} scene.compact
 */
export function drawHands(hands, { rules, active, verdict, compact }) {
  const rows = hands.map(({ player, name, cards, error }, place) => {
    const judged = verdict?.rows.find((row) => row.player === player);
    return {
      player,
      name,
      cards: error ? [] : cards,
      note: say("no hand"),
      pays: judged?.pays,
      declared: judged?.declared,
      active: place === active,
    };
  });
  drawShowdown(list, rows, rules, { compact, tappable: true });
  for (const [place, { cards }] of rows.entries()) {
    const holder = find(".holder", list.children[place]);
    // A row that has not changed is not drawn again, and still has its sum.
    if (cards.length < HAND_SIZE || holder.querySelector(".working")) continue;
    holder.append(make("small", "working", [score(cards, rules).working]));
  }
}

/**
 * @param {Hand[]} hands
 * @param {boolean} typing Half a word is no mistake, so the field in use is left alone.
 */
export function drawFields(hands, typing) {
  while (fields.children.length < hands.length) fields.append(blankField.cloneNode(true));
  while (fields.children.length > hands.length) fields.lastElementChild?.remove();
  for (const [place, hand] of hands.entries()) {
    const item = fields.children[place];
    const field = /** @type {HTMLInputElement} */ (find("input", item));
    const note = find(".error", item);
    const inUse = typing && field === document.activeElement;
    const error = inUse ? "" : hand.error;

    find("bdi", item).textContent = hand.name;
    field.id = `hand-${hand.player}`;
    note.id = `error-${hand.player}`;
    field.setAttribute("aria-describedby", note.id);
    field.setAttribute("aria-invalid", String(Boolean(error)));
    if (note.textContent !== error) write(note, error);
    if (inUse) continue;
    item.classList.toggle("unread", Boolean(error));
    // After Back, WebKit puts a field back to its default, so the default is kept up too.
    field.value = field.defaultValue = hand.cards.join(" ") || hand.text;
  }
}

/**
 * Returns the place of the hand that a field is for.
 * @param {EventTarget | null} field
 */
export function placeOf(field) {
  return [...fields.children].findIndex((item) => item.contains(/** @type {Node} */ (field)));
}
