// @ts-check
// Takes in a copy of a game from a link or a file. Copies with one id are one game.
// referee/tables/copies.py does the same on a server. It touches no page.
import { same } from "../../judge/events.js";
import { timeOf } from "../../judge/identity.js";
import { eveningOf, playedAt, recordOf, Refusal } from "../../judge/index.js";
import { newId } from "../../site/storage.js";
import { allGames, gameWithId, saveGame } from "./game-store.js";
import { logOf, replayed, tonight, withLog } from "./games.js";
import { oldId } from "./old-ids.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./collection.js").Copy} Copy */
/** @typedef {import("./game-store.js").StoredGame} StoredGame */
/**
 * What became of a copy. It was "new" to this phone, "newer" than the stored game, or already
 * "known" in full; or the two have "parted", and the stored game is unchanged.
 * @typedef {{outcome: "new" | "newer" | "known" | "parted", game: StoredGame, copy: Copy}} Arrival
 */

/**
 * Stores a copy, or brings the stored game up to date with it.
 * @param {Copy} copy
 * @returns {Arrival}
 */
export function receive(copy) {
  const stored = copy.log.id ? gameWithId(copy.log.id) : gameEqualTo(copy.log);
  if (!stored) return { outcome: "new", game: saveGame(newGameFrom(copy)), copy };
  const kept = logOf(stored);
  if (!(kept instanceof Refusal)) {
    if (continues(kept, copy.log)) {
      return { outcome: "known", game: saveGame(withLog(withAdditions(stored, copy), kept)), copy };
    }
    if (!continues(copy.log, kept)) return { outcome: "parted", game: stored, copy };
  }
  return { outcome: "newer", game: replaceWith(stored, copy), copy };
}

/**
 * Makes the copy the game's record. The clock, and what the host added beside the record, stay.
 * @param {StoredGame} stored
 * @param {Copy} copy
 */
export function replaceWith(stored, copy) {
  const kept = logOf(stored);
  const played = copy.log.played ?? (kept instanceof Refusal ? undefined : kept.played);
  const game = { ...withAdditions(stored, copy), draft: null };
  return saveGame(withLog(game, { ...copy.log, played }));
}

/**
 * Says whether one copy has every entry of the other, and perhaps more.
 * @param {Log} later
 * @param {Log} earlier
 */
function continues(later, earlier) {
  const startOf = (/** @type {Log} */ log) =>
    recordOf({ ...log, entries: [], id: undefined, played: undefined });
  const shared = later.entries.slice(0, earlier.entries.length);
  return same(startOf(later), startOf(earlier)) && same(shared, earlier.entries);
}

/**
 * Finds the game that a record with no id is: only one whose record is equal to it.
 * @param {Log} log
 */
function gameEqualTo(log) {
  const candidates = replayed(allGames().filter(({ rounds }) => rounds === log.game.rounds));
  const found = candidates.find((one) => continues(one.log, log) && continues(log, one.log));
  return found ? gameWithId(found.id) : null;
}

/** @param {Copy} copy */
function newGameFrom({ log, names, counts, ours, evening, opened: sent }) {
  const opened = sent ? timeOf(sent) : Date.now();
  const isUndated = !log.played && evening === undefined && log.latestPlay > 0;
  const day = log.played ? eveningOf(log.played) : (evening ?? tonight());
  return withLog(
    {
      id: log.id ?? oldId(log, day) ?? newId(),
      opened,
      evening: day,
      origin: ours ? "file" : "link",
      labels: names,
      counts,
    },
    isUndated ? { ...log, played: playedAt(opened) } : log,
  );
}

/**
 * Returns the game with what the sender had added beside it, wherever this host has added nothing.
 * @param {StoredGame} stored
 * @param {Copy} copy
 * @returns {StoredGame}
 */
function withAdditions(stored, { names, counts, ours }) {
  const game = { ...stored, counts: stored.counts ?? counts };
  if (stored.origin === "here") return game;
  return { ...game, labels: { ...names, ...stored.labels }, origin: ours ? "file" : stored.origin };
}
