// @ts-check
// What a hand is worth. No rule is written here: everything is looked up.
import { Refusal, book, fill } from "./book.js";

/** @typedef {import("./rules.js").Rules} Rules */
/**
 * @typedef {object} Score
 * @property {string} role
 * @property {string} roleName
 * @property {number} points
 * @property {string} text
 * @property {string} working
 * @property {string[]} counting The cards that make the score, top card first.
 * @property {number} strength Orders hands under one set of rules; equal exactly when they tie.
 * @property {string[]} rules
 * @property {{kind: string, cards: string[], rule: string, text: string}[]} misses
 */

export const PACK = book.pack;
export const HAND_SIZE = book.limits.hand;
const PLACE = new Map(book.sorted.map((card, place) => [card, place]));
const FIRST_LETTER = "0".charCodeAt(0);

/** @type {(cards: string[]) => string} */
const ranksOf = (cards) => cards.reduce((ranks, card) => ranks + card[0], "");

/** @type {Record<string, string>} */
const SUIT_SIGNS = { "♠": "S", "♤": "S", "♥": "H", "♡": "H", "❤": "H", "♦": "D", "♢": "D", "♣": "C", "♧": "C" };

const CARD = /^(?:10|[AKQJT2-9])[SHDC]$/;
const JOKER = /^(?:JOKER|JOLLY|ジョーカー)$/;

/**
 * Reads cards written as a rank and a suit in either order, such as AS or ♠A. Only the server
 * knows the other spellings.
 * @param {string} text
 */
export function readCards(text, pack = "french") {
  const folded = text.normalize("NFKC").toUpperCase().replace(/\ufe0e|\ufe0f/g, "");
  const words = folded.match(/ジョーカー|[^\s,、・/ー-]+/g) ?? [];
  const cards = words.flatMap((word) => (JOKER.test(word) ? [word] : codesIn(word)));
  const removed = cards.find((code) => !PLACE.has(code));
  if (removed && JOKER.test(removed)) throw new Refusal("removed_rank.joker", "C1");
  if (removed) throw new Refusal("removed_rank", "C1", { rank: removed.slice(0, -1).replace("T", "10") });
  const card = cards.find((one, at) => cards.includes(one, at + 1));
  if (card) throw new Refusal("duplicate_card", "C1", { card }).worded(pack, String);
  return cards;
}

/**
 * Splits one word into cards, each as rank and then suit. They may have a rank that the pack lacks.
 * @param {string} word
 */
function codesIn(word) {
  const signs = [...word].map((sign) => SUIT_SIGNS[sign] ?? sign).join("");
  const pairs = signs.match(/(?:10|.){1,2}/gs) ?? [];
  const turned = pairs.map((pair) => pair.slice(1) + pair[0]);
  const codes = [pairs, turned].find((all) => all.every((code) => CARD.test(code)));
  if (!codes) throw new Refusal("unreadable.unknown", null, { text: word });
  return codes;
}

/** @param {string} text */
export function readHand(text, pack = "french") {
  const cards = readCards(text, pack);
  if (cards.length !== HAND_SIZE) throw new Refusal("wrong_count", null, { count: cards.length });
  return cards;
}

/**
 * @param {string[]} hand One to four different cards.
 * @param {Rules} rules
 * @returns {Score}
 */
export function score(hand, rules) {
  const { words } = book;
  const cards = [...hand].sort((one, other) => Number(PLACE.get(one)) - Number(PLACE.get(other)));
  const [places, misses] = readingOf(cards, rules);
  const counting = places.map((place) => cards[place]);
  const [ranks, suit] = [ranksOf(counting), counting[0][1]];
  const worth = book.counting[ranks];
  const [role, points, ruleIds] = book.worths[worth];
  const strength = book.strengths[book.scoringOptions.reduce((key, name) => `${key} ${rules[name]}`, rules.pack)][worth];
  return {
    role,
    roleName: words.roles[role],
    points,
    text: words.worths[worth],
    working: words.workings[ranks].replace("%(suit)s", words.suits[rules.pack][suit]),
    counting,
    strength: typeof strength === "number" ? strength : strength[book.suits.indexOf(suit)],
    rules: ruleIds,
    misses: misses.map(([kind, near, rule]) => {
      const held = near.map((place) => cards[place]);
      return { kind, cards: held, rule, text: words.misses[`${kind} ${ranksOf(held)}`] };
    }),
  };
}

/**
 * @param {string[]} cards Strongest first.
 * @param {Rules} rules
 */
function readingOf(cards, rules) {
  let [suits, pattern] = ["", ""];
  for (const [, suit] of cards) {
    if (!suits.includes(suit)) suits += suit;
    pattern += suits.indexOf(suit);
  }
  const ranks = ranksOf(cards);
  const letters = (rules.ace_low && book.aceLowShapes[ranks]) || book.shapes[ranks];
  return book.readings[letters.charCodeAt(book.patterns[cards.length].indexOf(pattern)) - FIRST_LETTER];
}

/**
 * What decides between two hands, or why nothing does.
 * @param {Score} high
 * @param {Score} low
 * @param {Rules} rules
 * @param {string} loser The name of whoever holds the lower hand.
 * @returns {{text: string, rules: string[]}}
 */
export function compare(high, low, rules, loser) {
  const [[highRank, highSuit], [lowRank, lowSuit]] = [high.counting[0], low.counting[0]];
  let standing = highRank === lowRank ? "level" : "apart";
  if (high.strength === low.strength) standing = "tied";
  if (high.role !== low.role) standing = low.role;
  const [sentence, ruleIds] = book.words.comparisons[`${rules.set_order} ${high.role} ${standing}`];
  const suits = book.words.suits[rules.pack];
  const facts = {
    name: loser,
    ...{ high_points: high.points, high_rank: highRank, high_suit: suits[highSuit] },
    ...{ low_points: low.points, low_rank: lowRank, low_suit: suits[lowSuit] },
  };
  return { text: fill(sentence, facts), rules: ruleIds };
}
