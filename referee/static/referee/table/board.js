// @ts-check
// Draws the felt: the seats with their chips, and the centre.
import { nameOf, person } from "../../judge/index.js";
import { drawSeat } from "../../rules/seat.js";
import { flyChips } from "./flying-chips.js";
import { placesOf } from "./going-out.js";
import { afterPaint, element, find, outdated, say } from "./page.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/**
 * @typedef {object} Seat
 * @property {string} player
 * @property {string} name
 * @property {number} chips
 * @property {boolean} left
 * @property {boolean} deals
 * @property {boolean} tappable
 * @property {boolean} [unsent] The server does not have these chips.
 * @property {string} [fate] Said in place of "Out".
 */

const CHIPS_IN_THE_HEAP = 3;

/** @param {Game} game @param {string[]} tappable @param {string[]} unsent @returns {Seat[]} */
export function seatsOf(game, tappable, unsent) {
  return game.seats.map((player) => {
    const { name, chips, left } = person(game, player);
    const marks = { tappable: tappable.includes(player), unsent: unsent.includes(player) };
    return { player, name, chips, left, deals: player === game.dealer, ...marks };
  });
}

/**
 * Returns the seats of a table that enters only who goes out.
 * @param {Game} game
 * @param {string[][]} order
 * @param {string[]} wentHome They are no longer in the game, but can be placed if they played.
 * @returns {Seat[]}
 */
export function seatsGoingOut(game, order, wentHome) {
  const places = placesOf(order, game, wentHome);
  const players = new Set([...game.seats, ...wentHome, ...order.flat()]);
  return [...players].map((player) => {
    const { chips = 0, left = false } = person(game, player) ?? {};
    const outsider = !person(game, player) || (!chips && wentHome.includes(player));
    const seat = { player, name: nameOf(game, player), chips, left, deals: false };
    if (places.has(player)) {
      return {
        ...seat,
        chips: 0,
        tappable: true,
        fate: say("outPlace", { place: places.get(player) }),
      };
    }
    return { ...seat, tappable: outsider || chips > 0, fate: outsider ? say("goneHome") : "" };
  });
}

/** @param {Seat[]} seats @param {number} pot */
export function drawFelt(seats, pot) {
  const felt = find(".oval");
  if (!outdated(felt, [seats, pot])) return;
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const [left, right] = felt.querySelectorAll(".side");
  // Down the left and up the right is anticlockwise (P1).
  const half = Math.ceil(seats.length / 2);
  drawSide(left, seats.slice(0, half));
  drawSide(right, seats.slice(half));
  if (!focused.isConnected) {
    const boxes = [...felt.querySelectorAll("input")];
    boxes.find(({ name, value }) => name === focused.name && value === focused.value)?.focus();
  }
  find("#pot").textContent = String(pot);
  const length = Math.min(pot, CHIPS_IN_THE_HEAP);
  find(".heap").replaceChildren(...Array.from({ length }, () => element("i", "", "chip")));
  afterPaint(flyChips);
}

/** Only the seats that have changed are drawn again. @param {Element} side @param {Seat[]} seats */
function drawSide(side, seats) {
  for (const extra of [...side.children].slice(seats.length)) extra.remove();
  seats.forEach((facts, place) => {
    const old = side.children[place] ?? side.appendChild(document.createElement("li"));
    if (!outdated(old, facts)) return;
    const seat = seatElement(facts);
    outdated(seat, facts);
    old.replaceWith(seat);
  });
}

/** @param {Seat} facts */
function seatElement(facts) {
  const seat = drawSeat(find("#blank-seat"), facts);
  seat.classList.toggle("unsent", Boolean(facts.unsent));
  if (facts.fate) find(".seat-fate", seat).textContent = facts.fate;
  for (const box of seat.querySelectorAll("input")) {
    const meaning = box.name === "declarer" ? "declared" : "lost";
    box.value = facts.player;
    box.setAttribute("aria-label", `${facts.name}: ${say(meaning)}`);
    if (!facts.tappable) box.remove();
  }
  return seat;
}
