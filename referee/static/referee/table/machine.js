// @ts-check
// The state machine for syncing a table: the server's last state, unsent entries and the draft.
// It uses no DOM or network; outbox.js runs it, and played.js derives the game to show.

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {number | string} Key A stored entry's revision, or a queued item's id. */
/**
 * Something that waits to be sent. referee/tables/batches.py explains the fields.
 * @typedef {object} Item
 * @property {string} id
 * @property {number} seen
 * @property {number} agreed
 * @property {number} [made] The phone's clock when it was entered.
 * @property {Entry} [event]
 * @property {Key} [target]
 * @property {string} [name]
 * @property {Key} [keeps]
 * @property {{row: import("./rows.js").Row, before: Key}} [restores]
 * @property {Key[]} [withdraw]
 */
/**
 * @typedef {object} ServerState
 * @property {Record<string, any> & {events: Entry[]}} record
 * @property {Record<string, string>} names A meetup's labels for the players.
 * @property {number[]} revisions Of each event of the record.
 * @property {number[]} acts The revisions of the organiser's events.
 * @property {[number, string] | null} last Names the last stored row, so that a restored backup is noticed.
 * @property {{revision: number, author: string} | null} played The last round, undo or redo.
 * @property {number} revision
 * @property {string} stamp Changes with anything that a poll must bring.
 * @property {number} at The server's clock.
 * @property {boolean} referee
 * @property {string} next The address of the game that follows, if one does.
 * @property {boolean} mayRematch
 * @property {number | null} timeLeft
 * @property {string[]} [wentHome]
 */
/** @typedef {import("./comparing.js").Question} Question */
/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} author Tells this phone's entries from another's.
 * @property {ServerState} server It stands still while items wait, as a newer one may hold some of them.
 * @property {number} revision The newest that this phone has shown, even if storing `server` failed.
 * @property {Item[]} queue
 * @property {Pairs | null} draft
 * @property {number} draftSeen The revision on which the draft was begun.
 * @property {Question | null} question What the referee must decide before going on.
 * @property {Question | null} answered The last question, while its answer can be undone.
 * @property {boolean} differs The server has lost entries that this phone had shown.
 */
/**
 * @typedef {{type: "heard", server: ServerState}
 *   | {type: "drafted", draft: Pairs | null}
 *   | {type: "entered", item: Omit<Item, "seen" | "agreed">}
 *   | {type: "saved", sent: string[], saved: Record<string, number>, server: ServerState}
 *   | {type: "refused", sent: string[], question: Question | null, server: ServerState}
 *   | {type: "ticked", ticks: Record<string, boolean>}
 *   | {type: "answered", items: Item[], question: Question}
 *   | {type: "reopened", items: Item[]}
 *   | {type: "noted"}} Event
 */

/** @typedef {Omit<State, "server"> & Partial<State>} StoredState */

/** Choosing a kind of round says nothing yet about the round. @param {Pairs | null} draft */
const begun = (draft) => Boolean(draft?.some(([name]) => name !== "kind"));

/** How many entries the server does not have. @param {Pick<State, "queue" | "question">} state */
export const unsent = ({ queue, question }) => question?.mine.length || queue.filter((item) => !item.withdraw).length || queue.length;

/** Another phone has recorded something since this round was begun, and it may be the same round.
 * @param {State} state */
export const overtaken = ({ draft, draftSeen, author, server: { played } }) =>
  begun(draft) && played !== null && played.revision > draftSeen && played.author !== author;

/** @param {string} author @returns {StoredState} */
export const blankState = (author) => ({ version: 2, author, revision: 0, queue: [], draft: null, draftSeen: 0, question: null, answered: null, differs: false });

/** The state that a page starts in. Back or a cache can bring up a page that is older than what is stored.
 * @param {StoredState} stored @param {ServerState} page @returns {State} */
export const opened = (stored, page) =>
  stored.server ? heard({ ...stored, server: stored.server }, page) : { ...stored, server: page, revision: Math.max(stored.revision, page.revision) };

/** @param {State} state @param {Event} event @returns {State} */
export function next(state, event) {
  // Another tab may have had the answer first.
  if ("sent" in event && !state.queue.some(({ id }) => event.sent.includes(id))) return state;
  switch (event.type) {
    case "heard":
      return heard(state, event.server);
    case "drafted":
      return { ...state, draft: event.draft, draftSeen: begun(state.draft) ? state.draftSeen : state.server.revision };
    case "entered":
      return entered(state, event.item);
    case "saved":
      return saved(state, event.sent, event.saved, event.server);
    case "refused":
      return { ...withServer(state, event.server), queue: [], question: state.question ?? event.question, answered: null };
    case "ticked":
      return { ...state, question: state.question && { ...state.question, ticks: event.ticks } };
    case "answered":
      return { ...state, queue: [...state.queue, ...event.items], question: null, answered: event.question, draftSeen: state.server.revision };
    case "reopened":
      return { ...state, queue: [...state.queue, ...event.items], question: state.answered, answered: null };
    case "noted":
      return { ...state, differs: false };
  }
}

/** @param {State} state @param {ServerState} server @returns {State} */
const withServer = (state, server) => ({ ...state, server, revision: server.revision, draftSeen: Math.min(state.draftSeen, server.revision) });

/** @param {State} state @param {ServerState} server @returns {State} */
function heard(state, server) {
  if (server.at < state.server.at) return state;
  if (state.queue.length) return { ...state, server: { ...state.server, referee: server.referee } };
  const [was, now] = [state.server.last ?? [0, ""], server.last ?? [0, ""]];
  const restored = now[0] < was[0] || (now[0] === was[0] && now[1] !== was[1]);
  // After a newer entry, Undo applies to that entry and no longer reopens the conflict.
  return { ...withServer(state, server), differs: state.differs || restored, answered: now[0] === was[0] ? state.answered : null };
}

/** @param {State} state @param {Omit<Item, "seen" | "agreed">} item @returns {State} */
function entered(state, item) {
  const [seen, round] = [state.server.revision, item.event?.type === "round"];
  const agreed = round && overtaken(state) ? state.draftSeen : seen;
  return { ...state, queue: [...state.queue, { ...item, seen, agreed }], draft: round ? null : state.draft, answered: null, differs: false };
}

/** What was entered while the request was on its way now builds on the stored entries.
 * @param {State} state @param {string[]} sent @param {Record<string, number>} revisions @param {ServerState} server @returns {State} */
function saved(state, sent, revisions, server) {
  const own = new Set(Object.values(revisions));
  /** @type {(revision: number) => number} */
  const pastOwn = (revision) => (own.has(revision + 1) ? pastOwn(revision + 1) : revision);
  const stored = (/** @type {Key} */ key) => revisions[key] ?? key;
  const queue = state.queue
    .filter(({ id }) => !sent.includes(id))
    .map((item) => ({ ...item, agreed: pastOwn(item.agreed), target: item.target && stored(item.target), withdraw: item.withdraw?.map(stored) }));
  return { ...withServer({ ...state, draftSeen: pastOwn(state.draftSeen) }, server), queue };
}
