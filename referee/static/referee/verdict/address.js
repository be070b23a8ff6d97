// @ts-check
// Writes the part of the checker's address that follows its path. Names go after the #, which a
// browser sends to no server, so they stay out of logs.
import { rulesQuery } from "../../judge/index.js";

/**
 * @param {object} asked
 * @param {string[]} asked.texts The hands, in order. A blank one keeps its place.
 * @param {string[]} asked.names
 * @param {import("../../judge/index.js").Rules} asked.rules
 * @param {string | null} asked.declarer The number of the declarer's place.
 * @param {string} [asked.table] The address of the table to go back to.
 * @param {boolean} [both] The verdict opens in both languages.
 */
export function checkerAddress({ texts, names, rules, declarer, table }, both = false) {
  const query = new URLSearchParams(texts.map((text) => ["h", text]));
  if (declarer) query.set("declared", declarer);
  for (const [name, value] of rulesQuery(rules)) query.set(name, value);
  if (both) query.set("both", "1");
  const fragment = new URLSearchParams(names.some(Boolean) ? names.map((name) => ["n", name]) : []);
  if (table) fragment.set("table", table);
  return String(fragment) ? `?${query}#${fragment}` : `?${query}`;
}

/**
 * Returns the address that asks the checker about a showdown.
 * @param {import("./telling.js").Showdown} showdown
 * @param {boolean} both
 */
export function sentAddress({ hands, rules, declarer }, both) {
  /** @type {typeof hands} */
  const places = [];
  for (const hand of hands) {
    // A hand with no name is known by its number, so the blank hands before it keep their places.
    while (!hand.name && places.length < Number(hand.player) - 1) {
      places.push({ player: "", name: "", cards: [] });
    }
    places.push(hand);
  }
  const place = declarer ? places.findIndex(({ player }) => player === declarer) : -1;
  const asked = {
    texts: places.map(({ cards }) => cards.join("-")),
    names: places.map(({ name }) => name),
    rules,
    declarer: place < 0 ? null : String(place + 1),
  };
  return checkerAddress(asked, both);
}
