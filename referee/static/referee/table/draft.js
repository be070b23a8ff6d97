// @ts-check
// A round while it is being entered, and what each tap does to it. No DOM.
// It is stored as the fields of the form for a round.
import { PACK, readCards, Refusal } from "../../judge/index.js";

/** @typedef {[string, string][]} Pairs */
/**
 * @typedef {object} Draft
 * @property {string} kind losers, cards, quarantuna or mambassa
 * @property {string[]} losers
 * @property {string} declarer the seat that was tapped as declaring
 * @property {string} declared which of two Quarantunas among the hands was declared
 * @property {boolean} safe whether those without a hand are safe
 * @property {Map<string, string>} hands each player's cards, as text
 * @property {string} [at] whose hand the next card goes into
 * @property {string[]} taps the cards in the order they were tapped
 */

export const HAND_SIZE = 4;
const KINDS = ["losers", "cards", "quarantuna", "mambassa"];
const HAND = "hand:";

/** @param {Pairs | null} pairs @returns {Draft} */
export function readDraft(pairs) {
  const fields = new URLSearchParams(pairs ?? []);
  const hands = [...fields].filter(([name, text]) => name.startsWith(HAND) && text);
  return {
    kind: KINDS.find((kind) => kind === fields.get("kind")) ?? KINDS[0],
    losers: fields.getAll("loser"),
    declarer: fields.get("declarer") ?? "",
    declared: fields.get("declared") ?? "",
    safe: fields.has("safe"),
    hands: new Map(hands.map(([name, text]) => [name.slice(HAND.length), text])),
    taps: [],
  };
}

/** Null for a blank form. @param {Draft} draft @returns {Pairs | null} */
export function pairsOf({ kind, losers, declarer, declared, safe, hands }) {
  const all = /** @type {Pairs} */ ([
    ["kind", kind],
    ...losers.map((player) => ["loser", player]),
    ["declarer", declarer],
    ["declared", declared],
    ["safe", safe ? "1" : ""],
    ...[...hands].map(([player, text]) => [HAND + player, text]),
  ]);
  const pairs = all.filter(([, value]) => value);
  return pairs.length > 1 || kind !== KINDS[0] ? pairs : null;
}

/** The form as it would be filled in for this round. @param {import("../../judge/index.js").Round | null} round */
export function pairsFor(round) {
  const { hands = {}, losers = [], safe, mambassa, quarantuna } = round ?? {};
  const declarer = mambassa ?? quarantuna ?? "";
  const byCards = Object.keys(hands).length && (!declarer || Object.hasOwn(hands, declarer));
  const kind = byCards ? "cards" : mambassa ? "mambassa" : quarantuna ? "quarantuna" : "losers";
  return pairsOf({ kind, losers, declarer: byCards ? "" : declarer, declared: declarer, safe: Boolean(safe), hands: new Map(Object.entries(hands)), taps: [] });
}

/** Without those who have gone since it was begun. @param {Draft} draft @param {string[]} players @returns {Draft} */
export function among(draft, players) {
  const here = (/** @type {string} */ player) => players.includes(player);
  return {
    ...draft,
    losers: draft.losers.filter(here),
    declarer: here(draft.declarer) ? draft.declarer : "",
    hands: new Map([...draft.hands].filter(([player]) => here(player))),
  };
}

/** @param {Draft} draft @param {string} kind @returns {Draft} */
export function chooseKind(draft, kind) {
  const declaring = kind === "quarantuna" || kind === "mambassa";
  return { ...draft, kind, declarer: "", losers: declaring ? [] : draft.losers };
}

/** With a declaration, the first seat tapped is the declarer's. @param {Draft} draft */
export const asksDeclarer = ({ kind, declarer }) => kind === "mambassa" || (kind === "quarantuna" && !declarer);

/** @param {Draft} draft @param {string} player @returns {Draft} */
export function tapSeat(draft, player) {
  const others = draft.losers.filter((loser) => loser !== player);
  if (draft.declarer === player) return { ...draft, declarer: "" };
  if (asksDeclarer(draft)) return { ...draft, declarer: player, losers: others };
  return { ...draft, losers: draft.losers.includes(player) ? others : [...others, player] };
}

/** A hand's cards, or null if its text cannot be read on the phone. @param {Draft} draft @param {string} player */
function reading(draft, player) {
  const text = draft.hands.get(player) ?? "";
  const words = text.split(" ").filter(Boolean);
  // Tapped cards are in the stored form already.
  if (words.every((word, at) => PACK.includes(word) && words.indexOf(word) === at)) return words;
  try {
    return readCards(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @type {(draft: Draft, player: string) => string[]} */
export const cardsOf = (draft, player) => reading(draft, player) ?? [];

/** A typed hand that keys cannot show. @param {Draft} draft @param {string} player */
export const unread = (draft, player) => (reading(draft, player)?.length ?? Infinity) > HAND_SIZE;

/** @param {Draft} draft @param {string} card */
export const holderOf = (draft, card) => [...draft.hands.keys()].find((player) => cardsOf(draft, player).includes(card));

/** The hand being entered: the chosen one, else one that is begun, else the first empty one.
 * @param {Draft} draft @param {string[]} players */
export function current(draft, players) {
  if (draft.at && players.includes(draft.at)) return draft.at;
  const size = (/** @type {string} */ player) => cardsOf(draft, player).length;
  return players.find((p) => size(p) % HAND_SIZE) ?? players.find((p) => !size(p)) ?? players[players.length - 1];
}

/** @param {Draft} draft @param {string} player @param {string} text @returns {Draft} */
export const withHand = (draft, player, text) => ({ ...draft, hands: new Map(draft.hands).set(player, text) });

/** A card of this hand, or the one just tapped, goes back. A full hand passes on to the next.
 * @param {Draft} draft @param {string[]} players @param {string} card @returns {Draft | "held" | "full"} */
export function tapCard(draft, players, card) {
  const [player, holder] = [current(draft, players), holderOf(draft, card)];
  if (holder) return holder === player || card === draft.taps.at(-1) ? takeBack(draft, players, card) : "held";
  if (cardsOf(draft, player).length >= HAND_SIZE) return "full";
  const after = withHand(draft, player, [...cardsOf(draft, player), card].join(" "));
  const place = players.indexOf(player);
  const open = [...players.slice(place), ...players.slice(0, place)].find((p) => cardsOf(after, p).length < HAND_SIZE);
  return { ...after, at: open ?? player, taps: [...draft.taps, card] };
}

/** Without a card: the last one tapped, else the last one up to the hand being entered.
 * @param {Draft} draft @param {string[]} players @param {string} [card] @returns {Draft} */
export function takeBack(draft, players, card) {
  const sofar = players.slice(0, players.indexOf(current(draft, players)) + 1).flatMap((p) => cardsOf(draft, p));
  const back = card ?? [...sofar, ...draft.taps.filter((tapped) => holderOf(draft, tapped))].at(-1);
  const holder = back && holderOf(draft, back);
  if (!holder) return draft;
  const rest = cardsOf(draft, holder).filter((held) => held !== back);
  return { ...withHand(draft, holder, rest.join(" ")), at: holder, taps: draft.taps.filter((tapped) => tapped !== back) };
}
