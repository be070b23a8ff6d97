// @ts-check
// The stylesheet lets Japanese break only where a page marks it. This marks text that scripts write.

/** A phrase runs on through its kana and punctuation, up to the next word that begins without. */
const PHRASE = /[^ぁ-ん、。：！？]*[ぁ-ん、。：！？」）]*/g;

/**
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  const phrases = (text.match(PHRASE) ?? []).filter(Boolean);
  element.replaceChildren(...phrases.flatMap((phrase, at) => (at ? [document.createElement("wbr"), phrase] : [phrase])));
}
