// @ts-check
// Works out the id of a game that was recorded without one, so that its copies all get the same.
// referee/old_ids.py does the same on a server, and explains the numbers. The result must never change.
import { isOver, plus, recordOf, replay } from "../../judge/index.js";
import { gameWithId } from "./game-store.js";

/** @typedef {import("../../judge/index.js").Log} Log */

const MOST_PLAYS = 10;
const FEW_PLAYS = 4;

/**
 * Returns the game as it first ended, which all its finished copies have in common.
 * @param {Log} log
 */
function atFirstEnd({ start, entries }) {
  let log = replay(start);
  for (const entry of entries) {
    log = plus(log, entry);
    if (isOver(log.game) && log.latestPlay) return log;
  }
  return null;
}

/**
 * Returns null for a game that was never finished, as another may have begun alike.
 * Equal games on one phone are numbered, and so stay apart.
 * @param {Log} log
 * @param {string} evening
 */
export function oldId(log, evening) {
  const ended = atFirstEnd(log);
  if (!ended) return null;
  const { players, dealer, events } = recordOf(ended);
  const plays = /** @type {Record<string, any>[]} */ (events)
    .filter(({ type }) => type === "round" || type === "result")
    .map(({ losers, hands, order }) => [
      losers ?? [],
      Object.values(hands ?? {}).sort(),
      (order ?? []).map((/** @type {string | string[]} */ one) => [one].flat()),
    ]);
  const isDistinctive = plays.length >= FEW_PLAYS || plays.some(([, hands]) => hands.length);
  const day = isDistinctive ? "" : evening;
  const facts = JSON.stringify([players, dealer, plays.slice(0, MOST_PLAYS), day]);
  let digest = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(facts)) {
    digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * 0x100000001b3n);
  }
  const prefix = `old-${digest.toString(16).padStart(16, "0")}-`;
  let number = 0;
  while (gameWithId(prefix + number)) number++;
  return prefix + number;
}
