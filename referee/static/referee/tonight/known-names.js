// @ts-check
// Reads a list in which some names are already known, as referee/common/known_names.py does.
import { readNames } from "../typed-names.js";

const SEPARATORS = "\\n\\r\\t,，、";

/**
 * Reads the list, taking each known name that fills a line or a cell as one person. A name that
 * the reader would split, such as "Ken, Jr.", is hidden from it behind a plain word.
 * @param {string} text
 * @param {string} answer As for `readNames`.
 * @param {string[]} known
 */
export function readNamesWithKnown(text, answer, known) {
  const fragile = known
    .filter((name) => text.includes(name) && readNames(name).names.join("\n") !== name)
    .sort((one, other) => other.length - one.length);
  let hidden = text;
  for (const [number, name] of fragile.entries()) {
    const literal = name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    const wholeCell = new RegExp(
      `(^|[${SEPARATORS}])( *)${literal}(?= *(?:[${SEPARATORS}]|$))`,
      "g",
    );
    hidden = hidden.replace(wholeCell, `$1$2Known${number}name`);
  }
  const reading = readNames(hidden, answer);
  const names = reading.names.map((name) =>
    name.replace(/Known(\d+)name/g, (word, number) => fragile[number] ?? word),
  );
  return { ...reading, names };
}
