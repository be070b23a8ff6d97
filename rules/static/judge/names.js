// @ts-check
// Players' names: short, printable, and different from one another.
import { Refusal, book } from "./book.js";

const BLANK = /^(?:[\s\u2060\u2800\u3164\uffa0\u200b\u200c]|\u200d|\ufe0f)*$/u;

/** @param {string} name */
export function checkName(name) {
  const [{ length }, limit] = [[...name], book.limits.name];
  if (BLANK.test(name)) throw new Refusal("empty_name");
  if (length > limit) throw new Refusal("long_name", null, { name, length, limit });
  return printable(name);
}

/** @param {string} note */
export function checkNote(note) {
  const [{ length }, limit] = [[...note], book.limits.note];
  if (length > limit) throw new Refusal("long_note", null, { length, limit });
  return printable(note);
}

/**
 * Number each name that would look like an earlier one: Ken, Ken (2).
 * @param {string[]} names
 * @param {string[]} [taken]
 */
export function tellApart(names, taken = []) {
  const seen = new Set(taken.map(look));
  return names.map((name) => {
    let unique = name;
    for (let count = 2; seen.has(look(unique)); count++) {
      const mark = ` (${count})`;
      unique = [...name].slice(0, book.limits.name - mark.length).join("") + mark;
    }
    seen.add(look(unique));
    return unique;
  });
}

/** @type {(name: string) => string} The same for two names that a reader would take for one. Upper case first folds ß to ss. */
export const look = (name) => name.normalize("NFKC").toUpperCase().toLowerCase().trim().replace(/\s+/g, " ");

/** @param {string} text */
function printable(text) {
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text)) throw new Refusal("control_character");
  return text;
}
