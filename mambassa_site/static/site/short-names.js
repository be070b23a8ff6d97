// @ts-check
// Shortens names for a narrow place, keeping them distinct. web/short_names.py does the same.

/** A character with the accents, skin tone and joined emoji that belong to it. */
const LETTER = /.(?:[\u0300-\u036f]|\u3099|\u309a|\ufe0f|\p{Emoji_Modifier}|\u200d.)*/gsu;
const BEFORE_WORD = /^.*[\sの・/_]/su;
const CUT = "…";

/** Each name in at most `width` columns, of which a kanji takes two. Give at least 8.
 * @param {string[]} names @param {number} width */
export function shortNames(names, width) {
  const spelt = names.map((name) => [...(name.match(LETTER) ?? [])]);
  const short = spelt.map((letters) => shorten(letters, spelt, width));
  // Names that differ in two distant places can still come out alike, and are then numbered.
  return short.map((one, at) => (short.indexOf(one) === short.lastIndexOf(one) ? one : `${at + 1}.${shorten(spelt[at], spelt, width - 2)}`));
}

/** @param {string[]} letters @param {string[][]} everyone @param {number} width */
function shorten(letters, everyone, width) {
  const name = letters.join("");
  if (columns(letters) <= width) return name;
  const shared = Math.max(0, ...everyone.filter((other) => other.join("") !== name).map((other) => sharedBy(letters, other)));
  const room = width - columns([CUT]);
  const [head, tail] = [fitting(letters, room), fitting([...letters].reverse(), room)];
  if (head.length > shared) return head.join("") + CUT;
  if (tail.length >= letters.length - shared) {
    // Of what is shared, only the start of the word that differs is worth keeping.
    const word = letters.slice(letters.length - tail.length, shared + 1).join("").replace(BEFORE_WORD, "");
    return CUT + word + letters.slice(shared + 1).join("");
  }
  return CUT + fitting(letters.slice(shared), room - columns([CUT])).join("") + CUT;
}

/** @type {(one: string[], other: string[]) => number} */
const sharedBy = (one, other) => [...one, null].findIndex((letter, at) => letter !== other[at]);

/** @type {(letters: string[], width: number) => string[]} */
const fitting = (letters, width) => letters.filter((_, at) => columns(letters.slice(0, at + 1)) <= width);

/** @type {(letters: string[]) => number} */
const columns = (letters) => letters.reduce((sum, letter) => sum + (letter >= "\u2000" ? 2 : 1), 0);
