// @ts-check
// Who pays, who collects, who is out and who deals (O1 to O7), as in rules/engine/settling.py.
import { Refusal, book, chipCount, say, sayOf, speaking } from "./book.js";
import { isOver, nextLine, person, playing } from "./game.js";
import { readHand } from "./hands.js";
import { cite } from "./rules.js";
import { findDeclaration, findLosers, payingRule } from "./showdown.js";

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
 * @param {Game} game
 * @param {Round} round
 * @returns {Outcome}
 */
export function settle(game, round) {
  const name = (/** @type {string} */ player) => person(game, player)?.name ?? player;
  const settled = pay(game, speaking(game.rules.pack, name, () => read(game, round)));
  const { declaration, spared, out } = settled;
  const ids = [payingRule(declaration), spared.length && "O6", out.length && "O5", !isOver(settled.game) && !spared.length && "O7"];
  return { ...settled, lines: lines(settled, name), rules: cite(ids.filter((id) => typeof id === "string"), game.rules) };
}

/**
 * @param {Game} game
 * @param {Pick<Settled, "declaration" | "losers">} result
 * @returns {Settled}
 */
function pay(game, { declaration, losers: lowest }) {
  const { rules, seats } = game;
  const onLastChip = (/** @type {string} */ player) => person(game, player).chips === 1;
  const allOut = lowest.length === playing(game).length && lowest.every(onLastChip);
  const spared = allOut ? (rules.all_out === "replay" ? lowest : [game.dealer]) : [];
  const losers = lowest.filter((player) => !spared.includes(player));
  const out = losers.filter(onLastChip);
  const centre = game.pot + losers.length;
  const prize = payingRule(declaration) === "O3" ? (rules.quarantuna_prize === "pot" ? centre : 1) : 0;
  const rounds = game.rounds + 1;
  const players = game.players.map((one) => ({
    ...one,
    chips: one.chips - Number(losers.includes(one.player)) + (one.player === declaration?.player ? prize : 0),
    fate: out.includes(one.player) ? say("went out", { number: rounds }) : one.fate,
  }));
  const next = seats.indexOf(game.dealer) + 1;
  const stillIn = [...seats.slice(next), ...seats.slice(0, next)].filter(
    (player) => person(game, player).chips && !out.includes(player),
  );
  const loser = rules.next_dealer === "loser" ? stillIn.find((player) => losers.includes(player)) : undefined;
  const dealer = allOut ? game.dealer : (loser ?? stillIn[0]);
  const gone = out.length ? [...game.gone, out] : game.gone;
  return { game: { ...game, players, pot: centre - prize, dealer, rounds, gone }, declaration, losers, spared, prize, out };
}

/**
 * The declaration and the losers, provided that all parts of the entry agree.
 * @param {Game} game
 * @param {Round} round
 */
function read(game, round) {
  const hands = new Map(Object.entries(round.hands ?? {}).map(([player, text]) => [player, readHand(text)]));
  const [safe, named, stillIn] = [round.safe ?? [], round.losers ?? [], playing(game)];
  if (isOver(game)) throw new Refusal("game_over", "O5");
  if (game.rounds >= book.limits.rounds) throw new Refusal("too_many_rounds", null, { limit: book.limits.rounds });
  if (round.mambassa && round.quarantuna) throw new Refusal("two_declarations", "P6");
  const declarer = round.mambassa || round.quarantuna;
  for (const player of [...hands.keys(), ...safe, ...named, ...(declarer ? [declarer] : [])]) checkPlaying(game, player);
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

/** @type {(game: Game, player: string) => void} */
function checkPlaying(game, player) {
  const one = person(game, player);
  if (!one) throw new Refusal("unknown_player", null, { player });
  if (one.left) throw new Refusal("player_left", null, { player });
  if (!one.chips) throw new Refusal("player_out", "O5", { player });
}

/** @type {(settled: Settled, name: (player: string) => string) => Line[]} What to do with the real chips. */
function lines({ game, declaration, losers, spared, prize, out }, name) {
  const declarer = declaration && name(declaration.player);
  const told = {
    declares: declaration && say(`declares ${declaration.role}`, { name: declarer }),
    pays: losers.length && sayOf("pays", losers.map(name)),
    collects: prize && say("takes", { name: declarer, chips: chipCount(prize) }),
    spared: spared.length && say(`spared ${game.rules.all_out}`, { name: name(game.dealer) }),
    out: out.length && sayOf("out", out.map(name)),
  };
  return [...Object.entries(told).flatMap(([kind, text]) => (text ? [{ kind, text: String(text) }] : [])), nextLine(game)];
}
