// @ts-check
// Guesses which known word was meant by one that is misspelt or still being typed.

/** Shorter words are too often one letter away from another real word, as "close" is from "chose". */
const CORRECTABLE = /^([a-z]{6,}|[ァ-ー]{5,})$/;

/**
 * Returns whether one letter was added, left out, changed, or swapped with the next.
 * @param {string} typed
 * @param {string} word
 */
function isOneSlipAway(typed, word) {
  const at = [...word].findIndex((letter, place) => letter !== typed[place]);
  if (at === -1) return typed.length === word.length + 1;
  const [typedRest, wordRest] = [typed.slice(at), word.slice(at)];
  return (
    typedRest.slice(1) === wordRest ||
    typedRest === wordRest.slice(1) ||
    typedRest.slice(1) === wordRest.slice(1) ||
    typedRest === wordRest[1] + wordRest[0] + wordRest.slice(2)
  );
}

/**
 * Returns the question with each unknown word replaced by the known one that it most likely means.
 * @param {string} question
 * @param {string[]} words The known words, in lower case.
 * @param {(word: string) => boolean} isKnown Also true for a known word with another ending.
 */
export function corrected(question, words, isKnown) {
  const text = question.normalize("NFKC").toLowerCase();
  return text.replace(/[a-z]{3,}|[ァ-ー]{2,}/g, (typed, at) => {
    if (isKnown(typed)) return typed;
    const isLast = at + typed.length === text.length;
    const completed = isLast ? words.find((word) => word.startsWith(typed)) : undefined;
    const mended = words
      .filter((word) => word[0] === typed[0] && CORRECTABLE.test(word))
      .find((word) => isOneSlipAway(typed, word) || isOneSlipAway(typed, `${word}s`));
    return completed ?? mended ?? typed;
  });
}
