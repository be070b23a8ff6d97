// @ts-check
// Draws the hands being entered.
import { score } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { shortNames } from "../../site/short-names.js";
import { byId } from "./page.js";
import { HAND_SIZE } from "./question.js";

// The hands stand in two rows at most. These are the widths of a name in two, three and four columns.
const NAME_WIDTHS = [20, 14, 10];

const list = byId("hands");
const blank = list.children[0].cloneNode(true);

/** @type {(target: EventTarget | null) => number} The place of the hand that an element is in, or -1. */
export const placeOf = (target) => [...list.children].findIndex((row) => row.contains(/** @type {Node} */ (target)));

/**
 * @param {import("./question.js").Hand[]} hands
 * @param {{active: number, rules: import("../../judge/index.js").Rules, typing: boolean,
 *   answer: import("../../judge/index.js").Explanation | null,
 *   keyboard: import("../keyboard.js").Keyboard}} scene
 */
export function drawHands(hands, { active, rules, typing, answer, keyboard }) {
  while (list.children.length < hands.length) list.append(blank.cloneNode(true));
  while (list.children.length > hands.length) list.lastElementChild?.remove();
  const columns = Math.max(2, Math.ceil(hands.length / 2));
  const names = shortNames(hands.map(({ name }) => name), NAME_WIDTHS[columns - 2]);
  list.dataset.columns = String(columns);
  hands.forEach((hand, place) => {
    const row = /** @type {HTMLElement} */ (list.children[place]);
    const [slots, field, error] = row.children;
    const [name, points, role, tiles, pays] = slots.children;
    const worth = hand.cards.length && !hand.error ? score(hand.cards, rules) : null;
    const whole = hand.cards.length === HAND_SIZE ? worth : null;
    const paying = Boolean(answer?.losers.includes(hand.player));

    if (answer && whole) row.dataset.points = String(whole.points);
    else delete row.dataset.points;
    row.toggleAttribute("data-pays", paying);
    slots.id = `slots-${hand.player}`;
    slots.setAttribute("aria-current", String(place === active));
    name.textContent = names[place];
    points.textContent = String(worth?.points ?? "");
    role.textContent = worth && (whole || worth.role !== "plain") ? worth.roleName : "";
    tiles.replaceChildren(...keyboard.tiles(hand.cards, whole?.counting));
    pays.toggleAttribute("hidden", !paying);
    error.id = `error-${hand.player}`;
    drawField(/** @type {HTMLInputElement} */ (field), hand, typing && field === document.activeElement);
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {import("./question.js").Hand} hand
 * @param {boolean} typing Half a word is no mistake, and the field must not move meanwhile.
 */
function drawField(field, hand, typing) {
  const error = typing ? "" : hand.error;
  field.id = `hand-${hand.player}`;
  field.setAttribute("aria-label", hand.name);
  field.setAttribute("aria-describedby", `error-${hand.player}`);
  field.setAttribute("aria-invalid", String(Boolean(error)));
  const note = byId(`error-${hand.player}`);
  if (note.textContent !== error) write(note, error);
  if (typing) return;
  field.parentElement?.classList.toggle("unread", Boolean(error));
  // After Back, WebKit puts a field back to its default, so the default is kept up too.
  field.value = field.defaultValue = hand.cards.join(" ") || hand.text;
}
