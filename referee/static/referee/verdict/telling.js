// @ts-check
// Picks from the judge's explanation what a verdict says, in the order it is shown.
import { book, cardName, listed, say } from "../../judge/book.js";
import { explain } from "../../judge/index.js";
import { choiceText, departures, rulesText } from "../../judge/rules.js";
import { shortNames } from "../../site/short-names.js";
import { marked } from "./drawing.js";

/** @typedef {import("../../judge/index.js").Explanation} Explanation */
/**
 * @typedef {object} Showdown
 * @property {{player: string, name: string, cards: string[]}[]} hands A hand with no name is
 *   called by its `player` number.
 * @property {import("../../judge/index.js").Rules} rules
 * @property {string | null} [declarer]
 * @property {boolean} [agreed] A table has chosen these rules. Hands with names imply it.
 */
/**
 * @typedef {object} Cited A sentence, and the rule that it applies.
 * @property {string} text
 * @property {string} rule
 * @property {Showdown["rules"]} [under] The rules that it speaks of, if not the showdown's.
 */
/** @typedef {ReturnType<typeof tell>} Telling */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** How many columns of text a name may take in a sentence. */
const NAME_WIDTHS = { roomy: 20, crowded: 10 };

/**
 * Words a showdown.
 *
 * `reason` is the one sentence to show where there is room for no more. `leading` adds a
 * Quarantuna's prize to it, and `further` are the remaining reasons. `otherwise` says who would pay
 * under the other preset, and is empty at a table that has chosen its rules.
 * @param {Showdown} showdown
 */
export function tell(showdown) {
  const { rules, declarer } = showdown;
  const hands = named(showdown.hands);
  const crowded = explain(hands, rules, declarer).losers.length > 2;
  const names = hands.map(({ name }) => name);
  const short = shortNames(names, NAME_WIDTHS[crowded ? "crowded" : "roomy"]);
  const shortened = hands.map((hand, place) => ({ ...hand, name: marked(short[place]) }));
  const told = explain(shortened, rules, declarer);
  const rows = told.rows.map(({ player, name, cards, pays, score }) => ({
    player,
    name,
    fullName: hands.find((hand) => hand.player === player)?.name ?? "",
    cards,
    score,
    pays,
    declared: player === told.declarer,
    deciding: told.deciding.includes(player),
  }));
  const leading = told.reasons.filter(({ rule }, place) => place === 0 || rule === "O3");
  const rest = told.reasons.filter((reason) => !leading.includes(reason));
  return {
    headline: told.headline,
    ...whoPays(told, rows),
    rows: weakestFirst(rows),
    reason: told.reasons[0],
    reasons: told.reasons,
    leading,
    // The comparison is the last reason, and matters more than a second near miss.
    further: [...rest.slice(-1), ...rest.slice(0, -1)],
    notes: told.notes,
    otherwise: hasAgreed(showdown) ? "" : told.otherwise,
    claimants: shortened
      .filter(({ player }) => told.claimants.includes(player))
      .map(({ player, name }) => ({ player, text: say("claim", { name }) })),
    rulesName: rulesName(rules),
    rulesInFull: rulesInFull(rules),
    /**
     * Only the verdict's screen asks for these, and they are most of the work.
     * @returns {Cited[]}
     */
    alternatives: () =>
      told.alternatives.map(({ title, effects, rules: [{ id }], under }) => ({
        text: say("under", { title, text: effects.join(" ") }),
        rule: id,
        under,
      })),
  };
}

/**
 * Returns the verdict as lines of text, complete without its link.
 * @param {Showdown} showdown
 */
export function verdictLines(showdown) {
  const { hands, rules, declarer } = showdown;
  const { headline, rows, reasons, notes, otherwise } = explain(named(hands), rules, declarer);
  const held = weakestFirst(rows).map(({ name, cards, score }) =>
    say("note", { title: name, text: `${cardsText(cards, rules.pack)} → ${score.text}` }),
  );
  const why = [...reasons, ...notes].map(({ text }) => text);
  const lines = [headline, ...held, ...why, rulesInFull(rules)];
  return otherwise && !hasAgreed(showdown) ? [...lines, otherwise] : lines;
}

/** @param {Showdown} showdown */
function hasAgreed({ hands, agreed }) {
  return agreed || hands.some(({ name }) => name);
}

/** @param {Showdown["hands"]} hands */
function named(hands) {
  return hands.map((hand) => ({
    ...hand,
    name: hand.name || say("hand", { number: hand.player }),
  }));
}

/**
 * Hands that tie stay in seat order.
 * @template {{score: {strength: number}}} Row
 * @param {Row[]} rows
 */
function weakestFirst(rows) {
  return [...rows].sort((one, other) => one.score.strength - other.score.strength);
}

/**
 * Returns the large words at the top of the screen, and the smaller ones that finish them.
 * @param {Explanation} told
 * @param {{name: string, fullName: string, pays: boolean, declared: boolean}[]} rows
 */
function whoPays({ reasons, headline }, rows) {
  // A table need not enter the hands that pay for a Mambassa, so they are not listed.
  if (reasons.some(({ rule }) => rule === "O2")) {
    const name = rows.find(({ declared }) => declared)?.name;
    return { payer: say("all but", { name }), payment: say("payment by all") };
  }
  const payers = rows.filter(({ pays }) => pays);
  if (!payers.length) return { payer: headline, payment: "" };
  if (payers.length === 1) return { payer: marked(payers[0].fullName), payment: say("payment") };
  return { payer: payers.map(({ name }) => name).join(" "), payment: say("payment tied") };
}

/**
 * Names the preset, with the house rules that can change a verdict.
 * @param {Showdown["rules"]} rules
 */
function rulesName(rules) {
  const deciding = [...book.scoringOptions, "quarantuna_prize"];
  const house = departures(rules).filter((name) => deciding.includes(name));
  const names = ["preset", ...house].map((name) => choiceText(rules, name));
  return house.length > 1 ? say("house rules", { rules: names[0] }) : names.join(" · ");
}

/** @param {Showdown["rules"]} rules */
function rulesInFull(rules) {
  return `${rulesText(rules)} · ${choiceText(rules, "pack")}`;
}

/** @param {string[]} cards @param {string} pack */
function cardsText(cards, pack) {
  if (pack !== "french") return listed(cards.map((card) => cardName(card, pack)));
  return cards.map(([rank, suit]) => SUIT_SIGNS[suit] + rank).join(" ");
}
