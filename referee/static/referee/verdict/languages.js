// @ts-check
// Lets the judge speak the language that the page is not in. Its sentences are fetched when first wanted.
import { book } from "../../judge/book.js";

/** @typedef {{code: string, words: typeof book.words}} Language */

const WAIT_MS = 8000;
/** @type {Language} */
export const pageLanguage = { code: document.documentElement.lang, words: book.words };
/** @type {Language | null} */
export let otherLanguage = null;

/** Leaves `otherLanguage` null if the network is away. @param {string} code @param {string} address Of that language's book. */
export async function loadOtherLanguage(code, address) {
  if (otherLanguage) return;
  // With cookies, the server would take this for the phone's choice of language.
  const reply = fetch(address, { credentials: "omit", signal: AbortSignal.timeout(WAIT_MS) });
  otherLanguage = await reply
    .then((response) => response.text())
    .then((script) => ({ code, words: JSON.parse(script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1)).words }))
    .catch(() => otherLanguage);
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
