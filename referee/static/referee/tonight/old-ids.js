// @ts-check
// Works out the id of a game that was recorded without one, so that its copies all get the same.
// referee/old_ids.py does the same on a server, and explains the numbers. The result must never change.
import { recordOf } from "../../judge/index.js";
import { gameWithId } from "./game-store.js";

const MOST_PLAYS = 10;
const FEW_PLAYS = 4;

/**
 * Returns the id for a finished game. Equal games on one phone are numbered, and so stay apart.
 * @param {import("../../judge/index.js").Log} log
 * @param {string} evening
 */
export function oldId(log, evening) {
  const { players, dealer, events } = recordOf(log);
  const plays = /** @type {Record<string, any>[]} */ (events)
    .filter(({ type }) => type === "round" || type === "result")
    .map(({ losers, hands, order }) => [
      losers ?? [],
      Object.values(hands ?? {}).sort(),
      (order ?? []).map((/** @type {string | string[]} */ one) => [one].flat()),
    ]);
  const day = plays.length < FEW_PLAYS ? evening : "";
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
