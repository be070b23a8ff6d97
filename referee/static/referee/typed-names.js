// @ts-check
// Reads a typed list of names on the phone: lines, commas, numbering and spaces.
// The server's reader (referee/common/lists) knows more kinds of list.
// tests/cases/typed-names.json holds both to the same answers.

/** @typedef {Record<string, string[]>} Ways The names under "words", "pairs" and "whole". */

const CIRCLED = "[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿]";
const NUMBERING = String.raw`[(（\[［]\p{Nd}{1,3}[)）\]］]|\p{Nd}{1,3}(?:[)）]|[.．。:：](?!\p{Nd}))|${CIRCLED}`;
const MARK = new RegExp(String.raw`^(?:[-*●○■](?:\s+|$))?(?:(?:${NUMBERING})[.．]?|[・･•])?\s*`, "u");
const ITEM_START = new RegExp(String.raw`\s(?=${NUMBERING}|[・･•])|(?=${CIRCLED})`, "u");
const BARE_NUMBER = /^(\p{Nd}{1,3})(?:[\s,，、]+|$)/u;
const CELL = /(?:[(（][^()（）]{0,80}[)）]|[^\t,，、､;；])+/g;
const DOT = /[・･/／|｜]/;
// Beside other entries, Ann Marie Smith, ジャン・ポール・ゴルチエ and a handle are each one name.
const ONE_NAME = /^(?:[^ぁ-ヶ一-鿿・･/／|｜]+|[ァ-ヶー・･ \u3000]+|[^@＠]*[@＠].*)$/;
// A word with what belongs to it: J. R. Smith, Ann de Vries, Marco 2, Ken (2).
const WORD = /(?:[A-Za-z]\.\s)*\S+(?:\s(?:(?:van|von|der?|del|di|da|la|le)\s)+\S+)*(?:\s(?:\p{Nd}+|[(（]\S+|[A-Za-z]\.|Jr\.?)(?!\S))*/gu;

/** @param {string} name */
const tidy = (name) => name.trim().replace(/\s+/g, " ");
/** @param {string} item */
const unmarked = (item) => item.trim().replace(MARK, "");

/** Numbers that count up before names go. Any other number is part of a name. @param {string[]} lines */
function withoutNumbers(lines) {
  if (lines.length === 1 && /^1\s+\D+\s2\s+\D/.test(lines[0].slice(0, 100))) return lines[0].split(/(?:^|\s)\d{1,3}\s/);
  const numbers = lines.filter((line) => /\p{L}/u.test(line)).flatMap((line) => line.normalize("NFKC").match(BARE_NUMBER)?.[1] ?? []).map(Number);
  const countsUp = numbers.every((number, at) => !at || number === 1 || number > numbers[at - 1]);
  return countsUp && numbers.length > Math.max(1, lines.length / 2) ? lines.map((line) => line.replace(BARE_NUMBER, "")) : lines;
}

/** ①Ann ②Bob is two items, but the second mark of "1. Ken (2)" belongs to the name. @param {string} cell */
function items(cell) {
  const parts = cell.trim().split(ITEM_START).filter((part) => part.trim()).map(unmarked);
  return unmarked(cell) !== cell.trim() && parts.every(Boolean) ? parts : [unmarked(cell)];
}

/** Null if the text is one name. @param {string} text @returns {Ways | null} */
function waysOf(text) {
  const words = [...(text.match(WORD) ?? [])];
  const parts = [text.split(DOT), text.split(/\s{2,}|\u3000/), words].find((split) => split.length > 2 && split.every(tidy));
  if (!parts) return null;
  const pairs = words.flatMap((word, at) => (at % 2 ? `${words[at - 1]} ${word}` : []));
  const even = words.length > 2 && words.length % 2 === 0;
  return even && parts.length > pairs.length ? { words, pairs, whole: [text] } : { words: parts, whole: [text] };
}

/** A family name comes twice, or wide and narrow gaps take turns. @param {string} text */
function looksPaired(text) {
  const families = text.split(/\s+/).filter((_, at) => at % 2 === 0);
  const gaps = [...(text.match(/\s+/g) ?? [])];
  const inside = gaps.filter((_, at) => at % 2 === 0);
  return new Set(families).size < families.length || gaps.every((gap, at) => at % 2 === 0 || !inside.includes(gap));
}

/**
 * `ways` is empty unless spaces could part the names in several ways. Namesakes are not numbered.
 * @param {string} text @param {string} answer The key of the way that the host chose, if any.
 */
export function readNames(text, answer = "") {
  const lines = withoutNumbers(text.replace(/[\u200b\ufeff]/g, "").split(/[\r\n]/).map((line) => line.trim()).filter(Boolean));
  const people = lines.flatMap((line) => line.match(CELL) ?? []).flatMap(items).filter(Boolean);
  const found = people.map((one) => (people.length === 1 || !ONE_NAME.test(one) ? waysOf(one) : null));
  const open = found.flatMap((ways) => (ways ? [ways] : []));
  const keys = ["words", "pairs", "whole"].filter((key) => open.length && open.every((ways) => key in ways));
  let usual = "words";
  if (open.length < people.length && open.every(({ words }) => words.length < 4)) usual = "whole";
  else if (keys.includes("pairs") && open.every(({ whole }) => looksPaired(whole[0]))) usual = "pairs";
  const under = (/** @type {string} */ key) => people.flatMap((one, at) => found[at]?.[key] ?? one).map(tidy);
  const way = keys.includes(answer) ? answer : usual;
  return { names: under(way), ways: keys.map((key) => ({ key, names: under(key) })), way, usual };
}
