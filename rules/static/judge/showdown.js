// @ts-check
// Who loses, given the hands that were shown (O1 to O4), as in rules/engine/showdown.py.
import { Refusal, book } from "./book.js";
import { score } from "./hands.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {Map<string, string[]>} Hands */
/** @typedef {{player: string, role: string} | null} Declaration */

/** @type {(declaration: Declaration) => string} */
export const payingRule = (declaration) => (declaration ? (declaration.role === "mambassa" ? "O2" : "O3") : "O1");

/** @type {(hand: string[]) => string | undefined} The role of a hand that ends the round at once. */
export const declarable = (hand) =>
  Object.keys(book.declarable).find((role) => book.declarable[role].some((cards) => cards.every((card) => hand.includes(card))));

/**
 * @param {Hands} hands
 * @param {Rules} rules
 * @param {Declaration} declaration
 */
export function findLosers(hands, rules, declaration) {
  const others = [...hands].filter(([player]) => player !== declaration?.player);
  const strengths = others.map(([, hand]) => score(hand, rules).strength);
  const lowest = Math.min(...strengths);
  return others.filter((_, at) => payingRule(declaration) === "O2" || strengths[at] === lowest).map(([player]) => player);
}

/**
 * Check that the hands could come from one pack, and say who declared.
 * @param {Hands} hands
 * @param {Declaration} declared
 * @returns {Declaration}
 */
export function findDeclaration(hands, declared) {
  const shown = [...hands.values()].flat();
  const card = shown.find((one, at) => shown.includes(one, at + 1));
  if (card) {
    const [other, player] = [...hands.keys()].filter((holder) => hands.get(holder)?.includes(card));
    throw new Refusal("card_in_two_hands", "C1", { card, other, player });
  }
  if (!declared) {
    const found = [...hands].map(([player, hand]) => ({ player, role: declarable(hand) ?? "" })).filter(({ role }) => role);
    if (found.length > 1) throw new Refusal("declarer_needed", "O4", { players: found.map(({ player }) => player) });
    return found[0] ?? null;
  }
  const hand = hands.get(declared.player);
  if (hand && declarable(hand) !== declared.role) throw new Refusal("not_that_role", "P6", declared);
  if (!hand && book.declarable[declared.role].every((cards) => cards.some((one) => shown.includes(one)))) {
    throw new Refusal("role_impossible", "C1", declared);
  }
  return declared;
}
