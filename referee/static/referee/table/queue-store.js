// @ts-check
// Stores a table's state in localStorage. The server's part is large, so it has a key of its own.
import { slugsKept } from "../../site/drafts.js";
import { load, newId, save } from "../../site/storage.js";
import { blankState, unsent } from "./machine.js";

/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./machine.js").StoredState} StoredState */

const KEEP_SECONDS = 7 * 24 * 3600;

/** @param {string} slug */
export const isStored = (slug) => load(`table:${slug}`) !== null;

/**
 * Reads a table's state. What an earlier release left comes back as it is: see `needsConverting`.
 * @param {string} slug
 * @param {State} [inMemory] The page's own copy, whose server part is used if it is still current.
 * @returns {StoredState}
 */
export function loadState(slug, inMemory) {
  const { serverAt, ...stored } = load(`table:${slug}`) ?? {};
  const isCurrent = inMemory && serverAt === inMemory.server.at;
  const server = isCurrent ? inMemory.server : serverAt && load(`server:${slug}`);
  return { ...blankState(inMemory?.author ?? newId()), ...stored, ...(server ? { server } : {}) };
}

/**
 * Returns whether the state must go through old-queues.js before it is used.
 * @param {StoredState} state
 */
export function needsConverting(state) {
  const hands = state.draft?.filter(([name]) => name.startsWith("hand:")) ?? [];
  const hasTypedHand = hands.some(([, text]) => !/^([AKQJ2-7][SHDC]( |$))*$/.test(text));
  return state.version !== 2 || hasForms(state) || hasTypedHand;
}

/**
 * Returns whether any entry is still a form, as 1.0.0 and 1.1.0 queued them.
 * @param {StoredState} state
 */
export function hasForms({ queue, question, answered }) {
  const entries = [...queue, ...(question?.mine ?? []), ...(answered?.mine ?? [])];
  return entries.some((entry) => "form" in entry);
}

/**
 * Writes a table's state, and returns whether the phone has stored it.
 * @param {string} slug
 * @param {State} state
 * @param {boolean} [serverChanged]
 */
export function saveState(slug, { server, ...state }, serverChanged = true) {
  // The queue matters most, so the server's part gives up its room first.
  if (serverChanged) for (const part of ["game", "server"]) save(`${part}:${slug}`, null);
  const saved = save(`table:${slug}`, { ...state, serverAt: server.at });
  return (!serverChanged || save(`server:${slug}`, server)) && saved;
}

/**
 * Drops the tables that are a week old and have nothing unsent, as they would fill the storage.
 * @param {number} now The server's clock.
 */
export async function dropOldTables(now) {
  for (const slug of await slugsKept()) {
    const stored = load(`table:${slug}`);
    // 1.1.0 kept the time in `known`, and a copy of the game under `game:`.
    const isOld = (stored?.serverAt ?? stored?.known?.at) < now - KEEP_SECONDS;
    if (!isOld || unsent(loadState(slug))) continue;
    for (const part of ["table", "server", "game", "erased"]) save(`${part}:${slug}`, null);
  }
}
