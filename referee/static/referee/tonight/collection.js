// @ts-check
// Several games as one text, for an evening's link and for the file of all games.
// referee/tables/game_links.py reads the same on a server. It touches no page.
import { given, isObject } from "../../judge/events.js";
import { checkPlayed, isDate } from "../../judge/identity.js";
import { playedAt, readRecord, recordOf, Refusal } from "../../judge/index.js";
import { checkName } from "../../judge/names.js";
import { parse } from "../../judge/record.js";
import { namesInForce } from "./standings.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/**
 * A game as it arrives, with what a host had added beside its record.
 * @typedef {object} Copy
 * @property {Log} log
 * @property {Record<string, string>} [names] What players are called in the standings.
 * @property {boolean} [counts]
 * @property {boolean} [ours] The sender's club played it, so its players are regulars.
 * @property {string} [evening] For a record with no `played`: a date, or blank for none.
 * @property {string} [opened] For the same: when it was started, written as `played` is.
 */

const HEAD = { format: "mambassa-games", version: 1 };
// The same limits as in game_links.py.
const MAX_GAMES = 3000;
const MAX_STEPS = 150_000;
/** @type {Record<string, (value: any) => boolean>} */
const ITEM_FIELDS = {
  record: isObject,
  names: (value) => isObject(value) && Object.values(value).every((one) => typeof one === "string"),
  counts: (value) => typeof value === "boolean",
  ours: (value) => typeof value === "boolean",
  evening: (value) => value === "" || (typeof value === "string" && isDate(value)),
  opened: (value) => typeof value === "string" && Boolean(checkPlayed(value)),
};

/** A link or a file that cannot be opened. Its message names one of the page's `words`. */
export class Unreadable extends Error {
  /**
   * @param {"cutShort" | "damaged" | "tooMany" | "inGame"} word
   * @param {Record<string, unknown>} facts
   */
  constructor(word, facts = {}) {
    super(word);
    this.facts = facts;
  }
}

/**
 * Writes evenings as a collection, one game a line.
 * @param {import("./standings.js").EveningGame[][]} evenings Each one's games, oldest first.
 */
export function writeCollection(evenings) {
  const lines = evenings.flatMap((games) => {
    const names = namesInForce(games);
    return games.map((game, at) => JSON.stringify(itemOf(game, names[at])));
  });
  return `${JSON.stringify(HEAD).slice(0, -1)},"games":[\n${lines.join(",\n")}\n]}\n`;
}

/**
 * @param {import("./standings.js").EveningGame} game
 * @param {Map<string, string>} names
 */
function itemOf({ log, counts, origin, evening, opened, labels = {} }, names) {
  const renamed = log.game.players.filter(
    ({ player, name }) => Object.hasOwn(labels, player) || names.get(player) !== name,
  );
  return {
    record: recordOf(log),
    names: Object.fromEntries(renamed.map(({ player }) => [player, names.get(player)])),
    counts: counts ?? undefined,
    ours: origin !== "link",
    evening: log.played ? undefined : evening,
    opened: log.played ? undefined : playedAt(opened),
  };
}

/**
 * Reads a record or a collection, all or nothing. Throws a `Refusal` or `Unreadable`.
 * @param {string} text
 * @returns {Copy[]}
 */
export function readCopies(text) {
  const data = parse(text);
  if (data?.format !== HEAD.format) return [{ log: readRecord(isObject(data) ? data : null) }];
  /** @type {unknown[]} */
  const items = data.games;
  if (data.version !== HEAD.version || !Array.isArray(items) || !items.length) {
    throw new Unreadable("damaged");
  }
  let steps = 0;
  return items.map((item, at) => {
    if (items.length > MAX_GAMES || steps > MAX_STEPS) throw new Unreadable("tooMany");
    try {
      const copy = readItem(item);
      steps += copy.log.taken;
      return copy;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Unreadable("inGame", { number: at + 1, text: error.message });
    }
  });
}

/** @type {(item: any) => Copy} */
function readItem(item) {
  const fits = (/** @type {string} */ name) =>
    Object.hasOwn(ITEM_FIELDS, name) && ITEM_FIELDS[name](item[name]);
  if (!isObject(item) || !given(item.record) || !Object.keys(item).every(fits)) {
    throw new Unreadable("damaged");
  }
  const { record, ...beside } = item;
  Object.values(beside.names ?? {}).forEach(checkName);
  return { ...beside, log: readRecord(record) };
}
