// @ts-check
// Draws a showdown: a row for each player, with their cards, points, role and chips.
// The table, its watchers, the history, the checker and the verdict all use it.
import { say } from "../../judge/book.js";
import { HAND_SIZE, score } from "../../judge/index.js";
import { make } from "../../site/elements.js";
import { shortNames } from "../../site/short-names.js";
import { tile } from "../tiles.js";

/** @typedef {import("../../judge/index.js").Rules} Rules */
/**
 * @typedef {object} Row
 * @property {string} player
 * @property {string} name
 * @property {string[] | null} cards None to four cards, or null for someone who holds no hand.
 * @property {string} [note] Shown in place of the points and role while there are no cards.
 * @property {number} [chips] Before the round. Leave it out where there is no game.
 * @property {number} [chipsAfter]
 * @property {boolean} [pays]
 * @property {boolean} [declared]
 * @property {"" | "now" | "next"} [deals]
 * @property {string} [selected] The card that the next one replaces.
 * @property {boolean} [active] The next card goes into this hand.
 */

/** How many columns of text a name may take. A kanji takes two. */
const NAME_WIDTHS = { roomy: 24, narrow: 16, compact: 9 };

/** The facts that each row was last drawn from. @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws the rows into a list, and leaves those that have not changed as they are.
 * @param {HTMLElement} list An `ol`.
 * @param {Row[]} rows
 * @param {Rules} rules
 * @param {object} [options]
 * @param {boolean} [options.compact] Two rows share a line, to leave room for the card keys.
 * @param {boolean} [options.tappable] Each hand is a button; see `tappedPlayer`.
 */
export function drawShowdown(list, rows, rules, { compact = false, tappable = false } = {}) {
  const roomy = innerWidth >= 900 ? "roomy" : "narrow";
  const names = rows.map((row) => row.name);
  const short = shortNames(names, NAME_WIDTHS[compact && roomy === "narrow" ? "compact" : roomy]);
  list.classList.add("showdown");
  list.classList.toggle("compact", compact);
  list.style.setProperty("--lines", String(compact ? Math.ceil(rows.length / 2) : rows.length));
  for (const extra of [...list.children].slice(rows.length)) extra.remove();
  rows.forEach((row, place) => {
    const item = /** @type {HTMLElement} */ (list.children[place] ?? list.appendChild(make("li")));
    const facts = JSON.stringify([row, short[place], rules]);
    if (drawnFrom.get(item) !== facts) drawRow(item, row, short[place], rules);
    drawnFrom.set(item, facts);
    drawButton(item, tappable && row.cards ? row : null);
  });
}

/** Returns the player whose row a click was on, if the row is tappable. @param {Event} event */
export function tappedPlayer(event) {
  const button = /** @type {Element} */ (event.target).closest(".showdown > li > button");
  return button?.getAttribute("value") ?? null;
}

/** Returns which of a row's cards a click was over, from 0, or -1. @param {MouseEvent} event */
export function tappedPlace({ target, clientX, detail }) {
  const tiles = /** @type {Element} */ (target).closest("li")?.querySelectorAll(".tile") ?? [];
  const boxes = [...tiles].map((card) => card.getBoundingClientRect());
  // A key press has no position.
  return detail
    ? boxes.findIndex(({ left, right }) => left - 2 <= clientX && clientX <= right + 2)
    : -1;
}

/** @param {HTMLElement} item @param {Row} row @param {string} shortName @param {Rules} rules */
function drawRow(item, row, shortName, rules) {
  const { cards } = row;
  const scored = cards?.length ? score(cards, rules) : null;
  const finished = cards?.length === HAND_SIZE;
  const states = { pays: row.pays, declared: row.declared, active: row.active, absent: !cards };
  for (const [name, on] of Object.entries(states)) item.classList.toggle(name, Boolean(on));
  if (cards) item.dataset.hand = cards.join(" ");
  else delete item.dataset.hand;

  for (const old of item.querySelectorAll(":scope > :not(button)")) old.remove();
  item.prepend(
    holderPart(row, shortName),
    cards ? cardsPart(cards, rules, finished ? scored?.counting : []) : "",
    scored
      ? worthPart(scored, finished, row)
      : make("span", "worth", [make("small", "", [row.note])]),
    stakePart(row),
  );
  const place = cards?.indexOf(row.selected ?? "") ?? -1;
  item.querySelectorAll(".tile")[place]?.classList.add("selected");
}

/** @param {Row} row @param {string} shortName */
function holderPart({ name, deals }, shortName) {
  const label = make("bdi", "", [shortName]);
  label.translate = false;
  if (shortName !== name) {
    // A screen reader says the whole name.
    label.setAttribute("role", "img");
    label.setAttribute("aria-label", name);
    label.title = name;
  }
  return make("span", "holder", [label, deals && make("span", "deals", [say(`deals ${deals}`)])]);
}

/** @param {string[]} cards @param {Rules} rules @param {string[]} [counting] */
function cardsPart(cards, rules, counting) {
  const tiles = Array.from({ length: HAND_SIZE }, (_, at) => tile(cards[at], rules.pack, counting));
  return make("span", "hand tiles", tiles);
}

/**
 * The points and the role. An unfinished hand shows only its points so far.
 * @param {import("../../judge/index.js").Score} scored @param {boolean} finished @param {Row} row
 */
function worthPart(scored, finished, { pays }) {
  const points = make("b", "points", [String(scored.points)]);
  if (!finished) return make("span", "worth unfinished", [points]);
  const role = make("span", "role", [scored.roleName]);
  points.dataset.points = String(scored.points);
  points.toggleAttribute("data-pays", Boolean(pays));
  role.dataset.role = scored.role;
  return make("span", "worth", [points, " ", role]);
}

/** The chips as "4 → 3", and what happens to the player. @param {Row} row */
function stakePart({ chips, chipsAfter, pays, declared }) {
  const fate = chipsAfter === 0 ? "out" : pays ? "pays" : declared ? "declared" : "";
  const badge =
    fate && make("span", `badge ${declared ? "gold" : "paying"}`, [say(`badge ${fate}`)]);
  if (!chips) return make("span", "stake", [badge]);

  const count = make("span", "count", [make("i", "chip"), make("span", "before", [String(chips)])]);
  count.classList.toggle("long", chipsAfter !== undefined && Math.max(chips, chipsAfter) > 9);
  count.setAttribute("role", "img");
  count.setAttribute("aria-label", say(chips === 1 ? "chip" : "chips", { count: chips }));
  if (chipsAfter !== undefined) {
    count.append(make("span", "before", [" → "]), make("b", "", [String(chipsAfter)]));
    count.classList.toggle("same", chipsAfter === chips);
    count.dataset.chipsAfter = String(chipsAfter);
    count.setAttribute("aria-label", say("chips change", { before: chips, after: chipsAfter }));
  }
  return make("span", "stake", [count, badge]);
}

/** The button stays when a row is drawn again, so it keeps the focus.
 * @param {HTMLElement} item @param {Row | null} row */
function drawButton(item, row) {
  const old = item.querySelector("button");
  if (!row) return old?.remove();
  const button = old ?? item.appendChild(document.createElement("button"));
  Object.assign(button, { type: "button", className: "covering", value: row.player });
  button.setAttribute("aria-label", say("hand of", { name: row.name }));
  button.setAttribute("aria-current", String(Boolean(row.active)));
}
