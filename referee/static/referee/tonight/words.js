// @ts-check
// The translated sentences that templatetags/tonight.py puts in a table's page.
import { fill } from "../../judge/book.js";
import { dataIn } from "../../site/elements.js";

/** @type {Record<string, any>} */
export const words = dataIn("evening-facts").words;

/**
 * Fills in a sentence that has a singular and a plural form.
 * @param {string} word
 * @param {number} count
 * @param {Record<string, unknown>} facts
 */
export function counted(word, count, facts = { count }) {
  const [one, many] = words[word];
  return fill(Math.abs(count) === 1 ? one : many, facts);
}

/**
 * Writes out an evening's date in the page's language.
 * @param {string} evening
 */
export function dateText(evening) {
  const noon = new Date(`${evening}T12:00`);
  return noon.toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
}
