// @ts-check
// Everything that was entered, with originals beside their corrections, as referee/tables/history.py lists it.
import { Refusal, listed, say } from "./book.js";
import { same } from "./events.js";
import { nameOf } from "./game.js";
import { attempt, corrections, plus, replay, takeStep } from "./log.js";
import { editTitle, pastLines } from "./story.js";
import { naming, note } from "./wording.js";

/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./log.js").Step} Step */
/** @typedef {import("./settling.js").Round} Round */
/** @typedef {{lines: import("./game.js").Line[], round: Round | null}} Version One way in which a round was entered. */
/**
 * `number` is set for a round that can be corrected. `earlier` are its old versions, oldest first.
 * @typedef {Version & {title: string, number: number | null, dealer: string, earlier: Version[], undone: boolean}} Item
 */

/** @type {Item} */
const BLANK = { title: "", lines: [], round: null, number: null, dealer: "", earlier: [], undone: false };

/** @type {(log: Log) => Item[]} Oldest first. */
export function historyItems(log) {
  const steps = new Map(log.steps.map((step) => [step.number, step]));
  const inForce = new Map(log.done.map((edit) => [edit.number, edit]));
  const corrected = corrections(log);
  let then = replay(log.start);
  return log.entries.flatMap((entry, at) => {
    const [step, edit] = [steps.get(at + 1), inForce.get(at + 1)];
    if (entry.type === "undo" || entry.type === "redo") return [];
    if (!edit) {
      // The log keeps no trace of what an undone entry did, so it is played up to there again.
      then = plus(then, ...log.entries.slice(then.entries.length, at + 1));
      return undoneItem(log, then, entry);
    }
    if (entry.type === "round" && step) {
      const later = corrected.filter(({ event }) => event === step.number).map(({ round }) => round ?? null);
      return roundItem(log, step, [entry, ...later]);
    }
    return { ...BLANK, title: entry.type === "correct" ? editTitle(log, edit) : "", lines: step ? pastLines(log, step) : [] };
  });
}

/** @type {(log: Log, step: Step, rounds: (Round | null)[]) => Item} */
function roundItem(log, step, rounds) {
  const versions = rounds.map((round) => ({ lines: versionLines(log, step, round), round }));
  const latest = versions[versions.length - 1];
  if (!same(latest.round, step.event)) latest.lines.push(note("play kept"));
  const item = { ...BLANK, ...latest, number: step.number, earlier: versions.slice(0, -1) };
  if (!step.outcome) return { ...item, title: say("removed round") };
  return { ...item, title: say("round", { number: step.after.rounds }), dealer: nameOf(log.game, step.before.dealer) };
}

/** @type {(log: Log, then: Log, entry: import("./log.js").Event) => Item} */
function undoneItem(log, then, entry) {
  const edit = then.done[then.done.length - 1];
  if (entry.type !== "round" && entry.type !== "correct") return { ...BLANK, title: say("undone"), lines: pastLines(log, edit.new[0]), undone: true };
  const round = entry.type === "round" ? entry : (entry.round ?? null);
  return { ...BLANK, title: say("undo", { what: editTitle(then, edit) }), lines: enteredLines(log, round), round, undone: true };
}

/** @type {(log: Log, played: Step, round: Round | null) => Version["lines"]} Only the version that play went on from has put anyone out. */
function versionLines(log, played, round) {
  if (same(round, played.event)) return [...pastLines(log, played), ...(played.fault ? enteredLines(log, round) : [])];
  const step = attempt(() => takeStep(played.before, played.number, round));
  return step instanceof Refusal ? enteredLines(log, round) : pastLines(log, step).filter(({ kind }) => kind !== "out");
}

/** @type {(log: Log, round: Round | null) => Version["lines"]} Without judging it: there may be no state of the table that it fits. */
function enteredLines(log, round) {
  const [name, declarer] = [naming(log.game), round?.mambassa ?? round?.quarantuna];
  const lines = declarer ? [note("declared", { name: name(declarer) })] : [];
  return round?.losers?.length ? [...lines, note("lost", { names: listed(round.losers.map(name)) })] : lines;
}
