// @ts-check
// Sentences for a round's outcome and for changes between rounds.
// They must match rules/wording/payments.py and changes.py word for word.
import { chipCount, listed, say, sayOf } from "./book.js";
import { groupsOf } from "./events.js";
import { chipsOf, isOver, leaders, nameOf, opening, person } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Line} Line */
/** @typedef {(player: string) => string} Naming */

/** @type {(game: Game) => Naming} */
export const naming = (game) => (player) => nameOf(game, player);

/** @type {(key: string, facts?: Record<string, unknown>) => Line} */
export const note = (key, facts) => ({ kind: "note", text: say(key, facts) });

/** @type {(game: Game, name?: Naming) => Line} Who deals, or who has won. */
export const nextLine = (game, name = naming(game)) => {
  if (!isOver(game)) return { kind: "deals", text: say(game.rounds ? "deals" : "deals first", { name: name(game.dealer) }) };
  const first = leaders(game).map(({ player }) => name(player));
  return { kind: "wins", text: first.length > 1 && !game.rounds && !game.ranked ? say("unplayed") : sayOf("wins", first) };
};

/** @type {(game: Game) => Line} What to hand out before the first deal (S1, S3). */
export function stakeLine({ rules }) {
  const [lives, stake] = opening(rules);
  return { kind: "stake", text: say(stake ? "stake paid" : "stake", { chips: chipCount(lives + stake), lives: chipCount(lives) }) };
}

/** @type {(settled: import("./settling.js").Settled, name: Naming) => Line[]} */
export function outcomeLines({ game, declaration, losers, spared, prize, out }, name) {
  const declarer = declaration && name(declaration.player);
  const told = {
    declares: declaration && say(`declares ${declaration.role}`, { name: declarer }),
    pays: losers.length && sayOf("pays", losers.map(name)),
    collects: prize && say("takes", { name: declarer, chips: chipCount(prize) }),
    spared: spared.length && say(losers.length ? "spared dealer_wins" : "spared replay", { name: name(game.dealer) }),
    out: out.length && sayOf("out", out.map(name)),
  };
  return [...Object.entries(told).flatMap(([kind, text]) => (text ? [{ kind, text: String(text) }] : [])), nextLine(game, name)];
}

/** @type {(change: import("./events.js").Change | import("./events.js").Correct, before: Game, after: Game, name: Naming) => Line[]} */
export function changeLines(change, before, after, name) {
  const moves = chipMoves(before, after, name);
  switch (change.type) {
    case "join": {
      const gone = after.players.filter(({ player, left }) => left && !person(before, player).left);
      const chips = chipCount(chipsOf(after, change.player) - chipsOf(before, change.player));
      return [...gone.map(({ player }) => note("leaves", { name: name(player) })), note("joins", { name: name(change.player), chips })];
    }
    case "leave":
      return [note("leaves", { name: name(change.player) }), ...moves];
    case "rename":
      return [note("renamed", { old: nameOf(before, change.player), new: change.name })];
    case "seats":
      return [note("reseated", { names: listed(change.seats.map(name)) })];
    case "dealer":
      return [note("dealer set", { name: name(change.player) })];
    case "chips":
      return change.note ? [...moves, note("chips note", change)] : moves;
    case "end":
      return [note("time up")];
    case "result": {
      const groups = groupsOf(change.order).reverse();
      const places = groups.map((group, at) => say("result place", { place: groups.slice(0, at).flat().length + 1, names: listed(group.map(name)) }));
      return [note(before.ranked ? "result again" : "result", { places: places.join(" / ") })];
    }
    case "correct":
      return [note("adjusted"), ...moves];
  }
}

/** @type {(before: Game, after: Game, name?: Naming, undoing?: boolean) => Line[]} How to make the real table go from one state to the other. */
export function chipMoves(before, after, name = naming(after), undoing = false) {
  // Nobody counted the chips of a result, so there are none to put right.
  const moved = after.players
    .map((one) => ({ ...one, name: name(one.player), count: one.chips - (person(before, one.player) ?? one).chips }))
    .filter(({ count }) => count && !before.ranked && !after.ranked);
  const back = moved.filter(({ chips, count }) => chips === count).map((one) => one.name);
  const out = moved.filter(({ chips, left }) => !chips && !left).map((one) => one.name);
  /** @type {(kind: string, key: string, sign: number) => Line[]} */
  const moves = (kind, key, sign) =>
    moved.filter(({ count }) => count * sign > 0).map((one) => ({ kind, text: say(undoing ? `${key} back` : key, { name: one.name, chips: chipCount(one.count * sign) }) }));
  const lines = [...moves("pays", "gives", -1), ...moves("collects", "takes", 1)];
  if (back.length) lines.push({ kind: "back", text: say("back", { names: listed(back) }) });
  if (out.length) lines.push({ kind: "out", text: sayOf("out", out) });
  if (isOver(before) && !isOver(after)) lines.push({ kind: "back", text: say("resumed") });
  return lines;
}

/** @type {(before: Game, after: Game, undoing?: boolean) => Line[]} The chips to move, and then who deals or has won. */
export const tableMoves = (before, after, undoing) => [...chipMoves(before, after, naming(after), undoing), nextLine(after)];
