// @ts-check
// A game between rounds: seats, chips and dealer, and where everyone stands (S1 to S3, O5).
import { Refusal, book, chipCount, say } from "./book.js";
import { checkName } from "./names.js";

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
 * @property {Moves} held Those whom a result placed, with the chips last recorded for them.
 * @property {[string, string][]} labels The names that players who have yet to join will go by.
 */
/** @typedef {Position & {rules: import("./rules.js").Rules}} Game */
/** @typedef {{kind: string, text: string}} Line */
/** @typedef {[player: string, chips: number][]} Moves */

/**
 * @param {string[]} players
 * @param {string} dealer
 * @param {import("./rules.js").Rules} rules
 * @param {Record<string, string>} [names] What players are called, where that is not the name they sat down with.
 * @returns {Game}
 */
export function newGame(players, dealer, rules, names = {}) {
  const [count, { least, most }] = [players.length, book.limits];
  if (count < least || count > most) throw new Refusal("player_count", "S1", { count, least, most });
  players.forEach((name, at) => {
    if (players.includes(checkName(name), at + 1)) throw new Refusal("name_taken", null, { name });
  });
  if (!players.includes(dealer)) throw new Refusal("unknown_player", null, { player: dealer });
  const [chips, stake] = opening(rules);
  const labels = Object.entries(names);
  const empty = { rules, seats: players, players: [], pot: stake * count, dealer, rounds: 0, gone: [] };
  return players.reduce((game, player) => withPerson(game, player, chips), /** @type {Game} */ ({ ...empty, timedOut: false, ranked: false, held: [], labels }));
}

/** @type {(rules: import("./rules.js").Rules) => number[]} A player's first chips, and what they have put in the centre. */
export const opening = (rules) => book.openings[book.openingOptions.map((name) => rules[name]).join(" ")];

/** @type {(game: Game, player: string, chips: number) => Game} With someone who has not sat down before. */
export const withPerson = (game, player, chips) => ({
  ...game,
  players: [...game.players, { player, name: nameOf(game, player), chips, left: false, fate: null }],
  labels: game.labels.filter(([other]) => other !== player),
});

/** @type {(game: Game, player: string, changes: Partial<Person>) => Game} */
export const withChanged = (game, player, changes) => ({
  ...game,
  players: game.players.map((one) => (one.player === player ? { ...one, ...changes } : one)),
});

/** @type {(game: Game, player: string) => Person} */
export const person = (game, player) => /** @type {Person} */ (game.players.find((one) => one.player === player));

/** @type {(game: Game, player: string) => string} */
export const nameOf = (game, player) => person(game, player)?.name ?? game.labels.find(([other]) => other === player)?.[1] ?? player;

/** @type {(game: Game, player: string) => number} */
export const chipsOf = (game, player) => person(game, player)?.chips ?? 0;

/** @type {(game: Game) => string[]} */
export const playing = (game) => game.seats.filter((player) => person(game, player).chips);

/** @type {(game: Game) => string[]} Whom a result must name: those still in, or those of the result that it corrects. */
export const toRank = (game) => (game.ranked ? game.held.map(([player]) => player) : playing(game));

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
export const leaders = (game) => places(game).filter(({ place }) => place === 1);

/** @type {(game: Game) => string | null} Nobody while play goes on, or when first place is shared. */
export const winner = (game) => (isOver(game) && leaders(game).length === 1 ? leaders(game)[0].player : null);

/** @type {(game: Game, player: string) => void} */
export function checkKnown(game, player) {
  if (!person(game, player)) throw new Refusal("unknown_player", null, { player });
}

/** @type {(game: Game, player: string) => void} */
export function checkPlaying(game, player) {
  checkKnown(game, player);
  if (person(game, player).left) throw new Refusal("player_left", null, { player });
  if (!chipsOf(game, player)) throw new Refusal("player_out", "O5", { player });
}

/** @type {(game: Game) => void} */
export function checkNotOver(game) {
  if (isOver(game)) throw new Refusal("game_over", "O5");
}

/** @type {(game: Game, player: string) => string[]} Every seat in playing order, from the next one round to the player's own (P1). */
export function seatsAfter({ seats }, player) {
  const next = seats.indexOf(player) + 1;
  return [...seats.slice(next), ...seats.slice(0, next)];
}

/**
 * After chips go between players and the centre. A dealer who is out passes the deal on.
 * @param {Game} game
 * @param {Moves} moves
 * @param {string} [fate] How those who are left without chips will stand.
 * @returns {Game}
 */
export function moved(game, moves, fate = say(game.rounds ? "out after" : "fate out", { number: game.rounds })) {
  const counts = new Map(moves.filter(([, count]) => count));
  const players = game.players.map((one) => {
    const chips = one.chips + (counts.get(one.player) ?? 0);
    return chips === one.chips ? one : { ...one, chips, fate: chips ? null : fate };
  });
  const after = { ...game, players, pot: game.pot - total(moves) };
  const back = [...counts.keys()].filter((player) => !chipsOf(game, player));
  const out = [...counts.keys()].filter((player) => !chipsOf(after, player));
  if (back.length) after.gone = game.gone.map((group) => group.filter((one) => !back.includes(one))).filter((group) => group.length);
  if (out.length) after.gone = [...after.gone, out];
  if (!chipsOf(after, game.dealer)) after.dealer = seatsAfter(game, game.dealer).filter((one) => chipsOf(after, one))[0];
  return after;
}

/** @type {(moves: Moves) => number} */
export const total = (moves) => moves.reduce((sum, [, count]) => sum + count, 0);
