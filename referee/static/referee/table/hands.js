// @ts-check
// Draws each player's hand, with its points so far.
import { nameOf, playing, score } from "../../judge/index.js";
import { shortNames } from "../../site/short-names.js";
import { tile } from "../tiles.js";
import { cardsOf, current, HAND_SIZE, unread } from "./draft.js";
import { blank, fill, find, outdated, say } from "./page.js";

/** @typedef {import("./round.js").Game} Game */

/** How many columns of text a name has beside its points, by the number of hands in a row. */
const NAME_WIDTHS = [0, 0, 10, 14, 9];

/** A hand's four places, filled or not. @param {string[]} cards @param {string} pack @param {string[]} [counting] */
export const tilesOf = (cards, pack, counting) => Array.from({ length: HAND_SIZE }, (_, at) => tile(cards[at], pack, counting));

/** @param {Game} game @param {import("./draft.js").Draft} draft @param {string[]} losers @param {import("../keyboard.js").Keyboard} keyboard */
export function drawHands(game, draft, losers, keyboard) {
  const [players, box, { rules }] = [playing(game), find(".hands"), game];
  const names = players.map((player) => nameOf(game, player));
  keyboard.usePack(rules.pack);
  if (outdated(box, [rules, players, names])) {
    const columns = Math.max(2, Math.ceil(players.length / 2));
    const short = shortNames(names, NAME_WIDTHS[columns]);
    box.replaceChildren(...players.map((player, place) => handOf(player, names[place], short[place], place + 1)));
    box.dataset.columns = String(columns);
  }
  const [active, typedIn] = [current(draft, players), document.activeElement?.closest(".typed")?.parentElement];
  players.forEach((player, place) => {
    const row = /** @type {HTMLElement} */ (box.children[place]);
    const [text, typing] = [draft.hands.get(player) ?? "", row === typedIn];
    if (!outdated(row, [text, typing, player === active, draft.safe, losers.includes(player)])) return;
    const cards = cardsOf(draft, player).slice(0, HAND_SIZE);
    const safe = draft.safe && !cards.length;
    fill(find("input", row), text);
    find(".error", row).textContent = "";
    // A field must not jump about while it is being typed in.
    if (!typing) row.classList.toggle("unread", unread(draft, player));
    row.classList.toggle("safe", safe);
    row.classList.toggle("pays", losers.includes(player));
    row.dataset.hand = cards.join(" ");
    find(".slots", row).setAttribute("aria-current", String(player === active));
    find(".points", row).textContent = cards.length ? String(score(cards, rules).points) : safe ? say("safe") : "";
    find(".hand", row).replaceChildren(...tilesOf(cards, rules.pack));
  });
  keyboard.show(players.flatMap((player) => cardsOf(draft, player)), cardsOf(draft, active));
}

/** @param {string} player @param {string} name @param {string} short @param {number} number */
function handOf(player, name, short, number) {
  const row = blank("hand");
  find(".slots bdi", row).textContent = short;
  // A screen reader says the whole name.
  if (short !== name) for (const [key, value] of [["role", "img"], ["aria-label", name]]) find(".slots bdi", row).setAttribute(key, value);
  find(".typed bdi", row).textContent = name;
  find(".slots", row).id = `slots-${number}`;
  find(".points", row).id = `note-${number}`;
  find(".error", row).id = `error-${number}`;
  Object.assign(find("input", row), { id: `hand-${number}`, name: `hand:${player}` }).setAttribute("aria-describedby", `error-${number}`);
  return row;
}
