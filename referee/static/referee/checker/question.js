// @ts-check
// What is being asked. The address holds all of it, so Back, a reload and a link lose nothing.
import { HAND_SIZE, Refusal, readRules } from "../../judge/index.js";
import { checkerAddress } from "../verdict/address.js";
import { page, say } from "./page.js";
import { read } from "./typed-cards.js";

export const FIRST_HANDS = 2;

/**
 * @typedef {object} Question
 * @property {string[]} texts A hand is known by its place here, blank or not.
 * @property {string[]} names
 * @property {import("../../judge/index.js").Rules} rules
 * @property {string | null} declarer
 * @property {string} table The address of the table that asks, if one does.
 * @property {string[]} faults What could not be read in the address.
 */
/**
 * @typedef {object} Hand
 * @property {string} player The number of its place.
 * @property {string} name
 * @property {string} text
 * @property {string[]} cards
 * @property {string} error
 * @property {boolean} [unknown] Only the server can read this spelling.
 */

/**
 * Returns the fields of an address, from both its query and its fragment.
 * @param {{search: string, hash: string}} address
 */
export function fieldsOf({ search, hash }) {
  const fields = new URLSearchParams(`${search}&${hash.slice(1)}`);
  fields.delete("openExternalBrowser");
  return fields;
}

/**
 * Reads the fields as question.py does. It also gives each name a place, and reads `table`.
 * @param {URLSearchParams} fields
 * @returns {Question}
 */
export function readQuestion(fields) {
  const { rules, errors: faults } = readRules(fields);
  const most = page.mostHands;
  let texts = fields.getAll("h");
  if (texts.length > most) texts = texts.filter((text) => text.trim());
  if (texts.length > most) faults.push(say("tooMany", { most, count: texts.length }));
  texts = texts.slice(0, most);
  const names = fields
    .getAll("n")
    .slice(0, most)
    .map((name) => [...name].slice(0, page.longestName).join(""));
  while (texts.length < Math.max(FIRST_HANDS, names.length)) texts.push("");
  const table = pathOnThisSite(fields.get("table") ?? "");
  return { texts, names, rules, declarer: fields.get("declared"), table, faults };
}

/**
 * Returns the text only if it is a path on this site, since anyone can write a link.
 * @param {string} text
 */
function pathOnThisSite(text) {
  return /^\/(?![/\\])[^\s]*$/.test(text) ? text : "";
}

/** @param {Question} question */
export function addressOf(question) {
  const texts = handsOf(question).map(({ text, cards }) => cards.join("-") || text);
  const implied = Math.max(FIRST_HANDS, question.names.length);
  while (texts.length <= implied && texts.at(-1) === "") texts.pop();
  return checkerAddress({ ...question, texts });
}

/**
 * Reads each hand. One of fewer than four cards is unfinished, which is no error.
 * @param {Question} question
 * @returns {Hand[]}
 */
export function handsOf({ texts, names, rules: { pack } }) {
  const hands = texts.map((text, place) => ({
    player: String(place + 1),
    name: names[place] || say("hand", { number: place + 1 }),
    text,
    ...read(text, pack),
  }));
  for (const [place, hand] of hands.entries()) {
    /** @param {string} card */
    const holder = (card) => hands.slice(0, place).find(({ cards }) => cards.includes(card));
    const card = hand.cards.find(holder);
    if (hand.cards.length > HAND_SIZE) {
      hand.error = new Refusal("wrong_count", null, { count: hand.cards.length }).message;
    } else if (card) {
      const facts = { card, other: holder(card)?.name, player: hand.name };
      hand.error = new Refusal("card_in_two_hands", "C1", facts).worded(pack, String).message;
    }
  }
  return hands;
}

/** @param {Hand} hand */
export function isFinished({ cards, error }) {
  return cards.length === HAND_SIZE && !error;
}

/**
 * Replaces one hand. Whoever declared the old cards did not declare these.
 * @param {Question} question
 * @param {number} place
 * @param {string} text
 * @returns {Question}
 */
export function withHand(question, place, text) {
  const texts = [...question.texts];
  texts[place] = text;
  const declarer = question.declarer === String(place + 1) ? null : question.declarer;
  return { ...question, texts, declarer, faults: [] };
}

/**
 * Empties the hands, and keeps the rules and a table's names.
 * @param {Question} question
 * @returns {Question}
 */
export function cleared(question) {
  const names = question.table ? question.names : [];
  const texts = Array(Math.max(FIRST_HANDS, names.length)).fill("");
  return { ...question, texts, names, declarer: null, faults: [] };
}
