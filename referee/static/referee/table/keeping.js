// @ts-check
// A table's state in localStorage. The server's part is large and changes least, so it has a key of its own.
import { slugsKept } from "../../site/drafts.js";
import { load, newId, save } from "../../site/storage.js";
import { unsent, upgraded } from "./machine.js";

/** @typedef {import("./machine.js").State} State */

const KEEP_SECONDS = 7 * 24 * 3600;

/** @param {string} slug */
export const isKept = (slug) => load(`table:${slug}`) !== null;

/** @param {string} slug @param {State} [held] The state as this page last had it, which saves reading the server's part again. */
export function recall(slug, held) {
  const { serverAt, ...stored } = load(`table:${slug}`) ?? {};
  const server = held && serverAt === held.server.at ? held.server : serverAt && load(`server:${slug}`);
  return { ...upgraded(stored, held?.author ?? newId()), ...(server ? { server } : {}) };
}

/** Says whether the phone has stored it. @param {string} slug @param {State} state @param {boolean} serverChanged */
export function keep(slug, { server, ...state }, serverChanged) {
  // What waits matters most, so the server's part gives up its room first.
  if (serverChanged) for (const key of [`game:${slug}`, `server:${slug}`]) save(key, null);
  const kept = save(`table:${slug}`, { ...state, serverAt: server.at });
  return (!serverChanged || save(`server:${slug}`, server)) && kept;
}

/** The tables for which something waits on this phone. */
export const slugsWaiting = async () => (await slugsKept()).filter((slug) => unsent(recall(slug)));

/** Old tables would fill the storage. One with entries that wait is never dropped. @param {number} now The server's clock. */
export async function makeRoom(now) {
  for (const slug of await slugsKept()) {
    const stored = load(`table:${slug}`);
    if (!((stored?.serverAt ?? stored?.known?.at) < now - KEEP_SECONDS) || unsent(recall(slug))) continue;
    for (const part of ["table", "server", "game"]) save(`${part}:${slug}`, null);
  }
}
