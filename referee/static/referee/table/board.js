// @ts-check
// Draws the table as it stands: the heading, the seats, the centre and the news.
import { isOver, person } from "../../judge/index.js";
import { drawSeat } from "../../rules/seat.js";
import { write } from "../../site/phrases.js";
import { flyChips } from "./flying-chips.js";
import { drawLines, element, find, outdated, protectNames, say } from "./page.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {{title: string, lines: import("../../judge/index.js").Line[]}} News */
/** @typedef {Game["players"][0] & {deals: boolean, tappable: boolean, unsent: boolean}} Seat */

const CHIPS_IN_THE_HEAP = 3;

/**
 * @param {Game} game
 * @param {string} heading
 * @param {News} news
 * @param {{over?: boolean, tappable: string[], unsent?: string[]}} players Whose seats take a tap, and whose chips the server lacks.
 */
export function drawBoard(game, heading, news, { over = isOver(game), tappable, unsent = [] }) {
  const [felt, story] = [find(".oval"), find("#board .news")];
  find("#board").classList.toggle("over", over);
  find(".screen").classList.toggle("finished", over);
  if (outdated(find("#heading"), heading)) find("#heading").textContent = heading;
  if (outdated(felt, [game.seats, game.players, game.dealer, game.pot, over, tappable, unsent])) {
    protectNames(game.players.map(({ name }) => name));
    const seatOf = (/** @type {string} */ player) => ({ ...person(game, player), deals: player === game.dealer, tappable: tappable.includes(player), unsent: unsent.includes(player) });
    drawSeats(felt, over ? [] : game.seats.map(seatOf));
    find("#pot").textContent = String(game.pot);
    find(".heap").replaceChildren(...Array.from({ length: Math.min(game.pot, CHIPS_IN_THE_HEAP) }, () => element("i", "", "chip")));
    flyChips();
  }
  if (outdated(story, news)) {
    write(find("h2", story), news.title);
    drawLines(find(".lines", story), news.lines);
    find("#announcer").textContent = [news.title, ...news.lines.map(({ text }) => text)].join(" ");
  }
}

/** Down the left and up the right is anticlockwise (P1). @param {HTMLElement} felt @param {Seat[]} seats */
function drawSeats(felt, seats) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const [left, right] = felt.querySelectorAll(".side");
  drawSide(left, seats.splice(0, Math.ceil(seats.length / 2)));
  drawSide(right, seats);
  if (!focused.isConnected) [...felt.querySelectorAll("input")].find(({ name, value }) => name === focused.name && value === focused.value)?.focus();
}

/** A round changes two or three seats, and only those are drawn again. @param {Element} side @param {Seat[]} seats */
function drawSide(side, seats) {
  for (const extra of [...side.children].slice(seats.length)) extra.remove();
  seats.forEach((seat, at) => {
    const old = side.children[at] ?? side.appendChild(document.createElement("li"));
    if (!outdated(old, seat)) return;
    old.replaceWith(seatElement(seat));
    outdated(side.children[at], seat);
  });
}

/** @param {Seat} facts */
function seatElement({ player, name, chips, left, deals, tappable, unsent }) {
  const seat = drawSeat(find("#blank-seat"), { name, chips, left, deals });
  seat.classList.toggle("unsent", unsent);
  for (const box of seat.querySelectorAll("input")) {
    box.value = player;
    box.setAttribute("aria-label", `${name}: ${say(box.name === "loser" ? "lost" : "declared")}`);
    if (!tappable) box.remove();
  }
  return seat;
}
