// @ts-check
// Starts the pocket edition's games and adds entries to them. It touches no page.
import {
  eveningOf,
  isOver,
  playedAt,
  plus,
  readRecord,
  Refusal,
  results,
  writeRecord,
} from "../../judge/index.js";
import { attempt } from "../../judge/log.js";
import { newId } from "../../site/storage.js";
import { allGames, makeCurrent, runningGame, saveGame } from "./game-store.js";
import { withLabels } from "./labels.js";
import { hasPlay, namesInForce, oldestFirst } from "./standings.js";

/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./game-store.js").StoredGame} StoredGame */
/** @typedef {StoredGame & {log: Log}} ReplayedGame */

/** Returns the date of today's evening, as 2027-01-09. */
export const tonight = () => eveningOf(playedAt(Date.now()));

/** @type {(game: {record: string}) => Log | Refusal} */
export const logOf = (game) => attempt(() => readRecord(game.record));

/**
 * Returns the games that can be read, oldest first, each with its log.
 * @param {StoredGame[]} games
 * @returns {ReplayedGame[]}
 */
export function replayed(games) {
  const readable = games.flatMap((game) => {
    const log = logOf(game);
    return log instanceof Refusal ? [] : { ...game, log };
  });
  return oldestFirst(readable);
}

/**
 * Returns each evening's date with its games, the oldest evening first.
 * @param {StoredGame[]} games
 * @returns {[string, StoredGame[]][]}
 */
export function byEvening(games) {
  const dates = [...new Set(games.map(({ evening }) => evening))].sort();
  return dates.map((date) => [date, games.filter(({ evening }) => evening === date)]);
}

/**
 * Returns the players of the club's own latest games, newest first.
 * @param {number} count How many games are enough.
 */
export function recentCompanies(count) {
  const companies = [];
  for (const [, stored] of byEvening(allGames()).reverse()) {
    if (companies.length >= count) break;
    const games = replayed(stored.filter(({ origin }) => origin !== "link"));
    companies.push(...namesInForce(games).reverse());
  }
  return companies.map((names) => [...names.values()]);
}

/**
 * Returns the game with this log as its record, and with all that follows from the record.
 * @param {Omit<StoredGame, "record" | "names" | "leaders" | "rounds" | "over">} game
 * @param {Log} log
 * @returns {StoredGame}
 */
export function withLog(game, log) {
  const shown = withLabels(log, game.labels);
  const leaders = results(shown).filter(({ place }) => place === 1 && hasPlay(log));
  return {
    ...game,
    record: writeRecord({ ...log, id: game.id }),
    evening: log.played ? eveningOf(log.played) : game.evening,
    names: shown.game.players.map(({ name }) => name),
    leaders: leaders.map(({ name }) => name),
    rounds: log.game.rounds,
    over: isOver(log.game),
  };
}

/**
 * Stores a new game under a new id, and makes it the current one.
 * @param {Log} log
 * @param {number | null} [until] The time to finish. One that has passed is dropped.
 */
export function startGame(log, until) {
  const [id, opened] = [newId(), Date.now()];
  const ahead = until && until > opened ? until : null;
  makeCurrent(id);
  return saveGame(withLog({ id, opened, evening: tonight(), origin: "here", until: ahead }, log));
}

/**
 * Adds an entry to a stored game, and returns the game and its log. Throws a `Refusal` if the entry does not fit.
 * @param {StoredGame} game
 * @param {Log} log The game's record, replayed.
 * @param {Entry} entry
 */
export function addEntry(game, log, entry) {
  const labels = game.labels ?? {};
  // A name for someone else's player is kept beside the record, so that a newer copy keeps it.
  if (entry.type === "rename" && (game.origin !== "here" || Object.hasOwn(labels, entry.player))) {
    const labelled = { ...game, labels: { ...labels, [entry.player]: entry.name } };
    return { game: saveGame(withLog(labelled, log)), log };
  }
  const next = plus(log, entry);
  const changed = { ...game };
  if (entry.type === "round" || entry.type === "result") changed.draft = null;
  const isNewPlay = next.latestPlay !== log.latestPlay;
  if (isNewPlay) {
    next.played = playedAt(Date.now());
    changed.origin = "here";
  }
  // Mending an old game does not take the place of the one that is being played.
  if (isNewPlay || (!runningGame() && !isOver(next.game))) makeCurrent(game.id);
  return { game: saveGame(withLog(changed, next)), log: next };
}
