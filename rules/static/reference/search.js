// @ts-check
// Ranks the rules against a question in Japanese or English. It has no DOM.
// Texts become terms: the meanings of search_words.py, and whatever other words are left.
import { corrected } from "./spelling.js";

/**
 * @typedef {{id: string, rules: string[], cues: string, also: string, texts: Record<string, string[]>}} Entry
 * @typedef {{meanings: Record<string, string>, entries: Entry[]}} Index
 * @typedef {{id: string, cites: string[], title: string, lines: string[], answer: string}} Result
 */

const MOST_RESULTS = 5;
/** A result is left out if it scores less than this share of the best one. */
const LEAST_SHARE = 0.35;
/** What a term counts for, by where an entry has it. A cue that is met in full adds `cue` more. */
const WEIGHTS = { title: 1, cues: 0.6, lines: 0.4, cue: 1.5, kanji: 0.3 };
/** How much better a later sentence must fit the question, to be shown in place of an earlier one. */
const CLEAR_LEAD = 1.3;
/** The meaning of words about something else: another game, food and drink, or the venue. */
const ELSEWHERE = "#elsewhere";
const KATAKANA_TO_HIRAGANA = 0x60;
const DIGITS = /** @type {Record<string, string>} */ ({ one: "1", two: "2", three: "3", four: "4", five: "5", 一: "1", 二: "2", 三: "3", 四: "4", 五: "5" });
const FILLERS = /^(an?|the|i|we|you|he|she|it|they|my|our|your|his|her|their|me|us|is|are|was|be|am|do|doe|did|can|may|if|of|to|in|on|at|for|and|or|with|what|when|how|that|thi|hav|has|had|card|カド|there|ther|any|anything|anyth|someon|somebody|anyon|should|would|could|will|happen|mean|allow|ok|okay|pleas|now|so|but|not|as|by|from|up|about|which|why|wher|were|been|still|really|much|many|no|ye|im|iv|its|them|場合|時|人|何|方|[b-z])$/;

const RANK_NAMES = /** @type {Record<string, string>} */ ({ ace: "a", king: "k", queen: "q", jack: "j", エース: "a", キング: "k", クイーン: "q", ジャック: "j" });
const RANK_NAME = new RegExp(Object.keys(RANK_NAMES).join("|"), "g");
// In "is 6 7 J a run", the "a" is no ace.
const RANK = `(?!a (?:run|straight|sequence|set|tris|role|combo))(?:${RANK_NAME.source}|[akqj2-7])`;
const RANKS_IN_A_ROW = new RegExp(`(?<!\\w)${RANK}(?:(?:, |[ ,、・と‐−–ー-])?${RANK}){2,3}(?!\\w)`, "gi");

const COUNTED_RANK = `(?:${RANK_NAME.source}|two|three|four|five|sixe|seven|[akqj2-7]'?)s`;
/** Two to four cards of one rank, as in "three queens" or "7が4枚". */
const SEVERAL_OF_A_RANK = new RegExp(
  `\\b(two|three|four|[2-4]) (${COUNTED_RANK})\\b|(?<!\\w)(${RANK_NAME.source}|[akqj2-7])[がを]?([2-4])枚`,
  "g",
);

/** @type {(ranks: string) => string} Writes "Ace, king, 2" as "ak2". */
const asLetters = (ranks) => ranks.toLowerCase().replace(RANK_NAME, (name) => RANK_NAMES[name]).replace(/\W/g, "");

/** @type {(word: string) => string} Crude, but the same for a question and a rule. */
const stem = (word) => DIGITS[word] ?? word.replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(ing|ed)$/, "").replace(/(?<=...)e$/, "").replace(/(?<=..)([pmnt])\1$/, "$1");

/** One spelling for every width, case and accent. Each Latin word or number gets a space on both sides.
 * @param {string} text */
const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    // Hiragana keeps its long mark, or するー would be found in every する.
    .replace(/['’]|(?<![ぁ-ゖ])ー/g, "")
    .replace(/[一二三四五](?=[枚人回度周巡])/g, (number) => DIGITS[number])
    .replace(/[\s_・‐−–-]+/g, "\0")
    .replace(/[a-z0-9]+(\.5)?/g, (word) => ` ${stem(word)} `)
    .replaceAll("\0", "");

/** @type {(word: string) => string} */
const inHiragana = (word) => word.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));

/** What several cards of one rank ask about.
 * @param {number} count
 * @param {boolean} areAces */
function meaningsOfSet(count, areAces) {
  if (count < 4) return [count === 2 ? "pair" : "tris"];
  return [areAces ? "mambassa" : "quads"];
}

/** What three or four ranks in a row, such as "A-2-3" or "KKK", ask about.
 * @param {string} ranks */
function meaningsOfRanks(ranks) {
  if (new Set(ranks).size === 1) return meaningsOfSet(ranks.length, ranks[0] === "a");
  if (ranks.length === 4 && [..."akqj"].every((rank) => ranks.includes(rank))) return ["quarantuna"];
  const kind = Object.entries({ "67j": /7j|j7/, a23: /a2|2a/, qka: /ka|ak/ }).find(([, pattern]) => pattern.test(ranks));
  return kind ? [kind[0], "sequence"] : ["sequence", ranks.length === 4 ? "long" : "short"];
}

/** @param {Index["meanings"]} meanings
 * @returns {(text: string) => Set<string>} A meaning's term begins with "#". */
function termReader(meanings) {
  /** @type {Map<string, string[]>} */
  const known = new Map();
  for (const [meaning, words] of Object.entries(meanings)) {
    for (const word of words.split(" ")) {
      for (const way of new Set([fold(word), fold(word.length > 2 ? inHiragana(word) : word)])) known.set(way, [...(known.get(way) ?? []), meaning]);
    }
  }
  const longestFirst = new RegExp([...known.keys()].sort((one, other) => other.length - one.length).join("|"), "g");
  return (text) => {
    /** @type {string[]} */
    const meant = [];
    /** @type {(names: string[]) => string} */
    const note = (names) => (meant.push(...names), "/");
    const withoutRanks = text
      .normalize("NFKC")
      .toLowerCase()
      .replace(SEVERAL_OF_A_RANK, (_all, countBefore, ranks, rank, countAfter) =>
        note(meaningsOfSet(Number(stem(countBefore ?? countAfter)), asLetters(ranks ?? rank).startsWith("a"))))
      .replace(RANKS_IN_A_ROW, (ranks) => note(meaningsOfRanks(asLetters(ranks))));
    const rest = fold(withoutRanks)
      .replace(longestFirst, (word) => note(known.get(word) ?? []))
      .replace(/ (1[1-9]|2\d|3[0-8]) /g, () => note(["total"]));
    const words = (rest.match(/[a-z0-9]{2,}|[ァ-ヶ]{2,}|[一-鿿]+/g) ?? []).filter((word) => !FILLERS.test(word));
    return new Set([...meant.map((name) => `#${name}`), ...words]);
  };
}

/**
 * @param {Index} index
 * @param {(when: string) => boolean} holds Whether a wording is that of the rules in use.
 * @returns {(question: string) => Result[]} The best first.
 */
export function searcher({ meanings, entries }, holds) {
  const termsOf = termReader(meanings);
  const documents = entries.map(({ id, rules, cues, also, texts }) => {
    const [title, ...lines] = Object.entries(texts).find(([when]) => holds(when))?.[1] ?? [];
    const ways = cues.split(", ").filter(Boolean).map((cue) => cue.split(" ").map((name) => `#${name}`));
    const lineTerms = lines.map(termsOf);
    /** @type {Map<string, number>} */
    const weights = new Map();
    for (const term of lineTerms.flatMap((terms) => [...terms])) weights.set(term, WEIGHTS.lines);
    for (const term of ways.flat()) weights.set(term, WEIGHTS.cues);
    for (const term of termsOf(`${rules.length ? "" : id} / ${title} / ${also}`)) weights.set(term, WEIGHTS.title);
    return { id, cites: rules, title, lines, lineTerms, ways, weights };
  });
  const allTerms = [...new Set(documents.flatMap(({ weights }) => [...weights.keys()]))];

  /** Inverse document frequency: the fewer entries have a term, the more it tells. */
  const rarity = new Map(allTerms.map((term) => {
    const holders = documents.filter(({ weights }) => weights.has(term)).length;
    return [term, Math.log(1 + documents.length / holders) * (term.length === 1 ? WEIGHTS.kanji : 1)];
  }));
  /** @type {(terms: Iterable<string>, weight?: (term: string) => number) => number} */
  const sum = (terms, weight = () => 1) => [...terms].reduce((total, term) => total + (rarity.get(term) ?? 0) * weight(term), 0);

  const knownWords = [...Object.values(meanings).join(" ").split(" "), ...allTerms];
  /** @type {(word: string) => boolean} */
  const isKnown = (word) => [...termsOf(word)].every((term) => term === ELSEWHERE || rarity.has(term));

  /**
   * Whether an entry is about the question, and does not merely share a word with it.
   * It is when the question meets one of its cues, or when they share more than is unknown.
   * A question that names something else must meet a cue of several meanings.
   * @param {{ways: string[][], weights: Map<string, number>}} document
   * @param {Set<string>} asked
   */
  function fits({ ways, weights }, asked) {
    // One kanji by itself says too little, either way.
    const terms = [...asked].filter((term) => term.length > 1);
    const unknown = terms.filter((term) => !rarity.has(term));
    const shared = terms.filter((term) => weights.has(term));
    const met = ways.filter((way) => way.every((term) => asked.has(term)));
    if (asked.has(ELSEWHERE)) return met.some((way) => way.length > 1);
    return shared.length > unknown.length || met.length > 0;
  }

  return (question) => {
    const asked = termsOf(corrected(question, knownWords, isKnown));
    /** @type {(terms: Iterable<string>) => number} */
    const shared = (terms) => sum(new Set(terms), (term) => Number(asked.has(term)));
    const scored = documents.map((document) => {
      const cue = Math.max(0, ...document.ways.map((way) => shared(way) * (shared(way) / sum(way)) ** 3));
      const isTitle = fold(question) === fold(document.title);
      const score = (sum(asked, (term) => document.weights.get(term) ?? 0) + WEIGHTS.cue * cue) * (isTitle ? 1.5 : 1);
      return { ...document, score };
    });
    scored.sort((one, other) => other.score - one.score);
    if (!fits(scored[0], asked)) return [];
    let said = "";
    return scored
      .filter(({ score }) => score > LEAST_SHARE * scored[0].score)
      .slice(0, MOST_RESULTS)
      .map(({ id, cites, title, lines, lineTerms }) => {
        // The first sentence answers, unless another has more of the question than the title has.
        const named = termsOf(title).add("#who");
        const leads = lineTerms.map((terms, at) => (said.includes(lines[at]) ? -CLEAR_LEAD : shared([...terms].filter((term) => !named.has(term)))));
        const answer = lines[leads.findIndex((lead) => lead > Math.max(...leads) - CLEAR_LEAD)];
        said += answer;
        return { id, cites, title, lines, answer };
      });
  };
}
