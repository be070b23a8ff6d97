// @ts-check
// An evening's standings, by a meetup's points: +1 for each opponent placed below, −1 for each above.
// A test holds this to referee/meetups/standings.py. It touches no page.
import { timeOf } from "../../judge/identity.js";
import { isOver, look, places, playing, toRank } from "../../judge/index.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/**
 * A game with what is kept beside its record. game-store.js describes the fields.
 * @typedef {object} EveningGame
 * @property {Log} log
 * @property {string} evening
 * @property {number} opened
 * @property {import("./game-store.js").Origin} origin
 * @property {Record<string, string>} [labels]
 * @property {boolean | null} [counts]
 */
/** @typedef {{name: string, points: number, wins: number, games: number}} Score */
/** @typedef {Score & {rank: number}} Standing */

/** @type {(log: Log) => boolean} */
export const hasPlay = ({ game }) => game.ranked || game.rounds > 0;

/**
 * Says whether a game gives points unless the host says otherwise. One that was cut short before
 * anyone was out says little about its players.
 * @param {Log} log
 */
export function countsByDefault(log) {
  const hadKnockOut = gameAsItEnded(log).players.some(({ chips, left }) => !chips && !left);
  return hasPlay(log) && (log.game.ranked || hadKnockOut);
}

/**
 * Returns the game before any correction made after its end, which must not change whether it counts.
 * @param {Log} log
 */
function gameAsItEnded(log) {
  const corrections = log.done.filter(({ number }) => log.entries[number - 1].type === "correct");
  const gamesBefore = corrections.map((edit) => edit.old.at(-1)?.after ?? edit.new[0].before);
  return gamesBefore.find(isOver) ?? log.game;
}

/** @type {(game: EveningGame) => boolean} */
export const givesPoints = ({ log, counts }) =>
  isOver(log.game) && hasPlay(log) && (counts ?? countsByDefault(log));

/**
 * Sorts games by when they were played. One that has no play yet goes by when it was opened.
 * @template {EveningGame} T
 * @param {T[]} games
 */
export function oldestFirst(games) {
  const time = (/** @type {T} */ { log, opened }) => (log.played ? timeOf(log.played) : opened);
  return [...games].sort((one, other) => time(one) - time(other) || one.opened - other.opened);
}

/**
 * Adds up the points of one evening or of several. Best first; equals share the better rank.
 * @param {EveningGame[][]} evenings Each one's games, oldest first.
 * @returns {Standing[]}
 */
export function standings(...evenings) {
  /** @type {Map<string, Score>} */
  const people = new Map();
  for (const score of evenings.flatMap(scoresOfEvening)) {
    const { points = 0, wins = 0, games = 0 } = people.get(look(score.name)) ?? {};
    people.set(look(score.name), {
      name: score.name,
      points: points + score.points,
      wins: wins + score.wins,
      games: games + score.games,
    });
  }
  /** @type {(one: Score, other: Score) => number} */
  const behind = (one, other) => other.points - one.points || other.wins - one.wins;
  const rows = [...people.values()].sort(behind);
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => !behind(row, other)) }));
}

/** @param {EveningGame[]} games */
function scoresOfEvening(games) {
  const names = namesInForce(games);
  return games.flatMap((game, at) => (givesPoints(game) ? scoresOfGame(game.log, names[at]) : []));
}

/**
 * Scores those who were there for a round or for the result. Someone who sat twice has the better place.
 * @param {Log} log
 * @param {Map<string, string>} names
 * @returns {Score[]}
 */
function scoresOfGame({ game, steps }, names) {
  const dealtIn = steps.flatMap((step) => (step.outcome ? playing(step.before) : []));
  const tookPart = new Set([...dealtIn, ...(game.ranked ? toRank(game) : [])]);
  const seats = places(game)
    .filter(({ player }) => tookPart.has(player))
    .map(({ player, name, place }) => ({ name: names.get(player) ?? name, place }));
  const people = seats.map(({ name }) => look(name));
  const finishes = seats.filter((_, at) => people.indexOf(people[at]) === at);
  return finishes.map(({ name, place }) => {
    const below = finishes.filter((other) => other.place > place).length;
    const above = finishes.filter((other) => other.place < place).length;
    const won = below > 0 && below === finishes.length - 1;
    return { name, points: below - above, wins: Number(won), games: 1 };
  });
}

/**
 * Returns, for each game, the name that each player goes by in the standings.
 * People are matched by name. A rename in a game that was refereed here also holds for the earlier
 * games refereed here. A label holds for its own game only, and so parts two namesakes.
 * @param {EveningGame[]} games One evening's, oldest first.
 * @returns {Map<string, string>[]}
 */
export function namesInForce(games) {
  /** @type {Map<string, string>} */
  const laterNames = new Map();
  const newestFirst = [...games].reverse().map(({ log, origin, labels = {} }) => {
    const isLabelled = (/** @type {string} */ player) => Object.hasOwn(labels, player);
    const names = new Map();
    for (const { player, name } of log.game.players) {
      const later = origin === "here" ? laterNames.get(look(name)) : undefined;
      names.set(player, isLabelled(player) ? labels[player] : (later ?? name));
    }
    for (const [player, name] of names) {
      if (origin === "here" && !isLabelled(player)) laterNames.set(look(player), name);
    }
    return names;
  });
  return newestFirst.reverse();
}
