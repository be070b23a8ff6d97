// @ts-check
// Reading what a page carries as JSON, and filling in its translated sentences.

/** @param {string} id */
export const jsonIn = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/** @type {(sentence: string, facts?: Record<string, unknown>) => string} */
export const fill = (sentence, facts = {}) => sentence.replace(/%\((\w+)\)[sd]/g, (_, name) => String(facts[name]));
