// @ts-check
// Working out a correction before it is made, and which rounds it leaves to be mended.
import { Refusal } from "./book.js";
import { readEntry } from "./events.js";
import { correctedSteps, corrections, findRound, plus, worded } from "./log.js";

/** @typedef {import("./events.js").Correct} Correct */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./settling.js").Round} Round */

/**
 * `conflict` names the first entry that would not fit the corrected game.
 * @param {Log} log
 * @param {number} number
 * @param {Round | null} round Null removes the round.
 * @returns {{entry: Correct, before: Game, after: Game, conflict: Refusal | null}}
 */
export function propose(log, number, round) {
  const entry = /** @type {Correct} */ (readEntry({ type: "correct", event: number, round, mend: true }));
  const mended = plus(log, entry);
  // A change between rounds cannot be mended, so it is reported only when it stops fitting.
  const known = log.steps.filter((step) => step.fault && !step.outcome).map((step) => step.number);
  const misfit = mended.steps.find((step) => step.fault && !known.includes(step.number));
  const facts = { after_round: misfit?.before.rounds, cause: misfit?.fault };
  const conflict = misfit ? worded(new Refusal(`later_impossible.${misfit.outcome ? "round" : "refused"}`, null, facts), log.game) : null;
  return { entry, before: log.game, after: mended.game, conflict };
}

/** @type {(log: Log, number: number) => Round | null} The round as its last correction has it. Null if that removed it. */
export function standingRound(log, number) {
  const last = corrections(log).filter(({ event }) => event === number).at(-1);
  return last ? (last.round ?? null) : /** @type {Round} */ (log.steps[findRound(log.steps, number)].event);
}

/** @type {(log: Log, number: number) => Game} The table on which a round is played in the game as now corrected. */
export function gameBefore(log, number) {
  const steps = correctedSteps(log);
  return steps[findRound(steps, number)].before;
}

/**
 * The rounds that the corrections in force make impossible, earliest first.
 * `number` is the entry's, and `round` its place among the game's rounds.
 * @type {(log: Log) => {number: number, round: number, reason: string}[]}
 */
export const roundsToMend = (log) =>
  correctedSteps(log).flatMap(({ number, after, outcome, fault }) =>
    fault && outcome ? [{ number, round: after.rounds, reason: worded(fault, log.game).message }] : [],
  );
