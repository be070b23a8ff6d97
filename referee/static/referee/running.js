// @ts-check
// Remembers the rules of the games that this phone is in the middle of, for the checker.
import { load, save } from "../site/storage.js";

const KEY = "running";
// A game that nobody finished must not decide next month's disputes.
const FORGOTTEN_AFTER_MS = 6 * 60 * 60 * 1000;

/** @typedef {import("../judge/index.js").Rules} Rules */

/** @returns {{id: string, rules: Rules, at: number}[]} The latest is last. */
function games() {
  const kept = load(KEY);
  return Array.isArray(kept) ? kept.filter(({ at }) => Date.now() - at < FORGOTTEN_AFTER_MS) : [];
}

/** @param {string} id @param {Rules | null} rules Null once the game is over or deleted. */
export function noteRunningGame(id, rules) {
  const noted = [...games().filter((game) => game.id !== id), ...(rules ? [{ id, rules, at: Date.now() }] : [])];
  save(KEY, noted.length ? noted : null);
}

/** The rules of the running game that was looked at last. */
export const runningRules = () => games().at(-1)?.rules ?? null;
