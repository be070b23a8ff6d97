// @ts-check
// What a tap on a key does to the hands. Nothing here touches the page.
import { HAND_SIZE } from "../../judge/index.js";
import { page } from "./page.js";
import { FIRST_HANDS, handsOf, withHand } from "./question.js";

/** @typedef {import("./question.js").Question} Question */
/**
 * @typedef {object} Entering
 * @property {Question} question
 * @property {number} active The place of the hand that the next card goes to.
 * @property {string[]} taps The cards tapped so far, in order.
 * @property {boolean} [chosen] The active hand has just been tapped.
 */

/**
 * Begins with the hand that was left unfinished, if there is one.
 * @param {Question} question
 * @returns {Entering}
 */
export function begin(question) {
  const begun = handsOf(question).findIndex((hand) => hand.cards.length && hasRoom(hand));
  const active = nextOpen(question, Math.max(begun, 0)) ?? question.texts.length - 1;
  return { question, active, taps: [] };
}

/**
 * @param {Entering} entering
 * @param {number} place
 * @returns {Entering}
 */
export function choose({ question }, place) {
  return { question, active: place, taps: [], chosen: true };
}

/**
 * Puts a card into the active hand, or into a new one when all are full. A second tap takes the
 * card back, from the hand being entered or from the one just finished.
 * @param {Entering} entering
 * @param {string} card
 * @returns {Entering | {refused: string, name: string}}
 */
export function tap(entering, card) {
  const { active, taps, chosen } = entering;
  const hands = handsOf(entering.question);
  const holder = hands.find(({ cards }) => cards.includes(card));
  if (hands[active].cards.includes(card) || (holder && card === taps.at(-1))) {
    return takeBack(entering, card);
  }
  if (holder) return { refused: "held", name: holder.name };
  if (hands[active].cards.length >= HAND_SIZE) {
    const mayAdd = !chosen && hands.length < page.mostHands && !entering.question.table;
    return mayAdd ? tap(addHand(entering), card) : { refused: "full", name: hands[active].name };
  }
  const question = withHand(entering.question, active, [...hands[active].cards, card].join(" "));
  return { question, active: nextOpen(question, active) ?? active, taps: [...taps, card] };
}

/**
 * Takes a card back. With none named, that is the last one; or the last hand goes, if it was added
 * and is blank.
 * @param {Entering} entering
 * @param {string} [card]
 * @returns {Entering}
 */
export function takeBack(entering, card) {
  const { question, active, taps } = entering;
  const hands = handsOf(question).map(({ cards }) => cards);
  const wasAdded = active >= Math.max(FIRST_HANDS, question.names.length);
  if (!card && wasAdded && active === hands.length - 1 && !question.texts[active] && !taps.length) {
    const texts = question.texts.slice(0, active);
    return { question: { ...question, texts }, active: active - 1, taps };
  }
  const lastTapped = taps.filter((one) => hands.flat().includes(one)).at(-1);
  const upToActive = hands.slice(0, active + 1).flat();
  const taken = card ?? lastTapped ?? upToActive.at(-1);
  if (!taken) return entering;
  const holder = hands.findIndex((cards) => cards.includes(taken));
  const place = hands[active].includes(taken) ? active : holder;
  const text = hands[place].filter((one) => one !== taken).join(" ");
  return {
    question: withHand(question, place, text),
    active: place,
    taps: taps.filter((one) => one !== taken),
  };
}

/**
 * Adds a blank hand. The next card goes to it, unless an earlier one still has room.
 * @param {Entering} entering
 * @returns {Entering}
 */
export function addHand({ question, active }) {
  const longer = withHand(question, question.texts.length, "");
  return { question: longer, active: nextOpen(longer, active) ?? active, taps: [] };
}

/** @param {import("./question.js").Hand} hand */
function hasRoom({ cards, text }) {
  return cards.length < HAND_SIZE && (cards.length > 0 || !text.trim());
}

/** @param {Question} question @param {number} from */
function nextOpen(question, from) {
  const hands = handsOf(question);
  const places = hands.map((_, step) => (from + step) % hands.length);
  return places.find((place) => hasRoom(hands[place]));
}
