// @ts-check
// What a table has agreed on, and the names of its rules.
import { Refusal, book } from "./book.js";

/** @typedef {{preset: string, pack: string} & Record<string, any>} Rules */
/** @typedef {{id: string, title: string}} Cite */

/**
 * The rules as far as they can be read, and a message for each part that cannot.
 * @param {URLSearchParams | FormData} fields
 */
export function readRules(fields) {
  /** @type {string[]} */
  const errors = [];
  /** @type {<T>(name: string, values: T[]) => T | undefined} */
  const read = (name, values) => {
    const text = String(fields.getAll(name).at(-1) ?? "");
    const word = text.trim().toLowerCase();
    const value = values.find((one) => String(one) === word);
    if (text && value === undefined) {
      errors.push(new Refusal("unknown_value", null, { name, value: word, choices: values }).message);
    }
    return value;
  };
  const presets = Object.keys(book.presets);
  const rules = { ...book.presets[read("rules", presets) ?? presets[0]] };
  rules.pack = read("pack", book.packs) ?? rules.pack;
  for (const [name, { values }] of Object.entries(book.options)) rules[name] = read(name, values) ?? rules[name];
  return { rules, errors };
}

/** @type {(rules: Rules, other?: Rules) => string[]} The options that differ, by default from the preset. */
export const departures = (rules, other = book.presets[rules.preset]) =>
  Object.keys(book.options).filter((name) => rules[name] !== other[name]);

/** @param {Rules} rules */
export function rulesQuery(rules) {
  const changed = departures(rules).map((name) => [name, String(rules[name])]);
  return new URLSearchParams([["rules", rules.preset], ["pack", rules.pack], ...changed]);
}

/** @type {(rules: Rules, name: string) => string} The name of the preset, the pack or an option's value. */
export const choiceText = (rules, name) => book.words.choices[name in book.options ? `${name} ${rules[name]}` : rules[name]];

/** @type {(rules: Rules) => string} */
export const rulesText = (rules) => ["preset", ...departures(rules)].map((name) => choiceText(rules, name)).join(" · ");

/** @type {(id: string, rules: Rules) => string} */
export const ruleTitle = (id, rules) => (rules.ace_low && book.words.aceLowTitles[id]) || book.words.titles[id];

/** @type {(ids: string[], rules: Rules) => Cite[]} */
export const cite = (ids, rules) => [...new Set(ids)].map((id) => ({ id, title: ruleTitle(id, rules) }));
