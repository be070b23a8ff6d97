// @ts-check
// Lists a table's entries in order: those that the server has, then those that wait on the phone.
// It needs no judge and no DOM.

/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("./machine.js").Item} Item */
/** @typedef {import("./machine.js").Key} Key */
/** @typedef {import("./machine.js").ServerState} ServerState */
/**
 * @typedef {object} Row
 * @property {Key} key
 * @property {Entry} event
 * @property {number} seen The revision that the phone showed when it was entered.
 * @property {Key} [target] The row that an undo, a redo or a correction is about.
 * @property {boolean} [act] A meetup's organiser made it.
 * @property {string} [name]
 * @property {number} [made]
 */

/** @param {{event?: Entry}} row */
export const isUndoOrRedo = ({ event }) => event?.type === "undo" || event?.type === "redo";

/** The rows in force and the rows undone, each with the latest last. */
export class UndoStacks {
  /** @type {Row[]} */
  done = [];
  /** @type {Row[]} */
  undone = [];

  /** @param {Row[]} rows */
  constructor(rows = []) {
    for (const row of rows) this.add(row);
  }

  /**
   * Returns the row that an undo or a redo would move.
   * @param {string} type
   */
  top(type) {
    return (type === "undo" ? this.done : this.undone).at(-1);
  }

  /** @param {Row} row */
  add(row) {
    if (row.event.type === "undo") this.undone.push(...this.done.splice(-1));
    else if (row.event.type === "redo") this.done.push(...this.undone.splice(-1));
    else {
      this.done.push(row);
      this.undone = [];
    }
  }
}

/**
 * Returns a row for each event of the server's record.
 * @param {ServerState} server
 * @returns {Row[]}
 */
export function storedRows({ record, revisions, acts }) {
  const stacks = new UndoStacks();
  return record.events.map((event, index) => {
    const key = revisions[index];
    /** @type {Row} */
    const row = { key, event, seen: key, act: acts.includes(key) };
    if (event.type === "correct") row.target = revisions[event.event - 1];
    if (isUndoOrRedo(row)) row.target = stacks.top(event.type)?.key;
    stacks.add(row);
    return row;
  });
}

/**
 * Returns the rows as they will be once the server has taken the queue.
 * @param {Row[]} stored
 * @param {Item[]} queue
 */
export function withQueue(stored, queue) {
  let rows = [...stored];
  const lastActs = [];
  for (const { id, withdraw, keeps, restores, event, seen, target, name, made } of queue) {
    if (withdraw) {
      rows = rows.filter(({ key }) => !withdraw.includes(key));
      // The server will place these by time. Until it has, they must not block later entries.
      while (rows.at(-1)?.act) lastActs.unshift(...rows.splice(-1));
    }
    if (restores && event?.type === "redo" && !rows.some(({ key }) => key === target)) {
      const index = rows.findIndex(({ key }) => key === restores.before);
      rows.splice(index < 0 ? rows.length : index, 0, { ...restores.row, key: target ?? id });
    }
    if (event) rows.push({ key: keeps ?? id, event, seen, target, name, made });
  }
  return withoutCoveredUndos([...rows, ...lastActs]);
}

/**
 * Returns whether the last undo or redo of this row is an undo.
 * @param {{event?: Entry, target?: Key}[]} rows
 * @param {Key} key
 */
export function endsUndone(rows, key) {
  return rows.findLast((row) => row.target === key && isUndoOrRedo(row))?.event?.type === "undo";
}

/**
 * A record can undo only its last entry. As the server does, this leaves out an entry that was
 * undone from beneath a later one, and keeps it if it was redone.
 * @param {Row[]} rows
 * @returns {Row[]}
 */
function withoutCoveredUndos(rows) {
  const stacks = new UndoStacks();
  for (const row of rows) {
    const { target = "", event } = row;
    if (isUndoOrRedo(row) && stacks.top(event.type)?.key !== target) {
      const rest = endsUndone(rows, target)
        ? withoutRow(rows, target)
        : rows.filter((other) => !(other.target === target && isUndoOrRedo(other)));
      return withoutCoveredUndos(rest.filter((other) => other !== row));
    }
    stacks.add(row);
  }
  return rows;
}

/**
 * Leaves out a row and every row that is about it.
 * @param {Row[]} rows
 * @param {Key} key
 * @returns {Row[]}
 */
export function withoutRow(rows, key) {
  const gone = new Set([key]);
  for (const row of rows) if (gone.has(row.target ?? "")) gone.add(row.key);
  return rows.filter((row) => !gone.has(row.key));
}

/**
 * Returns the rows' events as a game record has them: a correction names its round by position.
 * @param {Row[]} rows
 * @returns {Entry[]}
 */
export function eventsOf(rows) {
  return rows.map(({ event, target }) =>
    event.type === "correct"
      ? { ...event, event: rows.findIndex(({ key }) => key === target) + 1 }
      : event,
  );
}
