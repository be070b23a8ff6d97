// @ts-check
// The tables and sentences that the server generated (rules/judge/tables.py and sentences.py).
import { fill } from "../site/sentences.js";

/**
 * @typedef {object} Book
 * @property {string[]} pack
 * @property {string[]} sorted The pack, strongest first.
 * @property {string} suits
 * @property {string[][]} patterns The ways of sharing suits, for each number of cards.
 * @property {Record<string, string>} shapes For some ranks, the reading of each pattern.
 * @property {Record<string, string>} aceLowShapes
 * @property {[number[], [string, number[], string][]][]} readings The cards that count; near misses.
 * @property {Record<string, number>} counting The worth of these counting ranks.
 * @property {[string, number, string[]][]} worths Role, points and rules.
 * @property {Record<string, (number | number[])[]>} strengths Of each worth, maybe by suit.
 * @property {Record<string, string[][]>} declarable The hands of each role that ends a round.
 * @property {string[][]} roleExamples A hand of each role, best first.
 * @property {string[]} scoringOptions
 * @property {Record<string, import("./rules.js").Rules>} presets
 * @property {string[]} packs
 * @property {Record<string, {rule: string, values: (string | number | boolean)[]}>} options
 * @property {string[]} openingOptions
 * @property {Record<string, number[]>} openings A player's first chips, and their stake.
 * @property {{format: string, version: number, rules: {preset: string}, pack: string}} blankRecord
 * @property {Record<string, [string[], string[]]>} events The fields of each type of event, and those that it must have.
 * @property {{id: string, played: string, dawn: number}} identity Patterns for two fields of a record, and the hour at which an evening ends.
 * @property {Record<string, number>} limits
 * @property {Record<string, any>} words
 */

/** @type {Book} */
export const book = /** @type {any} */ (self).MAMBASSA_BOOK;

export { fill };

/** @type {(key: string, facts?: Record<string, unknown>) => string} */
export const say = (key, facts) => fill(book.words.lines[key], facts);

/** @type {(card: string, pack: string) => string} */
export const cardName = (card, pack) => book.words.cards[pack][book.pack.indexOf(card)];

/** @type {(count: number) => string} */
export const chipCount = (count) => say(count === 1 ? "chip" : "chips", { count });

/** @type {(items: string[]) => string} */
export const listed = (items) =>
  items.length < 2 ? items.join("") : say("list", { most: items.slice(0, -1).join(say("comma")), last: items.at(-1) });

/** @type {(key: string, names: string[]) => string} The sentence for one of them, or for several. */
export const sayOf = (key, names) => say(names.length > 1 ? `${key} many` : key, { names: listed(names) });

/** The engine's way of saying no, with the server's sentence as its message. */
export class Refusal extends Error {
  /**
   * @param {string} key The code, followed by a dot and the fault if it has several.
   * @param {string | null} rule
   * @param {Record<string, any>} facts
   */
  constructor(key, rule = null, facts = {}) {
    super();
    this.key = key;
    this.code = key.split(".")[0];
    this.rule = rule;
    this.facts = facts;
    this.worded("french", String);
  }

  /**
   * @param {string} pack
   * @param {(player: string) => string} name
   */
  worded(pack, name) {
    const { card, role, players, player, other, choices, limit, cause, count, after_round: after } = this.facts;
    this.message = fill(book.words.refusals[this.key], {
      ...this.facts,
      ...Object.fromEntries(["text", "name", "value", "version"].map((key) => [key, quoted(this.facts[key])])),
      card: card && cardName(card, pack),
      role: book.words.roles[role],
      players: players && listed(players.map(name)),
      player: quoted(name(player)),
      other: quoted(name(other)),
      choices: choices?.join(", "),
      limit: limit?.toLocaleString("en"),
      cause: cause?.worded(pack, name).message,
      chips: chipCount(count),
      later: after + 1,
    });
    return this;
  }

  /** @param {Record<string, unknown>} place Where it happened. A nearer place that is already known stays. */
  at(place) {
    this.facts = { ...place, ...this.facts };
    return this;
  }

  /** Lead the message with where in a record it happened. */
  placed() {
    this.worded("french", String);
    for (const key of ["hand_of", "round" in this.facts ? "round" : "event"]) {
      if (key in this.facts) this.message = fill(book.words.places[key], { place: quoted(this.facts[key]), text: this.message });
    }
    return this;
  }
}

/** @param {unknown} value Something that a user sent, to be made short and printable. */
function quoted(value) {
  const letters = [...(typeof value === "object" ? JSON.stringify(value) : String(value))];
  const short = letters.slice(0, 40).join("") + (letters.length > 40 ? "…" : "");
  return short.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "?");
}

/**
 * Do `work`, and have a refusal speak of this pack and these names.
 * @template T
 * @param {string} pack
 * @param {(player: string) => string} name
 * @param {() => T} work
 */
export function speaking(pack, name, work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error.worded(pack, name) : error;
  }
}
