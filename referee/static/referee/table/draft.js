// @ts-check
// A round while it is being entered, and what each tap does to it. No DOM.
// It is stored as pairs of a field's name and its value.
import { HAND_SIZE, PACK } from "../../judge/index.js";

/** @typedef {[string, string][]} Pairs */
/**
 * @typedef {object} Draft
 * @property {string} kind One of the `MODES`, or a declaration while only losers are entered.
 * @property {string[]} losers
 * @property {string} declarer The seat that was tapped as declaring.
 * @property {string} declared Which of two Quarantunas among the hands was declared.
 * @property {Map<string, string[]>} hands
 * @property {string[][]} order Those who have gone out, earliest first, grouped when they tied.
 * @property {string} [at] Whose hand the next card goes into. It is not stored.
 * @property {string} [selected] The card of a full hand that the next key replaces. It is not stored.
 * @property {string[]} taps The cards in the order they were tapped. They are not stored.
 */

/** How much a table enters: every hand, each round's losers, or only who goes out. */
export const MODES = ["cards", "losers", "order"];
const DECLARATIONS = ["quarantuna", "mambassa"];
const HAND = "hand:";

/** @param {Pairs | null} pairs @param {string} kind Used if the pairs name none. @returns {Draft} */
export function readDraft(pairs, kind = "losers") {
  const fields = new URLSearchParams(pairs ?? []);
  const hands = new Map();
  for (const [name, text] of fields) {
    const cards = [...new Set(text.toUpperCase().split(" "))].filter((card) => PACK.includes(card));
    if (name.startsWith(HAND)) hands.set(name.slice(HAND.length), cards.slice(0, HAND_SIZE));
  }
  return {
    kind: [...MODES, ...DECLARATIONS].find((known) => known === fields.get("kind")) ?? kind,
    losers: fields.getAll("loser"),
    declarer: fields.get("declarer") ?? "",
    declared: fields.get("declared") ?? "",
    hands,
    order: fields.getAll("out").map((group) => JSON.parse(group)),
    taps: [],
  };
}

/** @param {Draft} draft @returns {Pairs} */
export function pairsOf({ kind, losers, declarer, declared, hands, order }) {
  const pairs = /** @type {Pairs} */ ([
    ["kind", kind],
    ...losers.map((player) => ["loser", player]),
    ["declarer", declarer],
    ["declared", declared],
    ...[...hands].map(([player, cards]) => [HAND + player, cards.join(" ")]),
    ...order.map((group) => ["out", JSON.stringify(group)]),
  ]);
  return pairs.filter(([, value]) => value);
}

/** Returns the draft that would record this round. @param {import("../../judge/index.js").Round | null} round */
export function pairsFor(round) {
  const { hands = {}, losers = [], mambassa, quarantuna } = round ?? {};
  const declarer = mambassa ?? quarantuna ?? "";
  const held = new Map(Object.entries(hands).map(([player, text]) => [player, text.split(" ")]));
  const draft = { ...readDraft(null), losers, hands: held, declared: declarer };
  if (held.size && (!declarer || held.has(declarer))) return pairsOf({ ...draft, kind: "cards" });
  const kind = mambassa ? "mambassa" : quarantuna ? "quarantuna" : "losers";
  return pairsOf({ ...draft, kind, declarer });
}

/** Returns one of the `MODES`. @param {Draft} draft */
export const modeOf = ({ kind }) => (MODES.includes(kind) ? kind : "losers");

/** Returns a blank draft for the round after this one, in the same mode. @param {Draft} draft */
export const nextRound = (draft) => readDraft(null, modeOf(draft));

/** Whether someone has been tapped as out, and the result is still to come. @param {Pairs | null} pairs */
export function isOrderBegun(pairs) {
  const { kind, order } = readDraft(pairs);
  return kind === "order" && order.length > 0;
}

/** Leaves out those who have gone since the round was begun.
 * @param {Draft} draft @param {string[]} players @returns {Draft} */
export function among(draft, players) {
  return {
    ...draft,
    losers: draft.losers.filter((player) => players.includes(player)),
    declarer: players.includes(draft.declarer) ? draft.declarer : "",
    hands: new Map([...draft.hands].filter(([player]) => players.includes(player))),
  };
}

/** @param {Draft} draft @param {string} kind @returns {Draft} */
export function chooseKind(draft, kind) {
  const losers = DECLARATIONS.includes(kind) ? [] : draft.losers;
  return { ...draft, kind, declarer: "", losers };
}

/** With a declaration, the first seat tapped is the declarer's. @param {Draft} draft */
export const asksDeclarer = ({ kind, declarer }) =>
  kind === "mambassa" || (kind === "quarantuna" && !declarer);

/** @param {Draft} draft @param {string} player @returns {Draft} */
export function tapSeat(draft, player) {
  const others = draft.losers.filter((loser) => loser !== player);
  if (draft.declarer === player) return { ...draft, declarer: "" };
  if (asksDeclarer(draft)) return { ...draft, declarer: player, losers: others };
  return { ...draft, losers: draft.losers.includes(player) ? others : [...others, player] };
}

/** @param {Draft} draft @param {string} player */
export const cardsOf = (draft, player) => draft.hands.get(player) ?? [];

/** @param {Draft} draft @param {string} card */
export const holderOf = (draft, card) =>
  [...draft.hands.keys()].find((player) => cardsOf(draft, player).includes(card));

/**
 * Returns whose hand is being entered: the chosen one, else one that is begun, else the first
 * empty one. There is none once every hand is complete, until one is chosen again.
 * @param {Draft} draft @param {string[]} players
 */
export function activePlayer(draft, players) {
  if (draft.at && players.includes(draft.at)) return draft.at;
  const size = (/** @type {string} */ player) => cardsOf(draft, player).length;
  return players.find((one) => size(one) % HAND_SIZE) ?? players.find((one) => !size(one));
}

/** @param {Draft} draft @param {string} player @param {string[]} cards @returns {Draft} */
const withHand = (draft, player, cards) => ({
  ...draft,
  hands: new Map(draft.hands).set(player, cards),
  selected: undefined,
});

/**
 * Adds a card to the active hand, or puts it in place of the selected one, and passes on to the
 * next hand when that is full. A card of the active hand, or the one just tapped, is taken back.
 * @param {Draft} draft @param {string[]} players @param {string} card
 * @returns {Draft | "held" | "full"}
 */
export function tapCard(draft, players, card) {
  const player = activePlayer(draft, players);
  const holder = holderOf(draft, card);
  if (holder && (holder === player || card === draft.taps.at(-1))) {
    return takeBack(draft, players, card);
  }
  if (holder) return "held";
  if (!player) return "full";
  const held = cardsOf(draft, player);
  const replacing = held.some((one) => one === draft.selected);
  if (held.length === HAND_SIZE && !replacing) return "full";
  const cards = replacing
    ? held.map((one) => (one === draft.selected ? card : one))
    : [...held, card];
  const after = withHand(draft, player, cards);
  const place = players.indexOf(player);
  const fromHere = [...players.slice(place), ...players.slice(0, place)];
  const open = fromHere.find((one) => cardsOf(after, one).length < HAND_SIZE);
  return { ...after, at: open, taps: [...draft.taps, card] };
}

/**
 * Takes a card back. By default it is the last one tapped, else the last one up to the active hand.
 * @param {Draft} draft @param {string[]} players @param {string} [card] @returns {Draft}
 */
export function takeBack(draft, players, card) {
  const active = activePlayer(draft, players);
  const upToActive = active ? players.slice(0, players.indexOf(active) + 1) : players;
  const entered = upToActive.flatMap((player) => cardsOf(draft, player));
  const back = card ?? draft.taps.filter((one) => holderOf(draft, one)).at(-1) ?? entered.at(-1);
  const holder = back && holderOf(draft, back);
  if (!holder) return draft;
  const rest = cardsOf(draft, holder).filter((held) => held !== back);
  const taps = draft.taps.filter((tapped) => tapped !== back);
  return { ...withHand(draft, holder, rest), at: holder, taps };
}
