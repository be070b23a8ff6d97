// @ts-check
// Draws the hands on the table's screen: those being entered, or those of the last round.
import { person } from "../../judge/index.js";
import { handsOf, recordedRows, seatRows } from "../showdown/rows.js";
import { drawShowdown } from "../showdown/showdown.js";
import { find, outdated, say } from "./page.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("../../judge/index.js").Log} Log */

/** More seats than this stand two to a line while the card keys are up. */
const MOST_IN_ONE_COLUMN = 4;
const MOST_TALL_ROWS = 5;

const list = find("#hands");

/** Returns the last round, if it has hands and nothing has been entered since. @param {Log} log */
export function lastShowdown({ entries, steps }) {
  const step = steps.at(-1);
  const fresh = ["round", "redo"].includes(entries.at(-1)?.type ?? "");
  return fresh && step?.outcome && handsOf(step.event).size ? step : null;
}

/** Returns the round that has just been undone, if it has hands. @param {Log} log */
export function undoneRoundWithHands({ entries, undone }) {
  const round = entries[(undone.at(-1)?.number ?? 0) - 1];
  const fresh = entries.at(-1)?.type === "undo";
  return fresh && round?.type === "round" && handsOf(round).size ? round : null;
}

/**
 * @param {Game} game
 * @param {import("./draft.js").Draft} draft
 * @param {import("../../judge/index.js").Outcome | null} outcome
 * @param {string | undefined} active Whose hand the keys are entering, if they are up.
 */
export function drawEnteredHands(game, draft, outcome, active) {
  const rows = seatRows(game, draft.hands, outcome);
  if (active) {
    // Who deals next is not known until the last hand is in.
    for (const row of rows) row.deals = row.player === game.dealer ? "now" : "";
    const marks = { active: true, selected: draft.selected, note: say("tapFour") };
    Object.assign(rows[game.seats.indexOf(active)], marks);
  }
  const compact = Boolean(active) && rows.length > MOST_IN_ONE_COLUMN;
  list.classList.toggle("tall", !active && rows.length <= MOST_TALL_ROWS);
  drawShowdown(list, rows, game.rules, { compact, tappable: true });
  // With large text the page scrolls, and the next hand may be out of view.
  if (outdated(list, active)) list.querySelector(".active")?.scrollIntoView({ block: "nearest" });
}

/** @param {import("../../judge/index.js").Step} step @param {Game} game */
export function drawRecordedHands(step, game) {
  list.classList.toggle("tall", game.seats.length <= MOST_TALL_ROWS);
  drawShowdown(list, recordedRows(step, game), game.rules);
}

export const clearHands = () => list.replaceChildren();

/**
 * Marks each row as its player's seat, for a screen that has no room to draw the seats as well.
 * @param {Game} game @param {boolean} asSeats
 */
export function markRowsAsSeats(game, asSeats) {
  [...list.children].forEach((row, place) => {
    const { player, name, chips } = person(game, game.seats[place]);
    const marks = { player: name, chips: String(chips), deals: player === game.dealer ? "" : null };
    for (const [mark, value] of Object.entries(marks)) {
      if (asSeats && value !== null) row.setAttribute(`data-${mark}`, value);
      else row.removeAttribute(`data-${mark}`);
    }
  });
}
