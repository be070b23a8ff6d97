// @ts-check
// What one press of Undo or Redo takes: one entry, or corrections that were confirmed together.

/** @typedef {import("./events.js").Entry} Entry */
/** @typedef {import("./log.js").Edit} Edit */
/** @typedef {import("./log.js").Log} Log */

/**
 * @param {Log} log
 * @param {Edit} edit
 */
function joinsPrevious({ entries }, { number }) {
  const entry = entries[number - 1];
  return entry.type === "correct" && Boolean(entry.with_previous);
}

/**
 * Returns the edits that Undo would take back, oldest first.
 * @param {Log} log
 * @param {Edit[]} done
 */
export function lastDone(log, done = log.done) {
  const isCorrection = (/** @type {Edit} */ edit) =>
    log.entries[edit.number - 1].type === "correct";
  let first = done.length - 1;
  while (first > 0 && joinsPrevious(log, done[first]) && isCorrection(done[first - 1])) first--;
  return done.slice(first);
}

/**
 * Returns the edits that Redo would bring back, oldest first.
 * @param {Log} log
 */
export function lastUndone(log) {
  const edits = [...log.undone].reverse();
  const end = edits.findIndex((edit, index) => index > 0 && !joinsPrevious(log, edit));
  return end < 0 ? edits : edits.slice(0, end);
}

/**
 * Returns the entries that one press of Undo adds.
 * @param {Log} log
 * @returns {Entry[]}
 */
export const undoEntries = (log) => lastDone(log).map(() => ({ type: "undo" }));

/**
 * Returns the entries that one press of Redo adds.
 * @param {Log} log
 * @returns {Entry[]}
 */
export const redoEntries = (log) => lastUndone(log).map(() => ({ type: "redo" }));
