// @ts-check
// Picks from the judge's explanation what a verdict says, in the order it is shown.
import { book, cardName, listed, say } from "../../judge/book.js";
import { explain } from "../../judge/index.js";
import { choiceText, departures, rulesText } from "../../judge/rules.js";
import { shortNames } from "../../site/short-names.js";
import { marked } from "./drawing.js";

/**
 * @typedef {object} Showdown
 * @property {{player: string, name: string, cards: string[]}[]} hands A hand with no name is called by its `player` number.
 * @property {import("../../judge/index.js").Rules} rules
 * @property {string | null} [declarer]
 * @property {boolean} [agreed] Whether a table has chosen these rules. Named hands come from a table.
 */
/** @typedef {{text: string, rule: string, under?: Showdown["rules"]}} Cited A sentence, and the rule that it rests on. */
/** @typedef {ReturnType<typeof tell>} Telling */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const [ROOMY_NAME, CROWDED_NAME] = [20, 10];

/** @type {(hands: Showdown["hands"]) => Showdown["hands"]} */
const named = (hands) => hands.map((hand) => ({ ...hand, name: hand.name || say("hand", { number: hand.player }) }));

/** Hands that tie stay in seat order. @param {import("../../judge/index.js").Explanation["rows"]} rows */
const weakestFirst = (rows) => [...rows].sort((one, other) => one.score.strength - other.score.strength);

/** @type {(showdown: Showdown) => boolean} */
const hasAgreed = ({ hands, agreed }) => agreed || hands.some(({ name }) => name);

/**
 * Words a showdown. `reason` is the one sentence to show if there is room for no more, and
 * `reasons` are all of them, beginning with that one. `otherwise` says who would pay under the
 * other preset, and is empty at a table that has chosen its rules.
 * @param {Showdown} showdown
 */
export function tell(showdown) {
  const { hands: given, rules, declarer } = showdown;
  const hands = named(given);
  const crowded = explain(hands, rules, declarer).losers.length > 2;
  const short = shortNames(hands.map(({ name }) => name), crowded ? CROWDED_NAME : ROOMY_NAME);
  const told = explain(hands.map((hand, at) => ({ ...hand, name: marked(short[at]) })), rules, declarer);
  const rows = weakestFirst(told.rows).map(({ player, name, cards, pays, score }) => ({
    ...{ player, name, cards, pays, score },
    fullName: marked(hands.find((hand) => hand.player === player)?.name ?? ""),
    badge: pays ? say("badge pays") : player === told.declarer ? say("badge declared") : "",
    deciding: told.deciding.includes(player),
    worth: score.role === "plain" ? score.working : `${score.roleName} · ${score.working}`,
    /** @type {Cited[]} */
    misses: score.misses.map(({ text, rule }) => ({ text, rule })),
  }));
  return {
    headline: told.headline,
    ...whoPays(told, rows),
    rows,
    reason: told.reasons[0],
    reasons: told.reasons,
    notes: told.notes,
    otherwise: hasAgreed(showdown) ? "" : told.otherwise,
    claimants: rows.filter(({ player }) => told.claimants.includes(player)).map(({ player, name }) => ({ player, text: say("claim", { name }) })),
    rulesName: rulesName(rules),
    rulesInFull: fullRules(rules),
    /** @type {Cited[]} */
    alternatives: told.alternatives.map(({ title, effects, rules: [{ id }], under }) => ({
      text: say("under", { title, text: effects.join(" ") }),
      rule: id,
      under,
    })),
  };
}

/**
 * The large words at the top, and the smaller ones that finish them.
 * @param {import("../../judge/index.js").Explanation} told
 * @param {{player: string, name: string, fullName: string}[]} rows
 */
function whoPays({ losers, declarer, rules, headline }, rows) {
  // A table need not enter the hands that pay for a Mambassa, so they are not listed.
  if (rules.some(({ id }) => id === "O2")) {
    return { payer: say("all but", { name: rows.find(({ player }) => player === declarer)?.name }), payment: say("payment by all") };
  }
  const payers = rows.filter(({ player }) => losers.includes(player));
  if (!payers.length) return { payer: headline, payment: "" };
  if (payers.length === 1) return { payer: payers[0].fullName, payment: say("payment") };
  return { payer: payers.map(({ name }) => name).join(" "), payment: say("payment tied") };
}

/** The preset, with the house rules that can change a verdict. @param {Showdown["rules"]} rules */
function rulesName(rules) {
  const house = departures(rules).filter((name) => [...book.scoringOptions, "quarantuna_prize"].includes(name));
  const names = ["preset", ...house].map((name) => choiceText(rules, name));
  return house.length > 1 ? say("house rules", { rules: names[0] }) : names.join(" · ");
}

/** @type {(rules: Showdown["rules"]) => string} */
const fullRules = (rules) => `${rulesText(rules)} · ${choiceText(rules, "pack")}`;

/** The verdict as lines of text, complete without its link. @param {Showdown} showdown */
export function verdictLines(showdown) {
  const { hands, rules, declarer } = showdown;
  const { headline, rows, reasons, notes, otherwise } = explain(named(hands), rules, declarer);
  const written = (/** @type {string[]} */ cards) =>
    rules.pack === "french" ? cards.map(([rank, suit]) => SUIT_SIGNS[suit] + rank).join(" ") : listed(cards.map((card) => cardName(card, rules.pack)));
  const held = weakestFirst(rows).map(({ name, cards, score }) => say("note", { title: name, text: `${written(cards)} → ${score.text}` }));
  return [headline, ...held, ...[...reasons, ...notes].map(({ text }) => text), fullRules(rules), hasAgreed(showdown) ? "" : otherwise].filter(Boolean);
}
