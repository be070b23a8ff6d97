// @ts-check
// Drops what this phone keeps of deleted tables and meetups, and of people who were removed.
// A table that the server merely does not know is kept: the right server may come back.
import { forget, slugsKept } from "../site/drafts.js";
import { load, save } from "../site/storage.js";
import { opened, unsent } from "./table/machine.js";
import { isStored, loadState, saveState } from "./table/queue-store.js";
import { fetchDeletions, fetchState } from "./table/requests.js";

const SLUGS_A_REQUEST = 100;

/**
 * Asks the server about these tables and meetups. With no network, the next page asks again.
 * @param {string} address
 * @param {string | undefined} openSlug The table on this page, which follows the server itself.
 * @param {(slug: string) => string} pageOf
 */
export async function forgetDeleted(address, openSlug, pageOf) {
  const slugs = (await slugsKept()).filter((slug) => slug !== openSlug);
  while (slugs.length) {
    const deletions = await fetchDeletions(address, slugs.splice(0, SLUGS_A_REQUEST));
    for (const slug of deletions?.gone ?? []) await forget(slug);
    for (const [slug, count] of Object.entries(deletions?.erased ?? {})) {
      if (load(`erased:${slug}`) !== count) await forgetErased(slug, count, pageOf(slug));
    }
  }
}

/**
 * Replaces the phone's copy of a table with the server's, from which names have been erased.
 * Unsent entries need the copy that they were built on, so they go first.
 * @param {string} slug
 * @param {number} count How many names have been erased from it.
 * @param {string} page
 */
async function forgetErased(slug, count, page) {
  if (!isStored(slug)) return forget(slug);
  const { server } = (await fetchState(page)) ?? {};
  const state = loadState(slug);
  if (!server || unsent(state)) return;
  const known = playersIn(server);
  const draft = state.draft?.filter((field) =>
    namedBy(field).every((name) => known.includes(name)),
  );
  const kept = { ...state, server, draft: draft ?? null, answered: null, redoable: [] };
  // This clears the storage at once, and then the cached pages.
  const forgetting = forget(slug);
  saveState(slug, opened(kept, server));
  save(`erased:${slug}`, count);
  await forgetting;
}

/**
 * @param {import("./table/machine.js").ServerState} server
 * @returns {string[]}
 */
function playersIn({ record, wentHome = [] }) {
  const latecomers = record.events.flatMap((event) => (event.type === "join" ? event.player : []));
  return [...record.players, ...latecomers, ...wentHome];
}

/**
 * Returns the players that one field of a half-entered round is about.
 * @param {[string, string]} field
 * @returns {string[]}
 */
function namedBy([name, value]) {
  if (name.startsWith("hand:")) return [name.slice("hand:".length)];
  if (name === "out") return JSON.parse(value);
  return ["loser", "declarer", "declared"].includes(name) ? [value] : [];
}
