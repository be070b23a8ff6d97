// @ts-check
import { rulesQuery } from "../judge/index.js";

/**
 * @typedef {object} Showdown
 * @property {{player: string, name: string, cards: string[]}[]} hands
 * @property {import("../judge/index.js").Rules} rules
 * @property {string | null} [declarer]
 */

/** The query that asks the checker about these hands.
 * @param {Showdown} showdown */
export function checkerQuery({ hands, rules, declarer }) {
  const query = new URLSearchParams(hands.map(({ cards }) => ["h", cards.join("-")]));
  if (hands.some(({ name }) => name)) for (const { name } of hands) query.append("n", name);
  const place = hands.findIndex(({ player }) => player === declarer);
  if (place >= 0) query.set("declared", String(place + 1));
  for (const [name, value] of rulesQuery(rules)) query.set(name, value);
  return query;
}
