// @ts-check
// A log in words, as referee/tables/story.py and results.py tell it.
import { listed, say } from "./book.js";
import { isOver, places } from "./game.js";
import { worded } from "./log.js";
import { rulesText } from "./rules.js";
import { lastDone, lastUndone } from "./undoing.js";
import { changeLines, naming, nextLine, note, outcomeLines, stakeLine, tableMoves } from "./wording.js";

/** @typedef {import("./game.js").Line} Line */
/** @typedef {import("./log.js").Edit} Edit */
/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./log.js").Step} Step */

/** @type {(log: Log) => {title: string, lines: Line[]}} A title for the last entry, and what to do about it with the real chips. */
export function latestNews(log) {
  const { game, steps } = log;
  const type = log.entries.at(-1)?.type;
  if (!type) return { title: say("no entry"), lines: [stakeLine(game), nextLine(game)] };
  if (type === "undo" || type === "redo" || type === "correct") {
    const edits = type === "undo" ? lastUndone(log) : lastDone(log);
    const what = listed(edits.map((edit) => editTitle(log, edit)));
    // For corrections that were confirmed together, the chips to move are those of them all.
    const replaced = type === "undo" ? edits[edits.length - 1].new : edits[0].old;
    const before = (edits.length > 1 && replaced.at(-1)?.after) || log.previous;
    return { title: type === "correct" ? what : say(type, { what }), lines: tableMoves(before, game, type === "undo") };
  }
  const lines = stepLines(log, steps[steps.length - 1]);
  return type === "round" ? { title: say("recorded", { number: game.rounds }), lines } : { title: say("change recorded"), lines: [...lines, nextLine(game)] };
}

/** @type {(log: Log, step: Step) => Line[]} What a step did, led by why it does not fit if a correction has made it impossible. */
export function stepLines(log, { number, event, before, after, outcome, fault }) {
  const name = naming(log.game);
  if (outcome) {
    const lines = outcomeLines(outcome, name);
    return fault ? [{ kind: "misfit", text: say("misfit", { reason: worded(fault, log.game).message }) }, ...lines] : lines;
  }
  if (!event || event.type === "round") return [note("was removed")];
  if (fault && after === before) return [note("void", { what: editTitle(log, log.done.filter((edit) => edit.number === number)[0]) })];
  return changeLines(event, before, after, name);
}

/** @type {(log: Log, step: Step) => Line[]} A past step never says who deals or wins: a later entry may have changed that. */
export const pastLines = (log, step) => stepLines(log, step).filter(({ kind }) => kind !== "deals" && kind !== "wins");

/** @type {(log: Log, edit: Edit) => string} A few words for what an entry did. */
export function editTitle(log, edit) {
  const [entry, step] = [log.entries[edit.number - 1], edit.new[0]];
  if (entry.type === "round") return say("round", { number: step.before.rounds + 1 });
  if (entry.type !== "correct") return stepLines(log, step)[0].text;
  // The corrected round itself may have been undone since.
  const steps = [...log.steps, ...[...log.undone].reverse().flatMap((other) => other.new)];
  const [{ before }] = steps.filter(({ number }) => number === entry.event);
  return say(entry.round ? "corrected" : "removed", { number: before.rounds + 1 });
}

/** @param {Log} log Best first. */
export const results = (log) => places(log.game);

/** @param {Log} log */
export function chatSummary({ game }) {
  const ending = game.ranked ? "ranked" : game.rounds === 1 ? "one" : "many";
  const title = say(`summary ${isOver(game) ? ending : "so far"}`, { count: game.rounds });
  return [title, ...places(game).map((result) => say("summary place", result)), rulesText(game.rules)].join("\n");
}
