// @ts-check
// What is being asked. The address holds all of it, so Back, a reload and a link lose nothing.
import { Refusal, readRules, rulesQuery } from "../../judge/index.js";
import { page, say } from "./page.js";
import { read } from "./typed-cards.js";

export const HAND_SIZE = 4;
export const FIRST_HANDS = 2;

/**
 * @typedef {object} Question
 * @property {string[]} texts A hand is known by its place here, blank or not.
 * @property {string[]} names
 * @property {import("../../judge/index.js").Rules} rules
 * @property {string | null} declarer
 * @property {string[]} faults What could not be read in the address.
 */
/** @typedef {{player: string, name: string, text: string, cards: string[], error: string, unknown?: boolean}} Hand */

/** As question.py reads it.
 * @param {URLSearchParams} query
 * @returns {Question} */
export function readQuestion(query) {
  const { rules, errors: faults } = readRules(query);
  let texts = query.getAll("h");
  if (texts.length > page.mostHands) texts = texts.filter((text) => text.trim());
  if (texts.length > page.mostHands) faults.push(say("tooMany", { most: page.mostHands, count: texts.length }));
  texts = texts.slice(0, page.mostHands);
  while (texts.length < FIRST_HANDS) texts.push("");
  const names = query.getAll("n").slice(0, texts.length).map((name) => [...name].slice(0, page.longestName).join(""));
  return { texts, names, rules, declarer: query.get("declared"), faults };
}

/** @param {Question} question */
export function queryOf(question) {
  const texts = handsOf(question).map(({ text, cards }) => cards.join("-") || text);
  while (texts.length <= FIRST_HANDS && texts.at(-1) === "") texts.pop();
  return new URLSearchParams([
    ...texts.map((text) => ["h", text]),
    ...question.names.map((name) => ["n", name]),
    ...(question.declarer ? [["declared", question.declarer]] : []),
    ...rulesQuery(question.rules),
  ]);
}

/**
 * A hand of fewer than four cards is unfinished, and no error.
 * @param {Question} question
 * @returns {Hand[]}
 */
export function handsOf({ texts, names, rules: { pack } }) {
  const hands = texts.map((text, at) => ({
    player: String(at + 1),
    name: names[at] || say("hand", { number: at + 1 }),
    text,
    ...read(text, pack),
  }));
  hands.forEach((hand, at) => {
    const holder = (/** @type {string} */ card) => hands.slice(0, at).find(({ cards }) => cards.includes(card));
    const card = hand.cards.find(holder);
    if (hand.cards.length > HAND_SIZE) {
      hand.error = new Refusal("wrong_count", null, { count: hand.cards.length }).message;
    } else if (card) {
      const facts = { card, other: holder(card)?.name, player: hand.name };
      hand.error = new Refusal("card_in_two_hands", "C1", facts).worded(pack, String).message;
    }
  });
  return hands;
}

/**
 * Whoever declared the old cards did not declare these.
 * @param {Question} question @param {number} place @param {string} text
 * @returns {Question}
 */
export function withHand(question, place, text) {
  const texts = [...question.texts];
  texts[place] = text;
  return { ...question, texts, declarer: question.declarer === String(place + 1) ? null : question.declarer, faults: [] };
}
