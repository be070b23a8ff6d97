// @ts-check
// Picks a table's evening from the games that a server's page carries. It touches no page.
import { eveningOf, readRecord } from "../../judge/index.js";
import { oldestFirst } from "./standings.js";

/** @typedef {import("./standings.js").EveningGame} EveningGame */

/**
 * Returns the date of the game's evening and its games, oldest first. A meetup's table gets no
 * games, as the meetup has standings of its own.
 * @param {{own?: EveningGame, others: (EveningGame & {record: string})[]}} facts From tables/tonight.py.
 * @param {import("./labels.js").LabelledLog} log The table's game as it is now.
 */
export function eveningOnServer({ own, others }, log) {
  const evening = log.played ? eveningOf(log.played) : (own?.evening ?? "");
  if (!own || !evening) return { evening, games: [] };
  const games = others
    .filter((game) => game.evening === evening)
    .map((game) => ({ ...game, log: readRecord(game.record) }));
  return { evening, games: oldestFirst([...games, { ...own, log, labels: log.labels }]) };
}
