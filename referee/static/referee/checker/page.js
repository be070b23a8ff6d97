// @ts-check
// What the server put in the checker's page for its scripts.
import { dataIn } from "../../site/elements.js";
import { fill } from "../../site/sentences.js";

/** @typedef {{cards?: string, error?: string}} Spelling */
/**
 * @type {{words: Record<string, any>, mostHands: number, longestName: number,
 *   spelt: [string, Spelling][], spellUrl: string | null}}
 */
export const page = dataIn("checker");

/** @type {(key: string, facts?: Record<string, unknown>) => string} */
export const say = (key, facts) => fill(page.words[key], facts);
