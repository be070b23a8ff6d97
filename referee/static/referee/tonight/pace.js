// @ts-check
// How long a round takes at this phone's tables, from the time between one recorded round and the next.
import { load, save } from "../../site/storage.js";

const KEY = "pace";
const GUESS = 90;
// A shorter gap is a round entered late, and a longer one is a break.
const [SHORTEST, LONGEST] = [15, 600];
const [ENOUGH, REMEMBERED] = [8, 100];

/** @returns {number[]} */
const gaps = () => load(KEY) ?? [];

/** @param {number} seconds since the round before */
export function noteRound(seconds) {
  if (seconds >= SHORTEST && seconds <= LONGEST) save(KEY, [...gaps(), Math.round(seconds)].slice(-REMEMBERED));
}

/** Seconds for a round, and whether they were timed or are a guess. */
export function pace() {
  const all = gaps();
  if (all.length < ENOUGH) return { seconds: GUESS, timed: false };
  return { seconds: Math.round(all.reduce((sum, gap) => sum + gap) / all.length), timed: true };
}
