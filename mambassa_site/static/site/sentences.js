// @ts-check
// Translated sentences come from the server with blanks such as %(name)s.

/**
 * Fills in a sentence's blanks.
 * @param {string} sentence
 * @param {Record<string, unknown>} facts
 */
export const fill = (sentence, facts = {}) =>
  sentence.replace(/%\((\w+)\)[sd]/g, (_, name) => String(facts[name]));
