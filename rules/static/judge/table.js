// @ts-check
// A game with its record, and what undo and redo would bring back.
import { Refusal, book, say } from "./book.js";
import { chipMoves, nextLine } from "./game.js";
import { settle } from "./settling.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./settling.js").Round | {type: "undo" | "redo"}} Entry */
/** @typedef {{title: string, position: import("./game.js").Position}} Edit */
/**
 * rules/pocket/snapshot.py makes one on the server.
 * @typedef {object} Table
 * @property {import("./game.js").Game} game
 * @property {Record<string, any> & {events: object[]}} record
 * @property {Edit[]} done
 * @property {Edit[]} undone
 * @property {{title: string, lines: import("./game.js").Line[]} | null} news What the last entry did.
 */

const { limits } = book;
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\u2800]/u;

/**
 * @param {Table} table
 * @param {Entry} entry
 * @returns {Table}
 */
export function enter(table, entry) {
  const record = { ...table.record, events: [...table.record.events, entry] };
  if (record.events.length > limits.entries) throw new Refusal("too_many_entries", null, { limit: limits.entries });
  const { rules, ...position } = table.game;
  if (entry.type === "round") {
    const { game, lines } = settle(table.game, entry);
    const done = [...table.done, { title: say("round", { number: game.rounds }), position }];
    return { game, record, done, undone: [], news: { title: say("recorded", { number: game.rounds }), lines } };
  }
  const undoing = entry.type === "undo";
  const [from, to] = undoing ? [[...table.done], [...table.undone]] : [[...table.undone], [...table.done]];
  const edit = from.pop();
  if (!edit) throw new Refusal(`nothing_to_${entry.type}`);
  to.push({ title: edit.title, position });
  const game = { rules, ...edit.position };
  const news = { title: say(entry.type, { what: edit.title }), lines: [...chipMoves(table.game, game), nextLine(game)] };
  return { game, record, done: undoing ? from : to, undone: undoing ? to : from, news };
}

/**
 * @param {string[]} names
 * @param {string} dealer
 * @param {Rules} rules
 * @returns {Table}
 */
export function startTable(names, dealer, rules) {
  const [count, { least, most }] = [names.length, limits];
  if (count < least || count > most) throw new Refusal("player_count", "S1", { count, least, most });
  names.forEach((name, at) => {
    checkName(name);
    if (names.includes(name, at + 1)) throw new Refusal("name_taken", null, { name });
  });
  if (!names.includes(dealer)) throw new Refusal("unknown_player", null, { player: dealer });
  const [chips, stake] = book.openings[book.openingOptions.map((name) => rules[name]).join(" ")];
  const players = names.map((name) => ({ player: name, name, chips, left: false, fate: null }));
  const game = { rules, seats: names, players, pot: stake * count, dealer, rounds: 0, gone: [], timedOut: false, ranked: false };
  // An option that older versions do not know is left out while it has its default.
  const { pack, ...options } = rules;
  const written = Object.entries(options).filter(
    ([name, value]) => name in book.blankRecord.rules || value !== book.presets[rules.preset][name],
  );
  const record = { ...book.blankRecord, rules: Object.fromEntries(written), pack, players: names, dealer, events: [] };
  return { game, record, done: [], undone: [], news: null };
}

/** @param {string} name */
function checkName(name) {
  const { length } = [...name];
  if ([...name].every((letter) => BLANK.test(letter))) throw new Refusal("empty_name");
  if (length > limits.name) throw new Refusal("long_name", null, { name, length, limit: limits.name });
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) throw new Refusal("control_character");
}

/** @param {string[]} names Number each name that would look like an earlier one: Ken, Ken (2). */
export function tellApart(names) {
  const look = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
  const seen = new Set();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; seen.has(look(unique)); count++) {
      const mark = ` (${count})`;
      unique = [...name].slice(0, limits.name - mark.length).join("") + mark;
    }
    seen.add(look(unique));
    return unique;
  });
}

/** @param {Table} table One event a line, so that a person can read it. */
export function writeRecord(table) {
  const { events, ...start } = table.record;
  const lines = events.map((event) => `\n  ${JSON.stringify(event)}`);
  return `${JSON.stringify(start).slice(0, -1)},\n "events": [${lines.join(",")}\n ]}\n`;
}

/**
 * @param {string} text What `writeRecord` wrote of a game that began with `startTable`.
 * @returns {Table}
 */
export function readRecord(text) {
  try {
    const { format, rules, pack, players, dealer, events } = JSON.parse(text);
    if (format !== book.blankRecord.format) throw new TypeError();
    return events.reduce(enter, startTable(players, dealer, { ...book.presets[rules.preset], ...rules, pack }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("not_a_record", null, book.blankRecord);
  }
}
