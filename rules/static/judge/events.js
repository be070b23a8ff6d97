// @ts-check
// Everything a referee can enter, checked and put in the form that a record is written in.
import { Refusal, book } from "./book.js";
import { readHand } from "./hands.js";

/** @typedef {import("./settling.js").Round} Round */
/** @typedef {{type: "join", player: string, chips?: number, after?: string, replaces?: string}} Join */
/** @typedef {{type: "result", order: (string | string[])[]}} Result */
/**
 * @typedef {Join | Result | {type: "leave", player: string} | {type: "dealer", player: string} | {type: "end"}
 *   | {type: "rename", player: string, name: string} | {type: "seats", seats: string[]}
 *   | {type: "chips", player: string, chips: number, note?: string}} Change
 */
/** @typedef {{type: "correct", event: number, round?: Round, adjust?: Record<string, number>, keep_dealers?: boolean, mend?: boolean, with_previous?: boolean}} Correct */
/** @typedef {Round | Change | Correct | {type: "undo"} | {type: "redo"}} Entry */
/** @typedef {(name: string, value: any) => any} Reader */

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(kind: string, fits: (value: unknown) => boolean) => Reader} */
const expect = (kind, fits) => (name, value) => {
  if (!fits(value)) throw new Refusal(`wrong_type.${kind}`, null, { name });
  return value;
};
export const text = expect("text", (value) => typeof value === "string");
export const number = expect("number", Number.isInteger);
export const list = expect("list", Array.isArray);
const object = expect("object", isObject);
const boolean = expect("boolean", (value) => typeof value === "boolean");

/** @type {(name: string, value: unknown) => string[]} */
export const texts = (name, value) => list(name, value).map((/** @type {unknown} */ item) => text(`${name}[]`, item));

/** @type {(name: string, value: unknown, read: Reader) => Record<string, any>} */
const byPlayer = (name, value, read) => Object.fromEntries(Object.entries(object(name, value)).map(([player, item]) => [player, read(player, item)]));

/** @type {Reader} */
function hand(player, value) {
  try {
    return readHand(text(`hands.${player}`, value)).join(" ");
  } catch (error) {
    throw error instanceof Refusal ? error.at({ hand_of: player }) : error;
  }
}

/** @type {Record<string, Reader>} Other fields are text. A value that means nothing is read as undefined, and left out. */
const READERS = {
  hands: (name, value) => (Object.keys(object(name, value)).length ? byPlayer(name, value, hand) : undefined),
  safe: (name, value) => (list(name, value).length ? texts(name, value) : undefined),
  losers: texts,
  seats: texts,
  chips: number,
  event: number,
  note: (name, value) => text(name, value) || undefined,
  adjust: (name, value) => byPlayer(name, value, (player, count) => number(`${name}.${player}`, count)),
  keep_dealers: (name, value) => boolean(name, value) || undefined,
  mend: (name, value) => boolean(name, value) || undefined,
  with_previous: (name, value) => boolean(name, value) || undefined,
  order: (name, value) => groupsOf(list(name, value)).map((group) => (texts(name, group).length === 1 ? group[0] : group)),
  round(name, value) {
    const round = { type: "round", ...object(name, value) };
    if (round.type !== "round") throw new Refusal("unknown_value", null, { name: "type", value: round.type, choices: ["round"] });
    return readEntry(round);
  },
};

/** @type {(order: Result["order"]) => string[][]} A result's order, with every place as a list. */
export const groupsOf = (order) => order.map((group) => (Array.isArray(group) ? group : [group]));

/** @type {(data: unknown) => Entry} Equal entries come out as equal JSON. */
export function readEntry(data) {
  const item = object("event", data);
  required(item, ["type"]);
  const type = text("type", item.type);
  if (!Object.hasOwn(book.events, type)) throw new Refusal("unknown_value", null, { name: "type", value: type, choices: Object.keys(book.events) });
  const [fields, needed] = book.events[type];
  allowed(item, ["type", ...fields]);
  required(item, needed);
  const read = fields.map((name) => [name, given(item[name]) ? (READERS[name] ?? text)(name, item[name]) : undefined]);
  return { type, ...Object.fromEntries(read.filter(([, value]) => given(value))) };
}

/** @type {(value: unknown) => boolean} */
export const given = (value) => value !== undefined && value !== null;

/** @type {(data: object, known: string[]) => void} */
export function allowed(data, known) {
  const name = Object.keys(data).find((key) => !known.includes(key));
  if (name !== undefined) throw new Refusal("unknown_field", null, { name });
}

/** @type {(data: Record<string, unknown>, names: string[]) => void} */
export function required(data, names) {
  const name = names.find((key) => !given(data[key]));
  if (name) throw new Refusal("missing_field", null, { name });
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
