// @ts-check
// The seats round the felt, and the chips in its centre.
import { isOver, person } from "../../judge/index.js";
import { drawSeat, updateSeat } from "../../rules/seat.js";
import { changes, element, fill, find, part, say, set } from "./page.js";

/** @typedef {import("./round.js").Game} Game */

const CHIPS_IN_THE_HEAP = 3;
const moved = changes();
/** Whose each seat is, and whether they are in. While that holds, it is not made anew. @type {WeakMap<Element, string>} */
const looks = new WeakMap();
const [template, sides] = [/** @type {HTMLTemplateElement} */ (find("#blank-seat")), document.querySelectorAll(".side")];
/** @type {HTMLInputElement[]} */
let boxes = [];

/** @param {Game} game @param {import("./draft.js").Draft} draft */
export function drawSeats(game, draft) {
  if (moved(game)) layOut(game);
  for (const box of boxes) fill(box, box.name === "loser" ? draft.losers.includes(box.value) : draft.declarer === box.value);
}

/** Down the left and up the right is anticlockwise (P1). @param {Game} game */
function layOut(game) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const players = isOver(game) ? [] : game.seats;
  const half = Math.ceil(players.length / 2);
  [players.slice(0, half), players.slice(half)].forEach((row, at) => {
    const side = sides[at];
    while (side.children.length > row.length) side.lastElementChild?.remove();
    row.forEach((player, place) => {
      const { name, chips, left } = person(game, player);
      const [old, look] = [/** @type {HTMLElement} */ (side.children[place]), JSON.stringify([player, name, chips > 0, left])];
      if (looks.get(old) === look) return updateSeat(template, old, { chips, deals: player === game.dealer });
      const seat = seatOf(game, player);
      looks.set(seat, look);
      if (old) old.replaceWith(seat);
      else side.append(seat);
    });
  });
  boxes = [...part(".oval").querySelectorAll("input")];
  if (!focused.isConnected) boxes.find(({ name, value }) => name === focused.name && value === focused.value)?.focus();
  set(part("#pot"), { textContent: String(game.pot) });
  const [heap, length] = [part(".heap"), Math.min(game.pot, CHIPS_IN_THE_HEAP)];
  if (heap.children.length !== length) heap.replaceChildren(...Array.from({ length }, () => element("i", "", "chip")));
}

/** @param {Game} game @param {string} player */
function seatOf(game, player) {
  const { name, chips, left } = person(game, player);
  const seat = drawSeat(template, { name, chips, left, deals: player === game.dealer });
  for (const box of seat.querySelectorAll("input")) {
    box.value = player;
    box.setAttribute("aria-label", `${name}: ${say(box.name === "loser" ? "lost" : "declared")}`);
    if (!chips) box.remove();
  }
  return seat;
}

/** Marks the seats whose chips the server does not have yet. @param {Game} game @param {Game} saved */
export function markUnsent(game, saved) {
  [...sides[0].children, ...sides[1].children].forEach((seat, place) => {
    const player = game.seats[place];
    seat.classList.toggle("unsent", person(game, player).chips !== person(saved, player)?.chips);
  });
}
