// @ts-check
// Lets the judge speak the language that the page is not in. Its sentences are fetched when first wanted.
import { book } from "../../judge/book.js";

/** @typedef {{code: string, words: typeof book.words}} Language */

const WAIT_MS = 8000;
/** @type {Language} */
export const pageLanguage = { code: document.documentElement.lang, words: book.words };

/** Null if the network is away. @param {string} code @param {string} address Of that language's book. @returns {Promise<Language | null>} */
export function fetchLanguage(code, address) {
  return fetch(address, { signal: AbortSignal.timeout(WAIT_MS) })
    .then((response) => response.text())
    .then((script) => ({ code, words: JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1)).words }))
    .catch(() => null);
}

/** @template T @param {Language} language @param {() => T} work */
export function inLanguage({ words }, work) {
  book.words = words;
  try {
    return work();
  } finally {
    book.words = pageLanguage.words;
  }
}
