// @ts-check
// An evening's standings, by a meetup's points: +1 for each opponent placed below, −1 for each above.
// A test holds this to referee/meetups/standings.py.
import { isOver, look, places, playing, toRank } from "../../judge/index.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/**
 * `here` says that this phone refereed it. `counts` overrules `countsByDefault`.
 * @typedef {{log: Log, here: boolean, counts?: boolean}} Played
 */
/** @typedef {{name: string, rank: number, points: number, wins: number, games: number}} Standing */

/** @type {(log: Log) => boolean} */
export const hasPlay = ({ game }) => game.ranked || game.rounds > 0;

/** @type {(log: Log) => boolean} A game that is cut short before anyone is out says little about its players. */
export const countsByDefault = (log) => hasPlay(log) && (log.game.ranked || log.game.players.some(({ chips, left }) => !chips && !left));

/** @type {(played: Played) => boolean} */
export const counts = ({ log, counts }) => isOver(log.game) && hasPlay(log) && (counts ?? countsByDefault(log));

/** Best first. Equals share the better rank. @param {Played[]} games oldest first */
export function standings(games) {
  /** @type {Map<string, Standing>} */
  const people = new Map();
  const names = latestNames(games);
  games.forEach((played, number) => {
    if (!counts(played)) return;
    const finishes = placesOf(played.log, names[number]);
    for (const { name, place } of finishes) {
      const below = finishes.filter((other) => other.place > place).length;
      const above = finishes.filter((other) => other.place < place).length;
      const { points = 0, wins = 0, games = 0 } = people.get(look(name)) ?? {};
      const won = below > 0 && below === finishes.length - 1;
      people.set(look(name), { name, rank: 0, points: points + below - above, wins: wins + Number(won), games: games + 1 });
    }
  });
  /** @type {(one: Standing, other: Standing) => number} */
  const behind = (one, other) => other.points - one.points || other.wins - one.wins;
  const rows = [...people.values()].sort(behind);
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((other) => !behind(row, other)) }));
}

/**
 * Those who were there for a round or for the result. Someone who sat twice has the better place.
 * @param {Log} log
 * @param {Map<string, string>} names
 */
function placesOf({ game, steps }, names) {
  const tookPart = new Set([...steps.flatMap((step) => (step.outcome ? playing(step.before) : [])), ...(game.ranked ? toRank(game) : [])]);
  const all = places(game).filter(({ player }) => tookPart.has(player)).map(({ player, name, place }) => ({ name: names.get(player) ?? name, place }));
  return all.filter(({ name }, at) => all.findIndex((other) => look(other.name) === look(name)) === at);
}

/**
 * For each game, the name that each player goes by now. People are matched by name, and a rename
 * on this phone also holds for its earlier games. In another table's game, a rename parts two namesakes.
 * @param {Played[]} games
 */
function latestNames(games) {
  /** @type {Map<string, string>} */
  const renamed = new Map();
  return [...games].reverse().map(({ log, here }) => {
    const names = new Map(log.game.players.map(({ player, name }) => [player, (here && renamed.get(look(name))) || name]));
    if (here) for (const [player, name] of names) renamed.set(look(player), name);
    return names;
  }).reverse();
}
