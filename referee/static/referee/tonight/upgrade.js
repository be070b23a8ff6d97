// @ts-check
// Converts the games that versions 1.1.0 and 1.2.0 stored, so that the rest knows one shape.
// An old item is removed only once its games are stored anew, so a full phone loses nothing.
import { playedAt, Refusal } from "../../judge/index.js";
import { load, newId, save } from "../../site/storage.js";
import { allGames, gameWithId, isUnsaved, makeCurrent, saveGame } from "./game-store.js";
import { logOf, withLog } from "./games.js";

/** @typedef {import("./game-store.js").StoredGame} StoredGame */

const KEY_OF_1_1 = "pocket game";
const KEYS_OF_1_2 = { list: "pocket games", open: "pocket open", running: "pocket running" };

/**
 * Converts whatever is stored in an old shape.
 * @returns {[string, string][] | undefined} The start form's fields, if 1.1.0 had it open.
 */
export function upgradeStoredGames() {
  upgradeFrom12();
  return upgradeFrom11();
}

/**
 * Version 1.2.0 kept an id and an evening beside each record, and a list of the ids.
 * Games that had dropped out of that list are found by their keys, and come back.
 */
function upgradeFrom12() {
  /** @type {string[]} */
  const listed = load(KEYS_OF_1_2.list) ?? [];
  const old = /** @type {(StoredGame & {here?: boolean})[]} */ (allGames());
  const upgraded = old
    .filter(({ origin }) => !origin)
    .map(({ here, ...game }) => {
      const place = listed.includes(game.id) ? listed.indexOf(game.id) : listed.length;
      // The hour was not kept. Noon, and a second for each earlier game, keeps evening and order.
      const opened = (game.evening ? Date.parse(`${game.evening}T12:00`) : 0) + place * 1000;
      return store({ ...game, opened, origin: here ? "here" : "link" });
    });
  const [running, open] = [KEYS_OF_1_2.running, KEYS_OF_1_2.open].map((key) =>
    gameWithId(load(key)),
  );
  const current = running && !running.over ? running : open;
  if (current && !makeCurrent(current.id)) return;
  if (upgraded.some(isUnsaved)) return;
  for (const key of Object.values(KEYS_OF_1_2)) if (load(key)) save(key, null);
}

/** Version 1.1.0 kept a game and the one before it under one key, with no id and no date. */
function upgradeFrom11() {
  const old = load(KEY_OF_1_1);
  if (!old) return;
  const records = [old.earlier, old.record].filter(Boolean);
  // The ids are kept in the old item, so that a second attempt stores the same two games.
  const ids = old.ids ?? records.map(() => newId());
  save(KEY_OF_1_1, { ...old, ids });
  const upgraded = records.map((record, place) => {
    const [id, draft] = [ids[place], place === records.length - 1 ? old.draft : null];
    const summary = { names: [], leaders: [], rounds: 0, over: false };
    const game = { id, record, draft, evening: "", opened: place, ...summary };
    return gameWithId(id) ?? store({ ...game, origin: "here" });
  });
  if (ids.length) makeCurrent(ids.at(-1));
  if (!upgraded.some(isUnsaved)) save(KEY_OF_1_1, null);
  return old.setup ?? undefined;
}

/**
 * Stores a game with its id and its date in its record. One that cannot be read is kept as it is.
 * @param {StoredGame} game
 */
function store(game) {
  const log = logOf(game);
  if (log instanceof Refusal) return saveGame(game);
  const played = game.evening && log.latestPlay ? playedAt(game.opened) : undefined;
  return saveGame(withLog(game, { ...log, played }));
}
