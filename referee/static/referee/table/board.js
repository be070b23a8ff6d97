// @ts-check
// Draws the table as it stands: the heading, the seats, the centre and the news.
import { same } from "../../judge/events.js";
import { isOver, person } from "../../judge/index.js";
import { drawSeat, drawChipsAndBadge } from "../../rules/seat.js";
import { write } from "../../site/phrases.js";
import { flyChips } from "./flying-chips.js";
import { afterPaint, drawLines, element, find, outdated, protectNames, say } from "./page.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {{title: string, lines: import("../../judge/index.js").Line[]}} News */
/** @typedef {Game["players"][0] & {deals: boolean, tappable: boolean, unsent: boolean}} Seat */

const CHIPS_IN_THE_HEAP = 3;

/** What each seat was last drawn from. @type {WeakMap<Element, Seat>} */
const drawn = new WeakMap();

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
    const [heap, length] = [find(".heap"), Math.min(game.pot, CHIPS_IN_THE_HEAP)];
    if (outdated(heap, length)) heap.replaceChildren(...Array.from({ length }, () => element("i", "", "chip")));
    afterPaint(flyChips);
  }
  if (outdated(story, news)) {
    write(find("h2", story), news.title);
    drawLines(find(".lines", story), news.lines);
    afterPaint(() => (find("#announcer").textContent = [news.title, ...news.lines.map(({ text }) => text)].join(" ")));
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

/** A round changes the chips or the badge of two or three seats, and only those are drawn again. @param {Element} side @param {Seat[]} seats */
function drawSide(side, seats) {
  for (const extra of [...side.children].slice(seats.length)) extra.remove();
  seats.forEach((facts, at) => {
    const old = side.children[at] ?? side.appendChild(document.createElement("li"));
    const was = drawn.get(old);
    if (same(was, facts)) return;
    // A seat that cannot be tapped loses its checkboxes, so it is rebuilt when it can be tapped again.
    const reusable = was?.player === facts.player && was.name === facts.name && (was.tappable || !facts.tappable);
    const seat = reusable ? /** @type {HTMLElement} */ (old) : seatElement(facts);
    if (reusable) drawChipsAndBadge(seat, find("#blank-seat"), facts);
    else old.replaceWith(seat);
    if (!facts.tappable) for (const box of seat.querySelectorAll("input")) box.remove();
    seat.classList.toggle("unsent", facts.unsent);
    drawn.set(seat, facts);
  });
}

/** @param {Seat} facts */
function seatElement(facts) {
  const { player, name } = facts;
  const seat = drawSeat(find("#blank-seat"), facts);
  for (const box of seat.querySelectorAll("input")) {
    box.value = player;
    box.setAttribute("aria-label", `${name}: ${say(box.name === "loser" ? "lost" : "declared")}`);
  }
  return seat;
}
