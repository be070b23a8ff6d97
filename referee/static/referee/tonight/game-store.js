// @ts-check
// The pocket edition's games in localStorage. Each game is one item, and there is no list of them,
// so no tab can write another tab's game away. Only the host deletes one.
import { keysFrom, load, save } from "../../site/storage.js";

/**
 * How a game came to this phone: refereed "here", from a "file" of the games that a club's phone
 * refereed, or as another table's "link".
 * @typedef {"here" | "file" | "link"} Origin
 */
/**
 * @typedef {object} StoredGame
 * @property {string} id The record's.
 * @property {string} [formerId] The id under which an older version had stored it.
 * @property {string} record
 * @property {string} evening Its date. Blank for a game from version 1.1.0, which kept none.
 * @property {number} opened When it was started or first opened on this phone.
 * @property {Origin} origin
 * @property {Record<string, string>} [labels] The names that the host gave to someone else's players.
 * @property {boolean} [counts] The host's word on whether it gives points.
 * @property {number | null} [until] The time to finish.
 * @property {[string, string][] | null} [draft] A half-entered round.
 * @property {string[]} names These four repeat what the record says, so that a list needs no replay.
 * @property {string[]} leaders
 * @property {number} rounds
 * @property {boolean} over
 */

const GAME_PREFIX = "pocket game ";
const CURRENT = "pocket current";

/** The games that the browser refused to store. They last only as long as this page. @type {Set<string>} */
const unsavedIds = new Set();

/** @type {(id: string) => StoredGame | null} */
export const gameWithId = (id) => load(GAME_PREFIX + id);

/** Returns every game, in no particular order. @type {() => StoredGame[]} */
export const allGames = () => keysFrom(GAME_PREFIX).flatMap((key) => load(key) ?? []);

/** @type {(game: StoredGame) => boolean} */
export const isUnsaved = ({ id }) => unsavedIds.has(id);

/**
 * Stores a game, and returns it.
 * @param {StoredGame} game
 */
export function saveGame(game) {
  if (save(GAME_PREFIX + game.id, game)) {
    unsavedIds.delete(game.id);
    retryUnsaved();
  } else {
    unsavedIds.add(game.id);
  }
  return game;
}

/**
 * Changes some fields of a game as it is stored now, so that another tab's changes to the others stay.
 * @param {string} id
 * @param {Partial<StoredGame>} changes
 */
export function updateGame(id, changes) {
  const game = gameWithId(id);
  if (game) saveGame({ ...game, ...changes });
}

/** @param {string} id */
export function deleteGame(id) {
  save(GAME_PREFIX + id, null);
  unsavedIds.delete(id);
  retryUnsaved();
}

/** Tries again to store the games that were refused, as there may be room now. */
function retryUnsaved() {
  for (const id of unsavedIds) {
    if (save(GAME_PREFIX + id, gameWithId(id))) unsavedIds.delete(id);
  }
}

/** Returns the game that the referee's page opens with: the one last started or played. */
export const currentGame = () => gameWithId(load(CURRENT));

/** @param {string} id */
export const makeCurrent = (id) => save(CURRENT, id);

/** Returns the current game while it is unfinished. */
export function runningGame() {
  const game = currentGame();
  return game && !game.over ? game : null;
}
