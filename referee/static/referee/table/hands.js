// @ts-check
// Each player's hand, with its points so far.
import { person, playing, score } from "../../judge/index.js";
import { cardsOf, current, HAND_SIZE, unread } from "./draft.js";
import { blank, changes, element, fill, find, part, say, set } from "./page.js";

/** @typedef {import("./round.js").Game} Game */
/** @typedef {import("../keyboard.js").Keyboard} Keyboard */

// Names that begin alike differ at the end, so a name that does not fit gives way in the middle.
const ENDING = 2;
const regrouped = changes();
/** What each hand shows. A tap changes one or two, and the rest are left alone. @type {WeakMap<Element, string>} */
const looks = new WeakMap();

/** @param {Game} game @param {import("./draft.js").Draft} draft @param {string[]} losers @param {Keyboard} keyboard */
export function drawHands(game, draft, losers, keyboard) {
  const [players, box] = [playing(game), part(".hands")];
  keyboard.usePack(game.rules.pack);
  if (regrouped([game.rules, players.map((player) => [player, person(game, player).name])])) {
    box.replaceChildren(...players.map((player, place) => handOf(player, person(game, player).name, place + 1)));
    box.dataset.columns = String(Math.max(2, Math.ceil(players.length / 2)));
  }
  const [active, typedIn] = [current(draft, players), document.activeElement?.closest(".typed")?.parentElement];
  players.forEach((player, place) => {
    const row = /** @type {HTMLElement} */ (box.children[place]);
    const [text, typing] = [draft.hands.get(player) ?? "", row === typedIn];
    const look = [text, typing, player === active, draft.safe, losers.includes(player)].join();
    if (looks.get(row) === look) return;
    looks.set(row, look);
    const cards = cardsOf(draft, player).slice(0, HAND_SIZE);
    const safe = draft.safe && !cards.length;
    fill(find("input", row), text);
    set(find(".error", row), { textContent: "" });
    // A field must not jump about while it is being typed in.
    if (!typing) row.classList.toggle("unread", unread(draft, player));
    row.classList.toggle("safe", safe);
    row.classList.toggle("pays", losers.includes(player));
    set(row.dataset, { hand: cards.join(" ") });
    set(find(".slots", row), { ariaCurrent: String(player === active) });
    set(find(".points", row), { textContent: cards.length ? String(score(cards, game.rules).points) : safe ? say("safe") : "" });
    drawTiles(find(".hand", row), cards, keyboard);
  });
  keyboard.show(players.flatMap((player) => cardsOf(draft, player)), cardsOf(draft, active));
}

/** A tile is slow to make, so those that are right already stay.
 * @param {HTMLElement} hand @param {string[]} cards @param {Keyboard} keyboard */
export function drawTiles(hand, cards, keyboard) {
  if (!hand.children.length) hand.append(...keyboard.tiles([]));
  [...hand.children].forEach((tile, place) => {
    const card = cards[place];
    if (tile.ariaLabel !== (card ? keyboard.name(card) : null)) tile.replaceWith(keyboard.tile(card));
  });
}

/** @param {string} player @param {string} name @param {number} number */
function handOf(player, name, number) {
  const row = blank("hand");
  const letters = name.match(/.[\p{M}\u200d]*/gsu) ?? [];
  const pieces = [letters.slice(0, -ENDING), letters.slice(-ENDING)];
  find(".slots bdi", row).append(...pieces.map((piece) => Object.assign(element("span", ""), { textContent: piece.join("") })));
  // Or a screen reader would say the two parts as two words.
  Object.assign(find(".slots bdi", row), { role: "img", ariaLabel: name });
  find(".typed bdi", row).textContent = name;
  find(".slots", row).id = `slots-${number}`;
  find(".points", row).id = `note-${number}`;
  find(".error", row).id = `error-${number}`;
  Object.assign(find("input", row), { id: `hand-${number}`, name: `hand:${player}` }).setAttribute("aria-describedby", `error-${number}`);
  return row;
}
