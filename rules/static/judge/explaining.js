// @ts-check
// A showdown explained, word for word as rules/wording/verdicts.py explains it.
import { Refusal, book, listed, say, sayOf, speaking } from "./book.js";
import { compare, score } from "./hands.js";
import { choiceText, cite, departures } from "./rules.js";
import { declarable, findDeclaration, findLosers, payingRule } from "./showdown.js";

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./showdown.js").Hands} Hands */
/** @typedef {import("./showdown.js").Declaration} Declaration */
/** @typedef {{hands: Hands, rules: Rules, declaration: Declaration, name: (player: string) => string}} Showdown */
/** @typedef {import("./hands.js").Score} Score */
/** @typedef {{text: string, rule: string}} Reason A sentence, and the id of the rule that it applies. */
/** @typedef {ReturnType<typeof explain>} Explanation */

const MOST_DISPUTED = ["ace_not_low", "round_the_corner", "mixed_suits", "pair"];

/**
 * @param {{player: string, name: string, cards: string[]}[]} shown
 * @param {Rules} rules
 * @param {string | null} [declarer]
 */
export function explain(shown, rules, declarer) {
  const hands = new Map(shown.map(({ player, cards }) => [player, cards]));
  const name = (/** @type {string} */ player) => shown.find((one) => one.player === player)?.name ?? player;
  const { declaration, claimants } = speaking(rules.pack, name, () => whoDeclared(hands, declarer ?? ""));
  const showdown = { hands, rules, declaration, name };
  const [several, undecided, paying] = [shown.length > 1, claimants.length === shown.length, payingRule(declaration)];
  const losers = several && !undecided ? findLosers(hands, rules, declaration) : [];
  const scored = shown.map((one) => ({ ...one, score: score(one.cards, rules) }));
  const rows = scored
    .sort((one, other) => other.score.strength - one.score.strength)
    .map((row) => ({
      ...row,
      place: several ? 1 + scored.findIndex((other) => other.score.strength === row.score.strength) : null,
      pays: losers.includes(row.player),
    }));

  const rivals = rows.filter(({ player }) => player !== declaration?.player).slice(-2);
  const compared = rivals.length === 2 && paying !== "O2" && !rivals.some(({ player }) => player === claimants[1]);
  const misses = losers.flatMap((player) =>
    score(hands.get(player) ?? [], rules).misses.map((miss) => ({ player, miss })),
  );
  const decisive = misses
    .filter(({ miss }) => compared && wouldReach(miss, rivals[0].score, rules))
    .sort((one, other) => MOST_DISPUTED.indexOf(one.miss.kind) - MOST_DISPUTED.indexOf(other.miss.kind));
  const idle = paying === "O2" ? [] : misses.filter((one) => !decisive.includes(one));
  /** @type {(found: (typeof misses)[number]) => Reason} */
  const missReason = ({ player, miss: { text, rule } }) => ({
    text: losers.length > 1 ? say("note", { title: name(player), text }) : text,
    rule,
  });
  const reasons = [...decisive.map(missReason), ...declarationReasons(showdown, claimants)];
  if (compared) {
    const comparison = compare(rivals[0].score, rivals[1].score, rules, rivals[1].name);
    reasons.push({ text: comparison.text, rule: comparison.rules[0] });
  }
  const declared = claimants.length ? null : (declaration?.player ?? null);
  const deciding = [declared, ...claimants, ...(paying === "O2" ? [] : losers), ...(compared ? rivals.map(({ player }) => player) : [])];
  return {
    headline: undecided ? say("undecided") : several ? payers(losers, showdown) : rows[0].score.text,
    reasons: reasons.length ? reasons : loneReasons(rows[0].score),
    notes: idle.map(missReason),
    losers,
    claimants,
    declarer: declared,
    deciding: [...hands.keys()].filter((player) => !several || deciding.includes(player)),
    otherwise: undecided ? "" : otherwise(showdown),
    rows,
    // This is most of the work, and only the verdict's screen asks for it.
    get alternatives() {
      return undecided ? [] : alternatives(showdown);
    },
  };
}

/**
 * Says whether a near miss would have reached the rival's hand, as in rules/engine/disputes.py.
 * @param {Score["misses"][number]} miss
 * @param {Score} rival
 * @param {Rules} rules
 */
function wouldReach({ kind, cards }, rival, rules) {
  if (kind === "pair" || kind === "round_the_corner") return rival.role === "plain";
  const suited = cards.map(([rank]) => rank + cards[0][1]);
  return score(suited, { ...rules, ace_low: true }).strength >= rival.strength;
}

/**
 * @param {Showdown} showdown
 * @param {string[]} claimants
 * @returns {Reason[]}
 */
function declarationReasons({ declaration, rules, name }, claimants) {
  if (claimants.length) {
    return [
      { text: say("claimants", { names: listed(claimants.map(name)) }), rule: "O4" },
      { text: say(rules.quarantuna_prize), rule: "O3" },
    ];
  }
  if (!declaration) return [];
  const rule = payingRule(declaration);
  const key = rule === "O2" ? "mambassa" : `quarantuna ${rules.quarantuna_prize}`;
  return [{ text: say(key, { name: name(declaration.player) }), rule }];
}

/**
 * Gives what a single hand narrowly misses, and then how its score comes about.
 * @param {Score} scored
 * @returns {Reason[]}
 */
function loneReasons({ misses, working, rules }) {
  return [...misses.map(({ text, rule }) => ({ text, rule })), { text: working, rule: rules[rules.length - 1] }];
}

/**
 * @param {Hands} hands
 * @param {string} player
 * @returns {{declaration: Declaration, claimants: string[]}}
 */
function whoDeclared(hands, player) {
  const role = declarable(hands.get(player) ?? []);
  try {
    return { declaration: findDeclaration(hands, role ? { player, role } : null), claimants: [] };
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "declarer_needed")) throw error;
    // While any weaker hand is there, it pays whichever Quarantuna was declared.
    const claimants = error.facts.players;
    return { declaration: { player: claimants[0], role: "quarantuna" }, claimants };
  }
}

/** @type {(losers: string[], showdown: Showdown) => string} */
const payers = (losers, { declaration, name }) =>
  losers.length > 1 && payingRule(declaration) !== "O2"
    ? say("tie", { names: listed(losers.map(name)) })
    : sayOf("pays", losers.map(name));

/** @type {<T>(values: T[], value: T) => T} */
const other = (values, value) => values.filter((one) => one !== value)[0];

/** @type {(rules: Rules) => Rules} */
const otherPreset = ({ preset, pack }) => ({ ...book.presets[other(Object.keys(book.presets), preset)], pack });

/** @param {Rules} under @param {Showdown} showdown Who pays under these rules, or nobody if that is as before. */
function otherLosers(under, { hands, rules, declaration }) {
  const [losers, before] = [under, rules].map((these) => findLosers(hands, these, declaration));
  return JSON.stringify(losers) === JSON.stringify(before) ? [] : losers;
}

/** @param {Showdown} showdown */
function otherwise(showdown) {
  const under = otherPreset(showdown.rules);
  const names = otherLosers(under, showdown).map(showdown.name);
  return names.length ? say("otherwise", { rules: choiceText(under, "preset"), names: listed(names) }) : "";
}

/** @param {Showdown} showdown Each single change of rules that alters a score, a loser or the prize. */
function alternatives(showdown) {
  const { rules } = showdown;
  /** @type {(change: string, under: Rules, ids: string[]) => {title: string, effects: string[], rules: import("./rules.js").Cite[], under: Rules}[]} */
  const tried = (change, under, ids) => {
    const effects = effectsOf(under, showdown);
    return effects.length ? [{ title: choiceText(under, change), effects, rules: cite(ids, under), under }] : [];
  };
  const singles = [...book.scoringOptions, "quarantuna_prize"].map((name) => {
    const { rule, values } = book.options[name];
    return { name, found: tried(name, { ...rules, [name]: other(values, rules[name]) }, [rule]) };
  });
  const preset = otherPreset(rules);
  const changed = departures(rules, preset);
  const causes = singles.filter(({ name, found }) => found.length && changed.includes(name)).map(({ name }) => name);
  const blamed = causes.length ? causes : changed.filter((name) => book.scoringOptions.includes(name));
  return [
    ...tried("preset", preset, blamed.map((name) => book.options[name].rule)),
    ...singles.flatMap(({ found }) => found),
    ...tried("pack", { ...rules, pack: other(book.packs, rules.pack) }, [book.options.sequence_suits.rule]),
  ];
}

/**
 * @param {Rules} under
 * @param {Showdown} showdown
 */
function effectsOf(under, showdown) {
  const { hands, rules, declaration, name } = showdown;
  const effects = [...hands].flatMap(([player, hand]) => {
    const then = score(hand, under);
    return then.role === score(hand, rules).role ? [] : [say("becomes", { name: name(player), score: then.text })];
  });
  const losers = otherLosers(under, showdown);
  if (losers.length) effects.push(payers(losers, showdown));
  if (under.quarantuna_prize !== rules.quarantuna_prize && payingRule(declaration) === "O3") {
    effects.push(say(under.quarantuna_prize));
  }
  return effects;
}
