// @ts-check
// The game that a phone shows: the server's record with the queue played on top. No DOM.
import { book } from "../../judge/book.js";
import { same } from "../../judge/events.js";
import { playedAt, plus, readRecord, Refusal } from "../../judge/index.js";
import { withLabels } from "../tonight/labels.js";
import { endsUndone, eventsOf, isUndoOrRedo, storedRows, withoutRow, withQueue } from "./rows.js";

/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./machine.js").ServerState} ServerState */
/** @typedef {import("./rows.js").Row} Row */
/**
 * @typedef {object} Played
 * @property {Log} log
 * @property {Row[]} rows One for each entry of the log.
 * @property {{row: Row, rowsBefore: number, unreadable: boolean}[]} skipped The rows that the
 *   phone's judge refuses. An `unreadable` one has a typed hand that the server may be able to read.
 */

/**
 * The last replay. Continuing it keeps a tap as quick in round 400 as in round 4.
 * @type {{start: string, entries: Entry[], log: Log} | undefined}
 */
let cache;

/**
 * Plays the queue on top of the server's record.
 * @param {ServerState} server
 * @param {import("./machine.js").Item[]} queue
 */
export function played(server, queue) {
  const game = playRows(...withLeaversSeated(server, withQueue(storedRows(server), queue)));
  // A round that still waits dates the game, as it will on the server.
  const made = game.rows[game.log.latestPlay - 1]?.made;
  const log = { ...game.log, played: made ? playedAt(made) : server.record.played };
  // A rename that still waits will replace the player's label.
  const labels = { ...server.labels };
  for (const { key, event } of game.rows) {
    const waits = typeof key === "string" && !endsUndone(game.rows, key);
    if (waits && event.type === "rename") delete labels[event.player];
  }
  return { ...game, log: withLabels(log, labels) };
}

/**
 * Seats again those whom a meetup's organiser took out, if a waiting result places them.
 * The server will do the same.
 * @param {ServerState} server
 * @param {Row[]} rows
 * @returns {[ServerState, Row[]]}
 */
function withLeaversSeated(server, rows) {
  const waiting = rows.filter(({ key }) => typeof key === "string" && !endsUndone(rows, key));
  const placed = waiting.flatMap(({ event }) =>
    event.type === "result" ? event.order.flat() : [],
  );
  if (!placed.length || rows.some(({ event }) => event.type === "round")) return [server, rows];
  const joins = rows.flatMap(({ event }) => (event.type === "join" ? event : []));
  const known = new Set([...server.record.players, ...joins.map(({ player }) => player)]);
  const missing = placed.filter((player) => !known.has(player));
  const seated = missing.splice(0, Math.max(book.limits.most - known.size, 0));
  const record = { ...server.record, players: [...seated, ...server.record.players] };
  const stays = (/** @type {string} */ player) =>
    placed.includes(player) && !joins.some(({ replaces }) => replaces === player);
  const kept = rows.filter(
    ({ act, event }) => !(act && event.type === "leave" && stays(event.player)),
  );
  // A game starts with at most eight, so each of the rest left the seat that the latecomer took.
  for (const [index, leaver] of missing.entries()) {
    const latecomer = record.players.splice(-1, 1, leaver)[0];
    const act = { key: -1 - index, seen: 0, act: true };
    kept.unshift(
      { ...act, event: { type: "leave", player: leaver } },
      { ...act, event: { type: "join", player: latecomer, replaces: leaver } },
    );
  }
  const dealer = missing.length ? record.players[0] : server.record.dealer;
  return [{ ...server, record: { ...record, dealer } }, kept];
}

/**
 * Plays rows from the start of the server's game, and leaves out those that are impossible.
 * @param {ServerState} server
 * @param {Row[]} rows
 * @returns {Played}
 */
export function playRows(server, rows) {
  const skipped = [];
  for (;;) {
    try {
      return { log: replay(server, eventsOf(rows)), rows, skipped };
    } catch (error) {
      if (!(error instanceof Refusal) || !rows.length) throw error;
      const index = (error.facts.event || rows.length) - 1;
      const refused = rows[index];
      if (!refused.act && !endsUndone(rows, refused.key)) {
        const corrections = rows.filter((row) => row.target === refused.key && !isUndoOrRedo(row));
        const unreadable = error.code === "unreadable";
        for (const row of [refused, ...corrections]) {
          if (!endsUndone(rows, row.key)) skipped.push({ row, rowsBefore: index, unreadable });
        }
      }
      rows = withoutRow(rows, refused.key);
    }
  }
}

/**
 * Returns the key of the row that an undo, a redo or a correction would be about.
 * @param {Played} game
 * @param {Entry} entry
 */
export function targetOf({ log, rows }, entry) {
  if (entry.type === "correct") return rows[entry.event - 1].key;
  if (entry.type !== "undo" && entry.type !== "redo") return undefined;
  const edit = (entry.type === "undo" ? log.done : log.undone).at(-1);
  return edit && rows[edit.number - 1].key;
}

/**
 * @param {ServerState} server
 * @param {Entry[]} entries
 */
function replay({ record, names }, entries) {
  const opening = { ...record, played: null, events: [] };
  const start = JSON.stringify([opening, names]);
  const continues =
    cache?.start === start && cache.entries.every((entry, index) => same(entry, entries[index]));
  const known = cache && continues ? cache.log : readRecord(opening, names);
  cache = { start, entries, log: plus(known, ...entries.slice(known.entries.length)) };
  return cache.log;
}
