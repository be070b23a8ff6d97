// @ts-check
// The game that a phone shows: the server's record with the queue played on top. No DOM.
import { same } from "../../judge/events.js";
import { plus, readRecord, Refusal } from "../../judge/index.js";
import { readDraft } from "./draft.js";
import { isObjection, roundOf } from "./round.js";

/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./machine.js").Key} Key */
/** @typedef {Omit<import("./machine.js").Item, "id" | "agreed"> & {key: Key, act?: boolean}} Row */
/** @typedef {{log: Log, rows: Row[], skipped: Row[]}} Played `rows` has one for each entry of the log. */

/** Most changes add one entry, so the last log is continued where it can be. @type {{start: string, entries: Entry[], log: Log} | undefined} */
let last;

/** @param {import("./machine.js").ServerState} server @param {import("./machine.js").Item[]} queue @returns {Played} */
export function played(server, queue) {
  let rows = rowsOf(server, queue);
  const skipped = [];
  for (;;) {
    const unread = rows.findIndex((row) => !row.event);
    try {
      const log = replayed(server, unread < 0 ? rows : rows.slice(0, unread));
      if (unread < 0) return { log, rows, skipped };
      rows[unread] = { ...rows[unread], event: eventOf(rows[unread], log) };
    } catch (error) {
      if (!isObjection(error) || !rows.length) throw error;
      const number = (error instanceof Refusal && error.facts.event) || unread + 1 || rows.length;
      const refused = rows[number - 1];
      // An undo that version 1.0.0 queued names no target, and is about the entry before it.
      const undo = rows[number]?.form?.action === "undo" && rows[number + 1]?.form?.action !== "redo" && rows[number];
      if (!refused.act && !undo) skipped.push(refused);
      rows = rows.filter((row) => row !== refused && row !== undo && row.target !== refused.key);
    }
  }
}

/** The entry that an undo, a redo or a correction would be about. @param {Played} game @param {Entry} entry */
export function targetOf({ log, rows }, entry) {
  if (entry.type === "correct") return rows[entry.event - 1].key;
  const edit = entry.type === "undo" ? log.done.at(-1) : entry.type === "redo" ? log.undone.at(-1) : undefined;
  return edit && rows[edit.number - 1].key;
}

/** @param {import("./machine.js").ServerState} server @param {import("./machine.js").Item[]} queue */
function rowsOf({ record, revisions, acts }, queue) {
  /** @type {Row[]} */
  let rows = record.events.map((event, at) => {
    const target = event.type === "correct" ? revisions[event.event - 1] : undefined;
    return { key: revisions[at], event, target, seen: revisions[at], act: acts.includes(revisions[at]) };
  });
  const lastActs = [];
  for (const { id, withdraw, ...item } of queue) {
    if (!withdraw) rows.push({ ...item, key: id });
    else {
      rows = rows.filter(({ key }) => !withdraw.includes(key));
      // The server will place these by time. Until it has, they must not stop the entries that follow.
      while (rows.at(-1)?.act) lastActs.unshift(...rows.splice(-1));
    }
  }
  return [...rows, ...lastActs];
}

/** @param {import("./machine.js").ServerState} server @param {Row[]} rows */
function replayed({ record, names }, rows) {
  const entries = rows.map(({ event, target }) =>
    event?.type === "correct" ? { ...event, event: rows.findIndex(({ key }) => key === target) + 1 } : /** @type {Entry} */ (event),
  );
  const opening = { ...record, events: [] };
  const start = JSON.stringify([opening, names]);
  const known = last?.start === start && last.entries.every((entry, at) => same(entry, entries[at])) ? last.log : readRecord(opening, names);
  const added = entries.slice(known.entries.length);
  last = { start, entries, log: added.length ? plus(known, ...added) : known };
  return last.log;
}

/** Versions 1.0.0 and 1.1.0 queued the fields of a form. @param {Row} row @param {Log} log @returns {Entry} */
function eventOf({ form }, log) {
  const action = form?.action;
  return action === "undo" || action === "redo" ? { type: action } : roundOf(log.game, readDraft(form?.pairs ?? null));
}
