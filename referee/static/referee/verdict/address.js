// @ts-check
// A showdown as the query of the checker's address, which is what a sent link holds.
import { rulesQuery } from "../../judge/index.js";

/** @param {import("./telling.js").Showdown} showdown */
export function checkerQuery({ hands, rules, declarer }) {
  /** @type {typeof hands} */
  const places = [];
  for (const hand of hands) {
    // A hand with no name is known by its number, so the blank hands before it keep their places.
    while (!hand.name && places.length < Number(hand.player) - 1) places.push({ player: "", name: "", cards: [] });
    places.push(hand);
  }
  const query = new URLSearchParams(places.map(({ cards }) => ["h", cards.join("-")]));
  if (hands.some(({ name }) => name)) for (const { name } of places) query.append("n", name);
  const place = declarer ? places.findIndex(({ player }) => player === declarer) : -1;
  if (place >= 0) query.set("declared", String(place + 1));
  for (const [name, value] of rulesQuery(rules)) query.set(name, value);
  return query;
}
