// @ts-check
// What a referee's phone knows of its table, and every way in which that changes. No DOM, no network.
//
//   phase     meaning                                            left by
//   settled   the server has everything                          entered
//   waiting   entries wait, and go one at a time                 saved, refused
//   stopped   the first entry was refused; the referee decides   decided
//   mending   the first entry is back in the form                entered, decided
//
// The state is stored as it is. Version 1.0.0 stored the same, without `known` and `differs`.
import { enter, sameGame } from "../../judge/index.js";
import { begun, readDraft } from "./draft.js";
import { isObjection, roundOf } from "./round.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("../../judge/index.js").Table} Table */
/** @typedef {"round" | "undo" | "redo"} Action */
/** @typedef {{id: string, action: Action, pairs: Pairs}} Item */
/** @typedef {{status: number, reasons: string[], editing?: boolean, putAside?: Pairs | null}} Stop */
/**
 * @typedef {object} Known The server's word on the table.
 * @property {Table} table
 * @property {number} revision
 * @property {number} played the revision of the last round, undo or redo
 * @property {string} stamp changes with anything that a poll must bring
 * @property {number} at when the server said so
 * @property {boolean} referee
 * @property {string} next the address of the game that follows, if one does
 * @property {boolean} mayRematch
 * @property {boolean} closed the organiser ended the game, and rounds played before that are still taken
 */
/**
 * @typedef {object} State
 * @property {number} version
 * @property {Known} known what the queue builds on, so it stands still while entries wait
 * @property {number} base the last revision that the referee has seen and built on
 * @property {Item[]} queue
 * @property {Pairs | null} draft
 * @property {Stop | null} stop
 * @property {boolean} differs the server's table was not the one on show, and took its place
 */
/**
 * @typedef {{type: "heard", known: Known}
 *   | {type: "drafted", draft: Pairs | null}
 *   | {type: "entered", item: Item}
 *   | {type: "saved", id: string, revision: number, known: Known}
 *   | {type: "refused", id: string, stop: Stop, known?: Known}
 *   | {type: "decided", decision: string}
 *   | {type: "noted"}} Event
 */

export const STALE = 409;
export const IMPOSSIBLE = 422;

/** @param {State} state */
export const phase = ({ queue, stop }) => (stop ? (stop.editing ? "mending" : "stopped") : queue.length ? "waiting" : "settled");

/** The server has looked at the first entry, and will not have it as it is. @param {State} state */
export const judged = ({ stop }) => stop?.status === STALE || stop?.status === IMPOSSIBLE;

/** Another phone has recorded something since this round was begun: it may be the same round.
 * @param {State} state */
export const overtaken = (state) => phase(state) === "settled" && begun(state.draft) && state.known.played > state.base;

/** The state that a page starts in. Going back can bring up a page that is older than what is stored.
 * @param {Partial<State> | null} stored @param {Known} page @returns {State} */
export function opened(stored, page) {
  const blank = { version: 1, known: page, base: page.revision, queue: [], draft: null, stop: null, differs: false };
  const state = { ...blank, ...stored };
  // A refusal is asked for afresh, in this page's language.
  if (phase(state) === "stopped") state.stop = null;
  return page.at >= state.known.at ? heard(state, page) : state;
}

/** @param {State} state @param {Event} event @returns {State} */
export function next(state, event) {
  // Another tab may have had the answer first.
  if ("id" in event && state.queue[0]?.id !== event.id) return state;
  switch (event.type) {
    case "heard":
      return heard(state, event.known);
    case "drafted":
      return caughtUp({ ...state, draft: event.draft });
    case "entered":
      return entered({ ...state, differs: false }, event.item);
    case "saved":
      return saved(state, event.revision, event.known);
    case "refused":
      return refused(state, event.stop, event.known);
    case "decided":
      return decided(state, event.decision);
    case "noted":
      return { ...state, differs: false };
  }
}

/** Throws if the entry cannot be right. @param {Table} table @param {Pick<Item, "action" | "pairs">} item */
export const applied = (table, { action, pairs }) =>
  enter(table, action === "round" ? roundOf(table.game, readDraft(pairs)) : { type: action });

/** The table with these entries, and how many of them only the server can judge. @param {Table} table @param {Item[]} queue */
export function ahead(table, queue) {
  let skipped = 0;
  for (const item of queue) {
    try {
      table = applied(table, item);
    } catch (error) {
      if (!isObjection(error)) throw error;
      skipped += 1;
    }
  }
  return { table, skipped };
}

/** @param {State} state @returns {State} */
const caughtUp = (state) => (state.queue.length || overtaken(state) ? state : { ...state, base: state.known.revision });

/** @param {State} state @param {Known} known @returns {State} */
function heard(state, known) {
  // The new table may hold an entry whose answer was lost, which would then count twice.
  if (state.queue.length && !judged(state)) return { ...state, known: { ...state.known, referee: known.referee } };
  const restored = known.revision <= state.known.revision && !sameGame(known.table.game, state.known.table.game);
  const draft = state.draft && respelled(state.draft, state.known.table.game, known.table.game);
  return caughtUp({ ...state, known, draft, differs: state.differs || restored });
}

/** At a meetup, a new name takes the old one's place throughout the record.
 * @param {Pairs} pairs @param {Table["game"]} before @param {Table["game"]} after @returns {Pairs} */
function respelled(pairs, before, after) {
  const [old, now] = [before, after].map((game) => game.players.map(({ player }) => player));
  const spell = (/** @type {string} */ name) => (old.length !== now.length || now.includes(name) ? name : (now[old.indexOf(name)] ?? name));
  return pairs.map(([field, value]) => {
    if (["loser", "declarer", "declared"].includes(field)) return [field, spell(value)];
    return [field.replace(/^hand:(.+)/s, (_, name) => `hand:${spell(name)}`), value];
  });
}

/** @param {State} state @param {Item} item @returns {State} */
function entered(state, item) {
  const { queue, stop, known } = state;
  if (stop?.editing) return { ...state, queue: [item, ...queue.slice(1)], draft: stop.putAside ?? null, stop: null };
  const queued = { ...state, queue: [...queue, item] };
  // Undo and redo are about the table as it is shown, whatever is half entered.
  if (item.action !== "round") return queue.length ? queued : { ...queued, base: known.revision };
  return { ...queued, draft: null, stop: overtaken(state) ? { status: STALE, reasons: [] } : stop };
}

/** @param {State} state @param {number} revision @param {Known} known @returns {State} */
function saved(state, revision, known) {
  const [item, ...queue] = state.queue;
  const expected = ahead(state.known.table, [item]);
  const comparable = state.known.revision === revision - 1 && known.revision === revision && !expected.skipped;
  const differs = state.differs || (comparable && !sameGame(expected.table.game, known.table.game));
  return caughtUp({ ...state, queue, known, base: revision, stop: null, differs });
}

/** @param {State} state @param {Stop} stop @param {Known} [known] @returns {State} */
function refused(state, stop, known) {
  if (!known) return { ...state, stop };
  // A change from the menu cannot be the same round, so it is no reason to ask.
  const harmless = stop.status === STALE && known.revision > state.base && known.played <= state.base;
  if (!harmless || undoesOthers(state.queue)) return { ...state, known, stop };
  const differs = state.differs || !sameGame(known.table.game, state.known.table.game);
  return { ...state, known, base: known.revision, differs };
}

/** Whether an undo in the queue reaches back past the queue's own entries. @param {Item[]} queue */
function undoesOthers(queue) {
  let own = 0;
  return queue.some(({ action }) => (own += action === "undo" ? -1 : 1) < 0);
}

/** @param {State} state @param {string} decision discard, edit, insist or retry @returns {State} */
function decided(state, decision) {
  const { stop, queue, known } = state;
  if (!stop) return state;
  const going = { ...state, stop: null, draft: stop.editing ? (stop.putAside ?? null) : state.draft };
  if (decision === "retry") return going;
  if (decision === "insist") return { ...going, base: known.revision };
  if (decision === "edit") {
    return { ...state, base: known.revision, draft: queue[0].pairs, stop: { ...stop, editing: true, putAside: state.draft } };
  }
  // That undo was meant for this round, and would now hit someone else's.
  const count = queue[0].action === "round" && queue[1]?.action === "undo" ? 2 : 1;
  // The base stays: the entries behind a discarded one may be doubles too, so each is asked about.
  return caughtUp({ ...going, queue: queue.slice(count) });
}
