// @ts-check
// The game record: a log as JSON. A record may come from a link, so nothing in it is trusted.
import { Refusal, book } from "./book.js";
import { allowed, given, isObject, list, number, required, text, texts } from "./events.js";
import { newGame } from "./game.js";
import { checkId, checkPlayed } from "./identity.js";
import { replay } from "./log.js";

/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./rules.js").Rules} Rules */

const { limits, blankRecord } = book;
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]|-?\d[\d.eE+-]*/g;

/**
 * Read and referee a whole record. A refusal names the first bad round or event.
 * @param {unknown} record As text, or already parsed.
 * @param {Record<string, string>} [names] What players are called, also those who join later.
 * @returns {Log}
 */
export function readRecord(record, names = {}) {
  try {
    const data = typeof record === "string" ? parse(record) : record;
    if (!isObject(data) || data.format !== blankRecord.format) throw new Refusal("not_a_record", null, blankRecord);
    required(data, ["version"]);
    const version = number("version", data.version);
    if (version !== blankRecord.version) throw new Refusal("unknown_version", null, { version, known: blankRecord.version });
    allowed(data, [...Object.keys(blankRecord), "id", "played", "events"]);
    required(data, ["players", "dealer"]);
    const start = newGame(texts("players", data.players), text("dealer", data.dealer), rulesOf(data), names);
    const id = given(data.id) ? checkId(text("id", data.id)) : undefined;
    const played = given(data.played) ? checkPlayed(text("played", data.played)) : undefined;
    // One more than the limit is enough to be refused.
    const entries = list("events", "events" in data ? data.events : []).slice(0, limits.entries + 1);
    return { ...replay(start, entries), id, played };
  } catch (error) {
    throw error instanceof Refusal ? error.placed() : error;
  }
}

/** @param {Log} log */
export function recordOf({ start, entries, id, played }) {
  const { pack, preset } = start.rules;
  const rules = { preset, ...Object.fromEntries(Object.keys(book.options).map((name) => [name, start.rules[name]])) };
  return { ...blankRecord, rules, pack, players: start.seats, dealer: start.dealer, ...(id && { id }), ...(played && { played }), events: entries };
}

/** @param {Log} log One event a line, so that a person can read it. */
export function writeRecord(log) {
  const { events, ...start } = recordOf(log);
  return `${oneLine(start).slice(0, -1)},\n "events": [${events.map((event) => `\n  ${oneLine(event)}`).join(",")}\n ]}\n`;
}

/** @type {(value: object) => string} JSON with a space after each comma and colon. */
const oneLine = (value) => JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");

/**
 * JSON.parse, but refusing what it would pass over: a repeated field, a huge number, deep nesting.
 * @type {(source: string) => any}
 */
export function parse(source) {
  if (source.length > limits.record) throw new Refusal("record_too_big", null, { limit: limits.record });
  if (!source.trim()) throw new Refusal("empty_record");
  /** @type {Set<string>[]} The fields seen so far in each open bracket. */
  const open = [];
  /** @type {(token: string, string?: string, colon?: string) => string} */
  const check = (token, string, colon) => {
    if (string && colon) {
      const name = JSON.parse(string);
      if (open.at(-1)?.has(name)) throw new Refusal("repeated_field", null, { name });
      open.at(-1)?.add(name);
    } else if ("[{".includes(token)) {
      if (open.push(new Set()) > limits.nesting) throw new Refusal("too_deep", null, { limit: limits.nesting });
    } else if ("]}".includes(token)) open.pop();
    // No field takes a fraction, and 2.0 would be parsed as a whole number.
    else if (!string && /[.eE]/.test(token)) return "0.5";
    else if (!string && token.length > 9) throw new Refusal("number_too_big", null, { text: token });
    return token;
  };
  try {
    JSON.parse(source);
  } catch {
    throw new Refusal("not_a_record", null, blankRecord);
  }
  return JSON.parse(source.replace(JSON_TOKEN, check));
}

/** @type {(record: Record<string, any>) => Rules} */
function rulesOf({ rules = blankRecord.rules.preset, pack = blankRecord.pack }) {
  const { preset = blankRecord.rules.preset, ...options } = isObject(rules) ? rules : { preset: rules };
  checkChoice("rules", preset, Object.keys(book.presets));
  checkChoice("pack", pack, book.packs);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(book.options, name)) throw new Refusal("unknown_option", null, { name, choices: Object.keys(book.options) });
    checkChoice(name, value, book.options[name].values);
  }
  return { ...book.presets[preset], pack, ...options };
}

/** @type {(name: string, value: unknown, choices: unknown[]) => void} */
function checkChoice(name, value, choices) {
  if (choices.includes(value)) return;
  if (choices.some((choice) => String(choice) === value)) throw new Refusal(`wrong_type.${typeof choices[0]}`, null, { name });
  throw new Refusal("unknown_value", null, { name, value, choices });
}
