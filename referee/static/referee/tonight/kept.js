// @ts-check
// The pocket edition's games in localStorage: one key for each, and a list of their ids.
// Each is kept as its record, which any later edition can read. Only the host deletes one.
import { load, save } from "../../site/storage.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} record
 * @property {string} evening Its date. Blank for a game from version 1.1.0, which kept none.
 * @property {boolean} here False for a game that was finished on another phone.
 * @property {string[]} names These four repeat what the record says, so that a list needs no replay.
 * @property {string[]} leaders
 * @property {number} rounds
 * @property {boolean} over
 * @property {number | null} [until] The time to finish.
 * @property {boolean} [counts] The host's word on whether it gives points.
 * @property {[string, string][] | null} [draft] A half-entered round.
 */

const [IDS, OPEN, RUNNING] = ["pocket games", "pocket open", "pocket running"];
// An evening lasts until six the next morning.
const DAWN_MS = 6 * 3600_000;

/** Today's evening, as 2026-01-31. */
export const tonight = () => new Date(Date.now() - DAWN_MS).toLocaleDateString("sv");

/** @returns {string[]} */
const ids = () => load(IDS) ?? [];

/** @type {(id: string) => Kept | null} */
const keptAs = (id) => load(`pocket game ${id}`);

/** Oldest first. */
export const allKept = () => ids().flatMap((id) => keptAs(id) ?? []);

/** Gives false if the phone refused. @param {Kept} game @param {number} place among the others, if it is new */
export function keep(game, place = Infinity) {
  const stored = save(`pocket game ${game.id}`, game);
  const all = ids();
  if (!all.includes(game.id)) all.splice(place, 0, game.id);
  // Written each time, as it too may have been refused before.
  return save(IDS, all) && stored;
}

/** @param {string} id */
export function discard(id) {
  save(`pocket game ${id}`, null);
  save(IDS, ids().filter((other) => other !== id));
}

/** The game that the table's screen shows. */
export const opened = () => keptAs(load(OPEN));

/** @param {Kept} game */
export function open({ id, over }) {
  save(OPEN, id);
  if (!over) save(RUNNING, id);
}

/** The unfinished game that was on the screen last. A look at a finished one does not end it. */
export const running = () => [RUNNING, OPEN].flatMap((key) => keptAs(load(key)) ?? []).find(({ over }) => !over);
