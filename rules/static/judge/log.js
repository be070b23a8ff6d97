// @ts-check
// A game is its log: chips, dealer and winner come from replaying what was entered.
import { Refusal, book } from "./book.js";
import { applyAnyway, applyChange, moveChips } from "./changes.js";
import { readEntry, same } from "./events.js";
import { checkPlaying, chipsOf, isOver, nameOf, person } from "./game.js";
import { namedPlayers, settleAnyway, settleRound } from "./settling.js";

/** @typedef {import("./events.js").Entry} Entry */
/** @typedef {import("./events.js").Correct} Correct */
/** @typedef {import("./settling.js").Round} Round */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {Round | import("./events.js").Change | Correct} Event */
/**
 * Entry `number` as it stands now.
 * @typedef {object} Step
 * @property {number} number
 * @property {Event | null} event Null for a round that was removed.
 * @property {Game} before
 * @property {Game} after
 * @property {import("./settling.js").Settled | null} outcome
 * @property {Refusal} [fault] Why a correction has made it impossible. It then counts as far as it can.
 */
/** @typedef {{number: number, kept: number, old: Step[], new: Step[]}} Edit What entry `number` did to the steps, so that undo and redo replay nothing. */
/**
 * @typedef {object} Log
 * @property {Game} start
 * @property {Entry[]} entries Numbered from 1.
 * @property {Step[]} steps
 * @property {Edit[]} done Undo takes the last.
 * @property {Edit[]} undone Redo takes the last.
 * @property {Game} game
 * @property {Game} previous The game before the last entry.
 * @property {number} taken All the steps worked out so far.
 * @property {string} [id] The record's, if it has one.
 * @property {string} [played] The record's, if it has one.
 * @property {number} furthest The most rounds that the game has ever had, plus a half if it was over then.
 * @property {number} latestPlay The number of the last round or result that went further than that. Its time dates the game, so a repair does not.
 */

const { limits } = book;

/** @type {(start: Game, entries?: Entry[]) => Log} */
export const replay = (start, entries = []) =>
  plus({ start, entries: [], steps: [], done: [], undone: [], game: start, previous: start, taken: 0, furthest: 0, latestPlay: 0 }, ...entries);

/** @type {(log: Log, ...added: Entry[]) => Log} A new log. A refusal has the entry's number in `facts.event`. */
export function plus(log, ...added) {
  checkSize(log.entries, added);
  const next = { ...log, entries: [...log.entries], steps: [...log.steps], done: [...log.done], undone: [...log.undone] };
  for (const entry of added) {
    const [event, { game }] = [next.entries.length + 1, next];
    try {
      enter(next, readEntry(entry));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw worded(error.at(entry?.type === "round" ? { event, round: game.rounds + 1 } : { event }), game);
    }
  }
  return next;
}

/** @type {(refusal: Refusal, game: Game) => Refusal} Speaking of this game's pack and names. */
export const worded = (refusal, game) => refusal.worded(game.rules.pack, (player) => nameOf(game, player));

/** @type {(entries: Entry[], added: Entry[]) => void} */
function checkSize(entries, added) {
  const count = (/** @type {Entry[]} */ among) => among.filter((entry) => entry?.type === "correct").length;
  if (entries.length + added.length > limits.entries) throw new Refusal("too_many_entries", null, { limit: limits.entries });
  if (count(added) && count(added) + count(entries) > limits.corrections) throw new Refusal("too_many_corrections", null, { limit: limits.corrections });
}

/** @type {(log: Log, entry: Entry) => void} Changes the log, which must be the caller's own copy. */
function enter(log, entry) {
  const number = log.entries.push(entry);
  let edit;
  if (entry.type === "undo" || entry.type === "redo") {
    const [from, to] = entry.type === "undo" ? [log.done, log.undone] : [log.undone, log.done];
    edit = from.pop();
    if (!edit) throw new Refusal(`nothing_to_${entry.type}`);
    to.push(edit);
  } else {
    const [kept, steps] = stepsFor(log, number, entry);
    edit = { number, kept, old: log.steps.slice(kept), new: steps };
    log.taken += steps.length;
    if (log.taken > limits.steps) throw new Refusal("too_much_to_replay");
    log.done.push(edit);
    log.undone = [];
  }
  log.steps.splice(edit.kept, Infinity, ...(entry.type === "undo" ? edit.old : edit.new));
  log.previous = log.game;
  log.game = log.steps.at(-1)?.after ?? log.start;
  const reached = log.game.rounds + (isOver(log.game) ? 0.5 : 0);
  const isPlay = entry.type === "round" || entry.type === "result";
  if (isPlay && (reached > log.furthest || !log.latestPlay)) log.latestPlay = number;
  log.furthest = Math.max(log.furthest, reached);
}

/** @type {(log: Log, number: number, entry: Event) => [number, Step[]]} How many steps stay, and those that follow them. */
function stepsFor(log, number, entry) {
  const { steps } = log;
  if (entry.type === "correct") {
    if (entry.mend) return mend(log, entry);
    const place = findRound(steps, entry.event);
    const corrected = takeStep(steps[place].before, entry.event, entry.round ?? null);
    if (!entry.adjust) return [place, playOn(corrected, steps.slice(place + 1), entry.keep_dealers)];
  }
  return [steps.length, [takeStep(log.game, number, entry)]];
}

/** @type {(game: Game, number: number, event: Event | null) => Step} */
export function takeStep(game, number, event) {
  const step = { number, event, before: game, after: game, outcome: null };
  if (!event) return step;
  if (event.type === "correct") return { ...step, after: moveChips(game, Object.entries(event.adjust ?? {})) };
  if (event.type !== "round") return { ...step, after: applyChange(game, event) };
  const outcome = settleRound(game, event);
  return { ...step, after: outcome.game, outcome };
}

/** @type {<T>(work: () => T) => T | Refusal} The result, or the refusal in its place. */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** @type {(steps: Step[], number: number) => number} */
export function findRound(steps, number) {
  const place = steps.findIndex((step) => step.number === number && (step.outcome || !step.event));
  if (place < 0) throw new Refusal("no_such_round", null, { number });
  return place;
}

/** @type {(log: Log) => Correct[]} The corrections in force, oldest first. */
export const corrections = (log) => log.done.map(({ number }) => log.entries[number - 1]).filter((entry) => entry.type === "correct");

/** @type {(log: Log) => Step[]} The steps with every round as it now stands. They differ only after an `adjust`. */
export function correctedSteps(log) {
  const [kept, steps] = mend(log, null);
  return [...log.steps.slice(0, kept), ...steps];
}

/**
 * How many steps stay, and the rest played again with every round as it now stands.
 * The result depends only on those rounds and on how each entry was first played, so any order
 * of corrections gives the same steps. The chips moved by an `adjust` are left out.
 * @type {(log: Log, correction: Correct | null) => [number, Step[]]}
 */
function mend(log, correction) {
  const { steps } = log;
  const standing = new Map(corrections(log).concat(correction ?? []).map(({ event, round }) => [event, round ?? null]));
  const stands = (/** @type {Step} */ { number, event }) => (standing.has(number) ? (standing.get(number) ?? null) : event);
  const firstPlayed = new Map(log.done.map((edit) => [edit.number, edit.new[0]]));
  const target = correction ? findRound(steps, correction.event) : steps.length;
  if (correction?.adjust) throw new Refusal("unknown_field", null, { name: "adjust" });
  const outdated = steps.slice(0, target).findIndex((step) => step.event?.type === "correct" || !same(stands(step), step.event));
  const kept = outdated < 0 ? target : outdated;
  let game = kept ? steps[kept - 1].after : log.start;
  const replayed = [];
  for (const old of steps.slice(kept).filter(({ event }) => event?.type !== "correct")) {
    const played = /** @type {Step} */ (firstPlayed.get(old.number));
    let event = stands(played);
    if (event?.type === "round" && chipsOf(game, played.before.dealer)) game = { ...game, dealer: played.before.dealer };
    if (event?.type === "join") event = asBrought(event, played);
    if (event?.type === "round" && old === steps[target]) checkCouldPlay(game, event);
    const step = takeStepAnyway(game, old.number, event);
    replayed.push(step);
    game = step.after;
  }
  return [kept, replayed];
}

/** @type {(join: import("./events.js").Join, played: Step) => Event} A latecomer brought real chips, however many the poorest player should have had. */
const asBrought = (join, { before, after }) => ({ ...join, chips: chipsOf(after, join.player) - chipsOf(before, join.player) });

/** @type {(game: Game, round: Round) => void} Another correction may yet bring back someone who is out, but nobody who was not there. */
function checkCouldPlay(game, round) {
  for (const player of namedPlayers(round)) if (person(game, player)?.left ?? true) checkPlaying(game, player);
}

/** @type {(game: Game, number: number, event: Event | null) => Step} */
function takeStepAnyway(game, number, event) {
  const step = attempt(() => takeStep(game, number, event));
  if (!(step instanceof Refusal)) return step;
  if (!event || event.type === "correct") throw step;
  if (event.type !== "round") {
    const [change, after] = applyAnyway(game, event);
    return { number, event: change, before: game, after, outcome: null, fault: step };
  }
  const outcome = attempt(() => settleAnyway(game, event));
  // A round that contradicts itself fits no table, and stays refused.
  if (outcome instanceof Refusal) throw step;
  return { number, event, before: game, after: outcome.game, outcome, fault: step };
}

/** @type {(corrected: Step, later: Step[], keepDealers?: boolean) => Step[]} A correction without `mend`: replay what followed, if the same people played it. */
function playOn(corrected, later, keepDealers) {
  const steps = [corrected];
  for (const old of later) {
    /** @type {(fault: string, facts?: object) => Refusal} */
    const impossible = (fault, facts) => new Refusal(`later_impossible.${fault}`, null, { after_round: old.before.rounds, ...facts });
    const { after } = steps[steps.length - 1];
    const changed = old.outcome && after.players.find(({ player, chips }) => !chips !== !chipsOf(old.before, player));
    if (changed) throw impossible(changed.chips ? "put_out_wrongly" : "would_be_out", { player: changed.player });
    // Chips that were already adjusted for this round would be put right twice.
    if (old.event?.type === "correct" && old.event.event === corrected.number) throw impossible("adjusted");
    const game = old.outcome && keepDealers ? { ...after, dealer: old.before.dealer } : after;
    const event = old.event?.type === "join" ? asBrought(old.event, old) : old.event;
    const step = attempt(() => takeStep(game, old.number, event));
    if (step instanceof Refusal) throw impossible("refused", { cause: step });
    steps.push(step);
  }
  return steps;
}
