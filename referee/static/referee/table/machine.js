// @ts-check
// The state machine for syncing a table: the server's last state, unsent entries and the draft.
// It uses no DOM or network; outbox.js runs it, and played.js derives the game to show.
import { isUndoOrRedo } from "./rows.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("./conflict.js").Question} Question */
/** @typedef {number | string} Key A stored entry's revision, or a queued item's id. */
/**
 * Something that waits to be sent. referee/tables/batch_format.py explains the fields.
 * @typedef {object} Item
 * @property {string} id
 * @property {number} seen
 * @property {number} agreed
 * @property {number} [made] The phone's clock when it was entered.
 * @property {Entry} [event]
 * @property {Key} [target]
 * @property {string} [name]
 * @property {Key[]} [withdraw]
 * @property {Key} [keeps]
 * @property {{row: import("./rows.js").Row, before: Key}} [restores] For an undo or a redo beneath
 *   an organiser's act: the row that a redo brings back, and that act. It is not sent.
 */
/** @typedef {{revision: number, author: string, event: Entry, reason: string}} Unapplied */
/**
 * @typedef {object} ServerState
 * @property {Record<string, any> & {events: Entry[]}} record
 * @property {Record<string, string>} names A meetup's labels for the players.
 * @property {Record<string, string>} [labels] The host's names for someone else's players.
 * @property {number[]} revisions Of each event of the record.
 * @property {number[]} acts The revisions of the organiser's events.
 * @property {Unapplied[]} [unapplied] Entries that are stored, but are not in the record.
 * @property {[number, string] | null} last Names the last stored row, so that a restore is noticed.
 * @property {{revision: number, author: string} | null} played The last round, undo or redo.
 * @property {number} revision
 * @property {string} stamp Changes with anything that a poll must bring.
 * @property {number} at The server's clock. It can be set back, so it does not order states.
 * @property {boolean} referee
 * @property {string} next The address of the game that follows, if one does.
 * @property {boolean} mayRematch
 * @property {number | null} timeLeft
 * @property {boolean} [timeFixed] The time to finish is the meetup's.
 * @property {string[]} [wentHome]
 * @property {{text: string, url: string}[]} [notices] What the organiser has done to this table.
 */
/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} author Tells this phone's entries from another's.
 * @property {ServerState} server It stands still while items wait, as a newer one may hold some.
 * @property {number} revision The newest that this phone has shown, even if storing `server` failed.
 * @property {Item[]} queue
 * @property {Pairs | null} draft
 * @property {number} draftSeen The revision on which the draft was begun.
 * @property {Question | null} question What the referee must decide before going on.
 * @property {Question | null} answered The last question, while its answer can be undone.
 * @property {boolean} differs The server has lost entries that this phone had shown.
 * @property {Key[]} dismissed The unapplied entries that the referee already knows about.
 * @property {Item[]} redoable The undos beneath an organiser's act that can be redone, latest last.
 */
/** @typedef {Omit<State, "server"> & Partial<State>} StoredState */
/**
 * @typedef {{type: "heard", server: ServerState, now?: number}
 *   | {type: "drafted", draft: Pairs | null}
 *   | {type: "entered", item: Omit<Item, "seen" | "agreed">}
 *   | {type: "saved", sent: string[], saved: Record<string, number>, server: ServerState}
 *   | {type: "refused", sent: string[], question: Question | null, server: ServerState}
 *   | {type: "ticked", ticks: Record<string, boolean>}
 *   | {type: "answered", items: Item[], question: Question}
 *   | {type: "reopened", items: Item[]}
 *   | {type: "discarded", server: ServerState}
 *   | {type: "dismissed", revisions: number[]}
 *   | {type: "noted"}} Event
 */

/**
 * @param {string} author
 * @returns {StoredState}
 */
export function blankState(author) {
  return {
    version: 2,
    author,
    revision: 0,
    queue: [],
    draft: null,
    draftSeen: 0,
    question: null,
    answered: null,
    differs: false,
    dismissed: [],
    redoable: [],
  };
}

/**
 * Returns whether anything of a round has been entered. Choosing its kind does not count.
 * @param {Pairs | null} draft
 */
const isBegun = (draft) => Boolean(draft?.some(([name]) => name !== "kind"));

/**
 * Returns how many entries the server does not have.
 * @param {StoredState} state
 */
export function unsent({ queue, question }) {
  const entries = queue.filter((item) => item.event && !item.keeps);
  return question?.mine.length || entries.length || Math.min(queue.length, 1);
}

/**
 * Returns this phone's entries that the server has but did not apply, until they are dismissed.
 * @param {StoredState} state
 */
export function unapplied({ server, author, dismissed, queue }) {
  const withdrawing = queue.flatMap((item) => item.withdraw ?? []);
  const known = [...dismissed, ...withdrawing];
  const entries = server?.unapplied ?? [];
  return entries.filter((entry) => entry.author === author && !known.includes(entry.revision));
}

/**
 * Returns whether another phone has recorded something since this round was begun.
 * @param {State} state
 */
export function overtaken({ draft, draftSeen, author, server: { played } }) {
  return (
    isBegun(draft) && played !== null && played.revision > draftSeen && played.author !== author
  );
}

/**
 * Returns the state that a page starts in. Back or a cache can bring up a page that is older than
 * what is stored. If the server has really gone back, the first poll says so.
 * @param {StoredState} stored
 * @param {ServerState} page
 * @returns {State}
 */
export function opened(stored, page) {
  const { server } = stored;
  if (!server)
    return { ...stored, server: page, revision: Math.max(stored.revision, page.revision) };
  const isNewer =
    page.revision === server.revision ? page.at >= server.at : page.revision > server.revision;
  return isNewer ? heard({ ...stored, server }, page) : { ...stored, server };
}

/**
 * Returns the state after an event.
 * @param {State} state
 * @param {Event} event
 * @returns {State}
 */
export function next(state, event) {
  // Another tab may have had the answer first.
  if ("sent" in event && !state.queue.some(({ id }) => event.sent.includes(id))) return state;
  const { queue, question, server } = state;
  switch (event.type) {
    case "heard":
      return heard({ ...state, question: withNewTimes(state, event) }, event.server);
    case "drafted": {
      const draftSeen = isBegun(state.draft) ? state.draftSeen : server.revision;
      return { ...state, draft: event.draft, draftSeen };
    }
    case "entered":
      return entered(state, event.item);
    case "saved":
      return saved(state, event.sent, event.saved, event.server);
    case "refused":
      return { ...withoutQueue(state, event.server), question: question ?? event.question };
    case "ticked":
      return { ...state, question: question && { ...question, ticks: event.ticks } };
    case "answered":
      return {
        ...state,
        queue: [...queue, ...event.items],
        question: null,
        answered: event.question,
        draftSeen: server.revision,
      };
    case "reopened":
      return {
        ...state,
        queue: [...queue, ...event.items],
        question: state.answered,
        answered: null,
      };
    case "discarded":
      return { ...withoutQueue(state, event.server), question: null };
    case "dismissed":
      return { ...state, dismissed: [...state.dismissed, ...event.revisions] };
    case "noted":
      return { ...state, differs: false };
  }
}

/**
 * @param {State} state
 * @param {ServerState} server
 * @returns {State}
 */
function withServer(state, server) {
  const stillUnapplied = new Set(server.unapplied?.map(({ revision }) => revision));
  return {
    ...state,
    server,
    revision: server.revision,
    draftSeen: Math.min(state.draftSeen, server.revision),
    dismissed: state.dismissed.filter((key) => stillUnapplied.has(Number(key))),
  };
}

/**
 * @param {State} state
 * @param {ServerState} server
 * @returns {State}
 */
function withoutQueue(state, server) {
  return { ...withServer(state, server), queue: [], answered: null, redoable: [] };
}

/**
 * @param {State} state
 * @param {ServerState} server
 * @returns {State}
 */
function heard(state, server) {
  if (state.queue.length) return { ...state, server: { ...state.server, referee: server.referee } };
  const [oldRevision, oldMark] = state.server.last ?? [0, ""];
  const [revision, mark] = server.last ?? [0, ""];
  const restored = revision < oldRevision || (revision === oldRevision && mark !== oldMark);
  const updated = { ...withServer(state, server), differs: state.differs || restored };
  // After a newer entry, Undo and Redo are about that entry.
  return revision === oldRevision ? updated : { ...updated, answered: null, redoable: [] };
}

/**
 * Returns the open question, with the entries that have come since it was asked dated `now`.
 * @param {State} state
 * @param {{server: ServerState, now?: number}} event
 */
function withNewTimes({ question, revision }, { server, now }) {
  if (!question || !now) return question;
  const added = server.revisions.filter((one) => one > revision).map((one) => [one, now]);
  return { ...question, times: { ...question.times, ...Object.fromEntries(added) } };
}

/**
 * @param {State} state
 * @param {Omit<Item, "seen" | "agreed">} entry
 * @returns {State}
 */
function entered(state, entry) {
  const seen = state.server.revision;
  const isRound = entry.event?.type === "round";
  const item = { ...entry, seen, agreed: isRound && overtaken(state) ? state.draftSeen : seen };
  const redoable = isUndoOrRedo(item)
    ? state.redoable.filter(({ target }) => target !== item.target)
    : [];
  if (item.restores && item.event?.type === "undo") redoable.push(item);
  return {
    ...state,
    queue: [...state.queue, item],
    draft: isRound ? null : state.draft,
    answered: null,
    differs: false,
    redoable,
  };
}

/**
 * Takes the sent items off the queue. Those entered meanwhile now build on the stored entries.
 * @param {State} state
 * @param {string[]} sent
 * @param {Record<string, number>} revisions
 * @param {ServerState} server
 * @returns {State}
 */
function saved(state, sent, revisions, server) {
  const own = new Set(Object.values(revisions));
  /** @type {(revision: number) => number} */
  const pastOwn = (revision) => (own.has(revision + 1) ? pastOwn(revision + 1) : revision);
  const rebased = (/** @type {Item} */ item) => ({
    ...withRevisions(item, revisions),
    agreed: pastOwn(item.agreed),
  });
  const items = state.queue.map(rebased);
  // The referee took these out, and needs no notice of it.
  const withdrawn = items.flatMap(({ id, withdraw }) => (sent.includes(id) && withdraw) || []);
  const after = {
    ...state,
    queue: items.filter(({ id }) => !sent.includes(id)),
    draftSeen: pastOwn(state.draftSeen),
    dismissed: [...state.dismissed, ...withdrawn],
    redoable: state.redoable.map(rebased),
  };
  return withServer(after, server);
}

/**
 * Replaces the ids that an item refers to with the revisions that those entries now have.
 * @param {Item} item
 * @param {Record<string, number>} revisions
 * @returns {Item}
 */
export function withRevisions(item, revisions) {
  const stored = (/** @type {Key} */ key) => revisions[key] ?? key;
  const { target, withdraw, keeps, restores } = item;
  return {
    ...item,
    target: target && stored(target),
    withdraw: withdraw?.map(stored),
    keeps: keeps && stored(keeps),
    restores: restores && {
      ...restores,
      row: { ...restores.row, target: restores.row.target && stored(restores.row.target) },
    },
  };
}
