// @ts-check
// A game between rounds: who is still in, and where everyone stands (O5).
import { chipCount, listed, say, sayOf } from "./book.js";

/**
 * `player` is the name that they sat down with. `fate` is set where chips do not tell it.
 * @typedef {{player: string, name: string, chips: number, left: boolean, fate: string | null}} Person
 */
/**
 * @typedef {object} Position
 * @property {string[]} seats
 * @property {Person[]} players Everyone who ever sat down.
 * @property {number} pot
 * @property {string} dealer
 * @property {number} rounds
 * @property {string[][]} gone Those without chips, earliest first, grouped when they went together.
 * @property {boolean} timedOut
 * @property {boolean} ranked Only the result was entered, so nobody counted the chips.
 */
/** @typedef {Position & {rules: import("./rules.js").Rules}} Game */
/** @typedef {{kind: string, text: string}} Line */

/** @type {(game: Game, player: string) => Person} */
export const person = (game, player) => /** @type {Person} */ (game.players.find((one) => one.player === player));

/** @type {(game: Game) => string[]} */
export const playing = (game) => game.seats.filter((player) => person(game, player).chips);

/** @type {(game: Game) => boolean} */
export const isOver = (game) => game.timedOut || playing(game).length < 2;

/** @param {Game} game Best first: by chips, then by who lasted longer. Equals share the better place. */
export function places(game) {
  const standing = (/** @type {Person} */ { player, chips }) =>
    chips || game.gone.findIndex((group) => group.includes(player)) - game.gone.length;
  const sorted = [...game.players].sort((one, other) => standing(other) - standing(one));
  return sorted.map((one) => ({
    player: one.player,
    name: one.name,
    place: 1 + sorted.findIndex((other) => standing(other) === standing(one)),
    chips: one.chips,
    fate: one.fate ?? chipCount(one.chips),
  }));
}

/** @type {(game: Game) => {player: string, name: string}[]} */
const leaders = (game) => places(game).filter(({ place }) => place === 1);

/** @type {(game: Game) => string | null} Nobody while play goes on, or when first place is shared. */
export const winner = (game) => (isOver(game) && leaders(game).length === 1 ? leaders(game)[0].player : null);

/** @type {(game: Game) => Line} Who deals, or who has won. */
export const nextLine = (game) =>
  isOver(game)
    ? { kind: "wins", text: sayOf("wins", leaders(game).map(({ name }) => name)) }
    : { kind: "deals", text: say("deals", { name: person(game, game.dealer).name }) };

/**
 * How to make the real table go from one state to the other.
 * @param {Game} before
 * @param {Game} after
 * @returns {Line[]}
 */
export function chipMoves(before, after) {
  const moved = after.players
    .map((one) => ({ ...one, count: one.chips - (person(before, one.player) ?? one).chips }))
    .filter(({ count }) => count && !before.ranked && !after.ranked);
  const back = moved.filter(({ chips, count }) => chips === count).map(({ name }) => name);
  const out = moved.filter(({ chips, left }) => !chips && !left).map(({ name }) => name);
  /** @type {(kind: string, key: string, sign: number) => Line[]} */
  const moves = (kind, key, sign) =>
    moved
      .filter(({ count }) => count * sign > 0)
      .map(({ name, count }) => ({ kind, text: say(key, { name, chips: chipCount(count * sign) }) }));
  const lines = [...moves("pays", "gives", -1), ...moves("collects", "takes", 1)];
  if (back.length) lines.push({ kind: "back", text: say("back", { names: listed(back) }) });
  if (out.length) lines.push({ kind: "out", text: sayOf("out", out) });
  if (isOver(before) && !isOver(after)) lines.push({ kind: "back", text: say("resumed") });
  return lines;
}

/** @type {(one: Game, other: Game) => boolean} */
export function sameGame(one, other) {
  const told = (/** @type {Game} */ { seats, players, pot, dealer, rounds, gone, timedOut }) =>
    JSON.stringify([seats, players.map(({ player, name, chips, left }) => [player, name, chips, left]), pot, dealer, rounds, gone, timedOut]);
  return told(one) === told(other);
}
