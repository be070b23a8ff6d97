// @ts-check
// Draws a verdict's sentences.
import { make } from "../../site/elements.js";
import { write } from "../../site/phrases.js";

/** Unicode's isolates mark a name inside a text, for `sentence` to find. @param {string} name */
export const marked = (name) => `\u2068${name.replace(/[\u2068\u2069]/g, "")}\u2069`;

/** A marked name; a run such as 6-7-J; a card's letter, but not the word "A". */
const UNTRANSLATED = /(\u2068.*?\u2069|\b[AKQJ2-7](?:-[AKQJ2-7])+\b|\b[KQJ]\b|(?<!^)\bA\b)/s;

/** A sentence in which a browser's translation leaves names and cards alone. @param {string} text */
export function sentence(text) {
  const parts = text.split(UNTRANSLATED).map((part, at) => {
    const isName = part.startsWith("\u2068");
    const element = make(isName ? "bdi" : "span", at % 2 && !isName ? "run" : "");
    if (at % 2) element.translate = false;
    write(element, isName ? part.slice(1, -1) : part);
    return element;
  });
  return make("span", "", parts.filter((part) => part.textContent));
}
