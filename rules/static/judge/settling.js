// @ts-check
// Who pays, who collects, who is out and who deals (O1 to O7), as in rules/engine/settling.py.
import { Refusal, book, say, speaking } from "./book.js";
import { checkNotOver, checkPlaying, chipsOf, isOver, moved, nameOf, person, playing, seatsAfter } from "./game.js";
import { readHand } from "./hands.js";
import { cite } from "./rules.js";
import { findDeclaration, findLosers, payingRule } from "./showdown.js";
import { outcomeLines } from "./wording.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Line} Line */
/**
 * A round as the game record has it.
 * @typedef {object} Round
 * @property {"round"} type
 * @property {Record<string, string>} [hands]
 * @property {string[]} [safe]
 * @property {string[]} [losers]
 * @property {string} [mambassa]
 * @property {string} [quarantuna]
 */
/**
 * @typedef {object} Settled
 * @property {Game} game
 * @property {import("./showdown.js").Declaration} declaration
 * @property {string[]} losers They paid a chip each.
 * @property {string[]} spared They lost too, but O6 saved their chip.
 * @property {number} prize
 * @property {string[]} out
 */
/** @typedef {Settled & {lines: Line[], rules: import("./rules.js").Cite[]}} Outcome */

/**
 * A round with its sentences and rules, for a preview.
 * @param {Game} game
 * @param {Round} round
 * @returns {Outcome}
 */
export function settle(game, round) {
  const name = (/** @type {string} */ player) => nameOf(game, player);
  const settled = speaking(game.rules.pack, name, () => settleRound(game, round));
  const { declaration, spared, out } = settled;
  const ids = [payingRule(declaration), spared.length && "O6", out.length && "O5", !isOver(settled.game) && !spared.length && "O7"];
  return { ...settled, lines: outcomeLines(settled, name), rules: cite(ids.filter((id) => typeof id === "string"), game.rules) };
}

/** @type {(game: Game, round: Round) => Settled} */
export function settleRound(game, round) {
  checkNotOver(game);
  if (game.rounds >= book.limits.rounds) throw new Refusal("too_many_rounds", null, { limit: book.limits.rounds });
  return pay(game, read(game, playing(game), round));
}

/**
 * A round that does not fit the table, judged among the players that it names.
 * Its losers pay if they are still in. After the end of the game, nobody pays.
 * @param {Game} game
 * @param {Round} round
 * @returns {Settled}
 */
export function settleAnyway(game, round) {
  const named = namedPlayers(round);
  // A Mambassa need name nobody else.
  const alone = named.length === 1 && !round.losers?.length;
  const cast = game.players.map(({ player }) => player).filter((player) => alone || named.includes(player));
  const { declaration, losers } = read(game, cast, round);
  if (isOver(game)) return { game: { ...game, rounds: game.rounds + 1 }, declaration: null, losers: [], spared: [], prize: 0, out: [] };
  const everyone = payingRule(declaration) === "O2";
  const present = declaration && game.seats.includes(declaration.player) && !person(game, declaration.player).left;
  return pay(game, {
    declaration: everyone || present ? declaration : null,
    losers: playing(game).filter((player) => (everyone ? player !== declaration?.player : losers.includes(player))),
  });
}

/** @type {(round: Round) => string[]} */
export const namedPlayers = ({ hands = {}, safe = [], losers = [], mambassa, quarantuna }) =>
  [...new Set([...Object.keys(hands), ...safe, ...losers, mambassa, quarantuna])].filter((player) => player !== undefined);

/**
 * @param {Game} game
 * @param {Pick<Settled, "declaration" | "losers">} result
 * @returns {Settled}
 */
function pay(game, { declaration, losers: lowest }) {
  const { rules } = game;
  const onLastChip = (/** @type {string} */ player) => person(game, player).chips === 1;
  const allOut = lowest.length === playing(game).length && lowest.every(onLastChip);
  const spared = allOut ? (rules.all_out === "replay" ? lowest : [game.dealer]) : [];
  const losers = lowest.filter((player) => !spared.includes(player));
  const out = losers.filter(onLastChip);
  const centre = game.pot + losers.length;
  const prize = payingRule(declaration) === "O3" ? (rules.quarantuna_prize === "pot" ? centre : Math.min(centre, 1)) : 0;
  const rounds = game.rounds + 1;
  /** @type {import("./game.js").Moves} */
  const moves = losers.map((player) => [player, -1]);
  if (declaration) moves.push([declaration.player, prize]);
  const stillIn = seatsAfter(game, game.dealer).filter((player) => chipsOf(game, player) && !out.includes(player));
  const loser = rules.next_dealer === "loser" ? stillIn.find((player) => losers.includes(player)) : undefined;
  const dealer = allOut ? game.dealer : (loser ?? stillIn[0]);
  const after = { ...moved(game, moves, out.length ? say("out in", { number: rounds }) : ""), dealer, rounds };
  return { game: after, declaration, losers, spared, prize, out };
}

/**
 * The declaration and the losers, provided that all parts of the entry agree.
 * @param {Game} game
 * @param {string[]} stillIn
 * @param {Round} round
 */
function read(game, stillIn, round) {
  const hands = new Map(Object.entries(round.hands ?? {}).map(([player, text]) => [player, readHand(text)]));
  const [safe, named] = [round.safe ?? [], round.losers ?? []];
  if (round.mambassa !== undefined && round.quarantuna !== undefined) throw new Refusal("two_declarations", "P6");
  const declarer = round.mambassa ?? round.quarantuna;
  for (const player of namedPlayers(round)) if (!stillIn.includes(player)) checkPlaying(game, player);
  for (const players of [named, [...safe, ...hands.keys()], [...safe, ...named]]) {
    const player = players.find((one, at) => players.includes(one, at + 1));
    if (player) throw new Refusal("named_twice", null, { player });
  }
  const declared = declarer ? { player: declarer, role: round.mambassa ? "mambassa" : "quarantuna" } : null;
  const declaration = findDeclaration(hands, declared);
  const rule = payingRule(declaration);
  if (declaration && named.includes(declaration.player)) throw new Refusal("declarer_loses", rule, { player: declaration.player });
  const others = stillIn.filter((player) => player !== declaration?.player);

  let found = named;
  if (rule === "O2") found = others;
  else if (hands.size) {
    const players = others.filter((player) => !hands.has(player) && !safe.includes(player));
    if (players.length) throw new Refusal("missing_hand", null, { players });
    found = findLosers(hands, game.rules, declaration);
  }
  const losers = stillIn.filter((player) => found.includes(player));
  if (!losers.length) throw new Refusal("no_loser", rule);
  if (round.losers && (named.length !== losers.length || named.some((player) => !losers.includes(player)))) {
    throw new Refusal("losers_disagree", rule, { players: losers });
  }
  return { declaration, losers };
}
