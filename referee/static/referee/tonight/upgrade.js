// @ts-check
// Converts the games that versions 1.1.0 and 1.2.0 stored, so that the rest knows one shape.
// An old item is removed only once its games are stored anew, so a full phone loses nothing.
import { playedAt, Refusal, replay } from "../../judge/index.js";
import { load, newId, save } from "../../site/storage.js";
import {
  allGames,
  deleteGame,
  gameWithId,
  isUnsaved,
  makeCurrent,
  saveGame,
} from "./game-store.js";
import { logOf, withLog } from "./games.js";
import { oldId } from "./old-ids.js";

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
  const placeOf = (/** @type {StoredGame} */ { id }) =>
    listed.includes(id) ? listed.indexOf(id) : listed.length;
  const upgraded = old
    .filter(({ origin }) => !origin)
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map(({ here, ...game }) => {
      // The hour was not kept. Noon, and a second for each earlier game, keeps evening and order.
      const noon = game.evening ? Date.parse(`${game.evening}T12:00`) : 0;
      return store({
        ...game,
        opened: noon + placeOf(game) * 1000,
        origin: here ? "here" : "link",
      });
    });
  const [running, open] = [KEYS_OF_1_2.running, KEYS_OF_1_2.open].map((key) =>
    gameFormerly(load(key)),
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
    return gameFormerly(id) ?? store({ ...game, origin: "here" });
  });
  if (ids.length) makeCurrent(upgraded[ids.length - 1].id);
  if (!upgraded.some(isUnsaved)) save(KEY_OF_1_1, null);
  return old.setup ?? undefined;
}

/**
 * Returns the game that had this id before the upgrade.
 * @param {string | null} id
 */
function gameFormerly(id) {
  return id ? (allGames().find(({ formerId }) => formerId === id) ?? gameWithId(id)) : null;
}

/**
 * Stores a game with its id and its date in its record. One that cannot be read is kept as it is.
 * A finished game may be on other phones too, so it gets the id that they will give it.
 * @param {StoredGame} old
 */
function store(old) {
  const read = logOf(old);
  if (read instanceof Refusal) return saveGame(old);
  const { log, labels } =
    old.origin === "link" ? splitOffRenames(read) : { log: read, labels: undefined };
  const played = old.evening && log.latestPlay ? playedAt(old.opened) : undefined;
  const saveAs = (/** @type {string} */ id) =>
    saveGame(withLog({ ...old, id, formerId: old.id, labels }, { ...log, played }));
  const sharedId = oldId(log, old.evening);
  if (!sharedId) return saveAs(old.id);
  // Another tab may be upgrading too.
  const done = gameFormerly(old.id);
  const game = done?.formerId ? done : saveAs(sharedId);
  if (isUnsaved(game)) {
    deleteGame(game.id);
    return saveAs(old.id);
  }
  if (game.id !== old.id) deleteGame(old.id);
  return game;
}

/**
 * Turns the renames at the end of someone else's game, where 1.2.0 put the host's, into labels.
 * @param {import("../../judge/index.js").Log} log
 */
function splitOffRenames({ start, entries }) {
  const kept = [...entries];
  /** @type {Record<string, string>} */
  let labels = {};
  for (let last = kept.at(-1); last?.type === "rename"; last = kept.at(-1)) {
    labels = { [last.player]: last.name, ...labels };
    kept.pop();
  }
  return { log: replay(start, kept), labels };
}
