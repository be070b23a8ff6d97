// @ts-check
// The pocket edition's games as logs: starting, storing and receiving them, and moving version 1.1.0's.
import { isOver, readRecord, Refusal, replay, results, writeRecord } from "../../judge/index.js";
import { attempt } from "../../judge/log.js";
import { load, newId, save } from "../../site/storage.js";
import { allKept, keep, open, running, tonight } from "./kept.js";
import { hasPlay } from "./standings.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./kept.js").Kept} Kept */

const OLD_KEY = "pocket game";
// Two games of the same people can begin alike, but hardly for this many entries.
const UNMISTAKABLE = 4;

/** The parts of a kept game that come from its log. @param {Log} log */
export function described(log) {
  const { game } = log;
  const leaders = results(log).filter(({ place }) => place === 1 && hasPlay(log)).map(({ name }) => name);
  return { record: writeRecord(log), names: game.players.map(({ name }) => name), leaders, rounds: game.rounds, over: isOver(game) };
}

/** @type {(log: Log, more?: Partial<Kept>) => Kept} */
export const newKept = (log, more = {}) => ({ id: newId(), evening: tonight(), here: true, ...described(log), ...more });

/** @type {(game: Kept) => Log | Refusal} */
export const logOf = (game) => attempt(() => readRecord(game.record));

/** For the standings. @param {Kept[]} games */
export const played = (games) =>
  games.flatMap((game) => {
    const log = logOf(game);
    return log instanceof Refusal ? [] : { ...game, log };
  });

/**
 * Keeps a game from a link or a file, once. A running game is never changed: a later copy of it is
 * kept beside it, and `continues` names it.
 * @param {Log} log
 * @returns {{game: Kept, known?: boolean, continues?: Kept}}
 */
export function receive(log) {
  const lines = (/** @type {Log} */ one) => one.entries.map((entry) => JSON.stringify(entry));
  const theirs = lines(log);
  const start = writeRecord(log).split("\n")[0];
  let continues;
  for (const { log: ours, ...game } of played(allKept().filter(({ record }) => record.startsWith(start))).reverse()) {
    const own = lines(ours);
    const differs = theirs.findIndex((line, at) => line !== own[at]);
    const shared = differs < 0 ? theirs.length : differs;
    const older = differs < 0 && (isOver(log.game) || !game.over || shared >= UNMISTAKABLE);
    const later = differs === own.length;
    // It was corrected after it ended, or is another table's game that has gone on.
    if (later && (game.over || (shared >= UNMISTAKABLE && game.id !== running()?.id))) {
      keep({ ...game, ...described(log) });
      return { game: { ...game, ...described(log) }, known: true };
    }
    if (older || (game.over && isOver(replay(log.start, log.entries.slice(0, shared)).game))) return { game, known: true };
    if (later && shared && game.id === running()?.id) continues = game;
  }
  const game = newKept(log, { here: Boolean(continues) || !isOver(log.game) });
  keep(game);
  return { game, continues };
}

/**
 * Version 1.1.0 kept a game and the one before it under one key, which goes once both are stored anew.
 * Gives the start form's fields, if it was open.
 * @returns {[string, string][] | undefined}
 */
export function moveOldGames() {
  const old = load(OLD_KEY);
  if (!old) return;
  const stored = [old.earlier, old.record].filter(Boolean).map((record, place, both) => {
    const bare = { id: newId(), record, evening: "", here: true, names: [], leaders: [], rounds: 0, over: false };
    const log = logOf(bare);
    const read = log instanceof Refusal ? bare : { ...bare, ...described(log) };
    const game = allKept().find((other) => other.record === read.record && !other.evening) ?? read;
    const last = place === both.length - 1;
    if (last) open(game);
    return keep({ ...game, draft: last ? old.draft : null });
  });
  if (stored.every(Boolean)) save(OLD_KEY, null);
  return old.setup ?? undefined;
}
