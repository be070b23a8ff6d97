// @ts-check
// The order in which people go out, at a table that counts with real chips. No DOM.
// It is kept in the draft, and becomes one `result` entry when only the winner is left.
import { groupsOf } from "../../judge/events.js";
import { person, playing } from "../../judge/index.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {string[][]} Order Earliest first, grouped when people went out in the same round. */

/** @param {Order} order @param {(player: string) => boolean} wanted */
const keeping = (order, wanted) =>
  order.map((group) => group.filter(wanted)).filter((group) => group.length);

/** Leaves out those whom the game itself has placed since they were tapped.
 * @param {Order} order @param {Game} game @param {string[]} wentHome They can still be placed. */
export const stillToPlace = (order, game, wentHome) =>
  keeping(order, (player) => wentHome.includes(player) || person(game, player)?.chips !== 0);

/** @param {Order} order @param {Game} game */
export const stillIn = (order, game) => playing(game).filter((one) => !order.flat().includes(one));

/** Returns those who went home and have not been tapped. They may have played, and even won.
 * @param {Order} order @param {string[]} wentHome */
export const unplaced = (order, wentHome) => wentHome.filter((one) => !order.flat().includes(one));

/** Returns everyone who can still be tapped as out.
 * @param {Order} order @param {Game} game @param {string[]} wentHome */
export const stillToTap = (order, game, wentHome) => [
  ...stillIn(order, game),
  ...unplaced(order, wentHome),
];

/** Puts a player out, or back in if they were out.
 * @param {Order} order @param {string} player @param {boolean} sameRound @returns {Order} */
export function toggleOut(order, player, sameRound) {
  if (order.flat().includes(player)) return keeping(order, (other) => other !== player);
  if (!sameRound || !order.length) return [...order, [player]];
  return [...order.slice(0, -1), [...order[order.length - 1], player]];
}

/** @param {Order} order */
export const withoutLastTap = (order) => keeping(order, (one) => one !== order.flat().at(-1));

/** Returns the place of each player who is out. Those who tied share the better place.
 * @param {Order} order @param {Game} game @param {string[]} wentHome */
export function placesOf(order, game, wentHome) {
  const places = new Map();
  let ahead = stillToTap(order, game, wentHome).length;
  for (const group of [...order].reverse()) {
    for (const player of group) places.set(player, ahead + 1);
    ahead += group.length;
  }
  return places;
}

/** Returns the result in which the winners share first place.
 * @param {Order} order @param {string[]} winners
 * @returns {import("../../judge/events.js").Result} */
export function resultOf(order, winners) {
  const groups = [...order, winners].filter((group) => group.length);
  return { type: "result", order: groups };
}

/** Returns the order as it was just before this result was entered.
 * @param {import("../../judge/events.js").Result} result */
export function orderBefore(result) {
  const groups = groupsOf(result.order);
  const losers = groups.slice(0, -1);
  return groups.at(-1)?.length === 1 ? withoutLastTap(losers) : losers;
}
