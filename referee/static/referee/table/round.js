// @ts-check
// From a draft to a round of the game record, and to what recording it would do. No DOM.
import { HAND_SIZE, nameOf, playing, Refusal, score, settle } from "../../judge/index.js";
import { cardsOf } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("../../judge/index.js").Round} Round */

/** Something is still to be tapped. The message names the page's sentence that says what. */
export class Unfinished extends Error {
  /** @param {string} word @param {Record<string, string | number>} facts */
  constructor(word, facts = {}) {
    super(word);
    this.facts = facts;
  }
}

/** Whether an error is about the round, rather than a fault of ours. @param {unknown} error */
export const isObjection = (error) => error instanceof Unfinished || error instanceof Refusal;

/**
 * Returns the round to record, or throws `Unfinished`.
 * @param {Game} game @param {Draft} draft
 * @param {number} [fewestHands] A stored round may have only the loser's hand.
 * @returns {Round}
 */
export function roundOf(game, draft, fewestHands = 1) {
  const { kind, declarer } = draft;
  if (kind === "cards") {
    for (const player of playing(game)) {
      const count = HAND_SIZE - cardsOf(draft, player).length;
      if (count % HAND_SIZE)
        throw new Unfinished("cardsToGo", { name: nameOf(game, player), count });
    }
    return roundOfWholeHands(game, draft, fewestHands);
  }
  if (kind === "losers") {
    if (!draft.losers.length) throw new Unfinished("tapLoser");
    return { type: "round", losers: draft.losers };
  }
  if (!declarer) throw new Unfinished("tapDeclarer");
  if (kind === "mambassa") return { type: "round", mambassa: declarer };
  const losers = draft.losers.filter((player) => player !== declarer);
  if (!losers.length) throw new Unfinished("tapLowest");
  return { type: "round", losers, quarantuna: declarer };
}

/**
 * Returns what recording would do, or the objection to it. A hand that is half entered is left
 * out, so the others stay compared meanwhile.
 * @param {Game} game @param {Draft} draft @param {number} fewestHands
 * @returns {import("../../judge/index.js").Outcome | Error}
 */
export function outcomeOf(game, draft, fewestHands) {
  try {
    const byCards = draft.kind === "cards";
    return settle(
      game,
      byCards ? roundOfWholeHands(game, draft, fewestHands) : roundOf(game, draft),
    );
  } catch (error) {
    if (isObjection(error)) return /** @type {Error} */ (error);
    throw error;
  }
}

/** Returns those who show a Quarantuna, if there is more than one to choose from (O4).
 * @param {Game} game @param {Draft} draft */
export function claimants(game, draft) {
  const found = draft.kind === "cards" ? holdersOf("quarantuna", game, draft) : [];
  return found.length > 1 ? found : [];
}

/** Returns the players whose four cards are in, in seat order. @param {Game} game @param {Draft} draft */
export const withWholeHands = (game, draft) =>
  playing(game).filter((player) => cardsOf(draft, player).length === HAND_SIZE);

/** Everyone without a whole hand is safe.
 * @param {Game} game @param {Draft} draft @param {number} fewestHands @returns {Round} */
function roundOfWholeHands(game, draft, fewestHands) {
  const shown = withWholeHands(game, draft);
  const hands = Object.fromEntries(shown.map((one) => [one, cardsOf(draft, one).join(" ")]));
  if (holdersOf("mambassa", game, draft).length) return { type: "round", hands };
  if (!shown.length) throw new Unfinished("tapCards");
  const rivals = claimants(game, draft);
  const onlyDeclarer = shown.length === 1 && holdersOf("quarantuna", game, draft).length;
  if (shown.length < fewestHands || onlyDeclarer) throw new Unfinished("tapNextHand");
  const safe = playing(game).filter((player) => !shown.includes(player));
  return {
    type: "round",
    hands,
    ...(safe.length ? { safe } : {}),
    ...(rivals.includes(draft.declared) ? { quarantuna: draft.declared } : {}),
  };
}

/** @param {string} role @param {Game} game @param {Draft} draft */
const holdersOf = (role, game, draft) =>
  withWholeHands(game, draft).filter((one) => score(cardsOf(draft, one), game.rules).role === role);
