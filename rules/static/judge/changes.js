// @ts-check
// What a referee changes between rounds: people, seats, the dealer and chips.
import { Refusal, book, say } from "./book.js";
import { groupsOf, same } from "./events.js";
import { checkKnown, checkNotOver, checkPlaying, chipsOf, isOver, moved, person, playing, toRank, total, withChanged, withPerson } from "./game.js";
import { checkName, checkNote } from "./names.js";

/** @typedef {import("./events.js").Change} Change */
/** @typedef {import("./events.js").Join} Join */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Moves} Moves */

const { limits } = book;

/** @type {(game: Game, change: Change) => Game} */
export function applyChange(game, change) {
  switch (change.type) {
    case "join":
      return join(game, change);
    case "leave":
      checkNotOver(game);
      checkPlaying(game, change.player);
      return leave(game, change.player);
    case "rename": {
      checkKnown(game, change.player);
      const name = checkName(change.name);
      if (game.players.some((one) => one.name === name && one.player !== change.player)) throw new Refusal("name_taken", null, { name });
      return withChanged(game, change.player, { name });
    }
    case "seats":
      if (!samePlayers(change.seats, game.seats)) throw new Refusal("seats_differ");
      return { ...game, seats: change.seats };
    case "dealer":
      checkNotOver(game);
      checkPlaying(game, change.player);
      return { ...game, dealer: change.player };
    case "chips":
      checkNote(change.note ?? "");
      if (!change.chips) throw new Refusal("nothing_changes");
      return moveChips(game, [[change.player, change.chips]]);
    case "end":
      checkNotOver(game);
      return { ...game, timedOut: true };
    case "result":
      return rank(game, groupsOf(change.order));
  }
}

/**
 * A change that a correction has made impossible: what is left of it, and the game after it.
 * A latecomer sits down and a result ends the game all the same. Anything else does nothing.
 * @type {(game: Game, change: Change) => [Change, Game]}
 */
export function applyAnyway(game, change) {
  if (change.type === "join") return [change, bringChips(makeRoom(game, change), change.player, change.chips ?? 1)];
  if (change.type !== "result") return [change, game];
  const unnamed = toRank(game).filter((player) => !change.order.flat().includes(player));
  const order = unnamed.length ? [unnamed, ...change.order] : change.order;
  return [{ ...change, order }, place(game, groupsOf(order))];
}

/** @type {(game: Game) => number} As many as the poorest player has, so that coming late is no advantage. */
export const latecomerChips = (game) => Math.min(...playing(game).map((player) => chipsOf(game, player)));

/** @type {(game: Game, moves: Moves) => Game} Chips between players and the centre. One who is out comes back in with a chip. */
export function moveChips(game, moves) {
  if (game.ranked && moves.length) throw new Refusal("result_stands");
  for (const [player, count] of moves) {
    checkKnown(game, player);
    const { left, chips } = person(game, player);
    if (left) throw new Refusal("player_left", null, { player });
    if (chips + count < 0) throw new Refusal("too_few_chips", null, { player, count: chips });
    if (count > 0 && !game.seats.includes(player)) game = seat(game, player, game.seats.length);
  }
  if (total(moves) > game.pot) throw new Refusal("centre_too_small", null, { count: game.pot });
  if (game.players.reduce((sum, { chips }) => sum + chips, total(moves)) === 0) throw new Refusal("nobody_left", "O5");
  return moved(game, moves);
}

/** @type {(one: string[], other: string[]) => boolean} */
const samePlayers = (one, other) => same([...one].sort(), [...other].sort());

/** @type {(game: Game, player: string) => Game} */
function leave(game, player) {
  const fate = say(game.rounds ? "left after" : "fate left", { number: game.rounds });
  return withChanged(moved(game, [[player, -chipsOf(game, player)]], fate), player, { left: true });
}

/** @type {(game: Game, order: string[][]) => Game} */
function rank(game, order) {
  const [named, players] = [order.flat(), toRank(game)];
  const everyone = [...new Set([...players, ...named])];
  if (everyone.length < 2) throw new Refusal("game_over", "O5");
  // Once the game is over, a result may also move those who went out or left.
  // So may any result, for someone who left and whose seat a latecomer has taken.
  for (const player of named) {
    const replaced = person(game, player)?.left && !game.seats.includes(player);
    (isOver(game) || replaced ? checkKnown : checkPlaying)(game, player);
  }
  if (!samePlayers(named, everyone) || order.some((group) => !group.length)) throw new Refusal("result_incomplete", null, { players });
  if (order[order.length - 1].length > limits.most) throw new Refusal("table_full", "S1", { most: limits.most });
  return place(game, order);
}

/** @type {(game: Game, order: string[][]) => Game} Those named take these places, above everyone else. `order` has all who are still in. */
function place(game, order) {
  const first = order[order.length - 1];
  const earlier = new Map(game.held);
  const held = new Map([...toRank(game), ...order.flat()].map((player) => [player, earlier.get(player) ?? chipsOf(game, player)]));
  // Places go by chips, so those who share the first must end level.
  const level = Math.max(Math.min(...first.map((player) => held.get(player) ?? 0)), 1);
  const players = game.players.map((one) => {
    if (first.includes(one.player)) return { ...one, chips: level, left: false, fate: say(first.length > 1 ? "fate still in" : "fate won") };
    return held.has(one.player) ? { ...one, chips: 0, fate: say("fate out") } : one;
  });
  const below = game.gone.map((group) => group.filter((player) => !held.has(player))).filter((group) => group.length);
  // A winner whose seat was taken needs one again, if need be a loser's.
  const seats = [...new Set([...game.seats, ...first])];
  while (seats.length > limits.most) seats.splice(seats.findIndex((player) => !first.includes(player)), 1);
  const pot = game.players.reduce((sum, { chips }) => sum + chips, game.pot) - level * first.length;
  return { ...game, seats, players, pot, dealer: first[0], gone: [...below, ...order.slice(0, -1)], timedOut: first.length > 1, ranked: true, held: [...held] };
}

/** @type {(game: Game, change: Join) => Game} */
function join(game, change) {
  checkNotOver(game);
  const player = checkName(change.player);
  const known = person(game, player) || game.labels.some(([other]) => other === player);
  const names = [...game.players.map(({ name }) => name), ...game.labels.map(([, name]) => name)];
  if (chipsOf(game, player) || (!known && names.includes(player))) throw new Refusal("name_taken", null, { name: player });
  if (!person(game, player) && game.players.length >= limits.people) throw new Refusal("too_many_people", null, { limit: limits.people });
  const chips = change.chips ?? latecomerChips(game);
  if (chips < 1 || chips > limits.brought) throw new Refusal("chips_brought", null, { limit: limits.brought });
  if (change.after !== undefined && change.replaces !== undefined) throw new Refusal("two_seats");
  return bringChips(game.seats.includes(player) ? game : findSeat(game, change), player, chips);
}

/** @type {(game: Game, player: string, chips: number) => Game} The chips are new ones, so the centre stays as it is. */
function bringChips(game, player, chips) {
  const seated = person(game, player) ? withChanged(game, player, { left: false }) : withPerson(game, player, 0);
  return { ...moved(seated, [[player, chips]]), pot: game.pot };
}

/** @type {(game: Game, change: Join) => Game} */
function findSeat(game, { player, after, replaces }) {
  const neighbour = after ?? replaces;
  if (neighbour === undefined) return seat(game, player, game.seats.length);
  const at = game.seats.indexOf(neighbour);
  if (at < 0) throw new Refusal("unknown_player", null, { player: neighbour });
  if (replaces === undefined) return seat(game, player, at + 1);
  if (chipsOf(game, replaces)) throw new Refusal("seat_taken", null, { player: replaces });
  return { ...game, seats: game.seats.map((one) => (one === replaces ? player : one)) };
}

/** @type {(game: Game, change: Join) => Game} Seats a latecomer beside whoever still has their seat. At a full table, that one leaves. */
function makeRoom(game, { player, after, replaces }) {
  if (game.seats.includes(player)) return game;
  const seats = [...game.seats];
  seats.splice(seats.indexOf(after ?? replaces ?? "") + 1 || seats.length, 0, player);
  const claim = (/** @type {string} */ one) => (chipsOf(game, one) ? 2 : 0) + (one === replaces ? 0 : 1);
  const [giver] = [...game.seats].sort((one, other) => claim(one) - claim(other));
  if (seats.length <= limits.most && claim(giver)) return { ...game, seats };
  return { ...(chipsOf(game, giver) ? leave(game, giver) : game), seats: seats.filter((one) => one !== giver) };
}

/** @type {(game: Game, player: string, at: number) => Game} */
function seat(game, player, at) {
  if (game.seats.length >= limits.most) throw new Refusal("table_full", "S1", { most: limits.most });
  return { ...game, seats: [...game.seats.slice(0, at), player, ...game.seats.slice(at)] };
}
