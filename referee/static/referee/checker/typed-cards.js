// @ts-check
// Reads a typed hand. The judge knows the common spellings, and the server is asked about the rest.
import { Refusal, readCards } from "../../judge/index.js";
import { page, say } from "./page.js";

const WAIT_MS = 4000;
const spelt = new Map(page.spelt);
/** @type {Set<string>} Asked, and not answered. */
const unanswered = new Set();

/**
 * An `unknown` spelling becomes an error only if there is no server or asking it has failed.
 * @param {string} text
 * @param {string} pack
 * @returns {{cards: string[], error: string, unknown?: boolean}}
 */
export function read(text, pack) {
  const known = spelt.get(text);
  try {
    return { cards: readCards(known?.cards ?? text, pack), error: "" };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (known?.error || refusal.code !== "unreadable") return { cards: [], error: known?.error ?? refusal.message };
    return { cards: [], error: page.spellUrl && !unanswered.has(text) ? "" : say("storedOnly"), unknown: true };
  }
}

/** Afterwards `read` knows this text, unless the server is out of reach.
 * @param {string} text @param {string} pack */
export async function learn(text, pack) {
  if (!page.spellUrl || !read(text, pack).unknown) return;
  const asking = fetch(`${page.spellUrl}?${new URLSearchParams({ text, pack })}`, { signal: AbortSignal.timeout?.(WAIT_MS) });
  const spelling = await asking.then((reply) => reply.json()).catch(() => null);
  if (spelling) spelt.set(text, spelling);
  else unanswered.add(text);
}
