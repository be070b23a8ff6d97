// @ts-check
// From a draft to a round of the game record, read as the server's RoundForm reads it. No DOM.
import { person, playing, readHand, Refusal, score, settle } from "../../judge/index.js";
import { cardsOf, HAND_SIZE, unread } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {Parameters<typeof settle>[1]} Round */

/** Something is still to be tapped. The message names the page's sentence that says what. */
export class Unfinished extends Error {
  /** @param {string} word @param {Record<string, string | number>} facts */
  constructor(word, facts = {}) {
    super(word);
    this.facts = facts;
  }
}

/** Throws `Unfinished`, or the judge's `Refusal`. @param {Game} game @param {Draft} draft @returns {Round} */
export function roundOf(game, draft) {
  const { kind, declarer } = draft;
  if (kind === "cards") return byCards(game, draft);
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

/** @param {Game} game @param {Draft} draft @returns {Round} */
function byCards(game, draft) {
  const entered = [...draft.hands].filter(([, text]) => text.trim());
  if (!entered.length) throw new Unfinished("tapCards");
  const hands = entered.map(([player, text]) => {
    const count = HAND_SIZE - cardsOf(draft, player).length;
    const name = game.players.find((one) => one.player === player)?.name ?? player;
    if (count > 0 && !unread(draft, player)) throw new Unfinished("cardsToGo", { name, count });
    return [player, readHand(text, game.rules.pack).join(" ")];
  });
  const rest = playing(game).filter((player) => !entered.some(([holder]) => holder === player));
  return {
    type: "round",
    hands: Object.fromEntries(hands),
    ...(draft.safe && rest.length ? { safe: rest } : {}),
    ...(claimants(game, draft).includes(draft.declared) ? { quarantuna: draft.declared } : {}),
  };
}

/** @param {Game} game @param {Draft} draft */
function wholeHands(game, draft) {
  const hands = playing(game).map((player) => ({ player, name: person(game, player).name, cards: cardsOf(draft, player) }));
  return hands.filter(({ cards }) => cards.length === HAND_SIZE);
}

/** Those who show a Quarantuna, if there is more than one to choose from (O4). @param {Game} game @param {Draft} draft */
export function claimants(game, draft) {
  const found = wholeHands(game, draft).filter(({ cards }) => score(cards, game.rules).role === "quarantuna");
  return draft.kind === "cards" && found.length > 1 ? found.map(({ player }) => player) : [];
}

/** What recording would do, and with cards the showdown. Throws as `roundOf` does. @param {Game} game @param {Draft} draft */
export function verdictOf(game, draft) {
  let outcome;
  try {
    outcome = settle(game, roundOf(game, draft));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "missing_hand") throw error;
    throw new Unfinished("handsToGo", { count: /** @type {string[]} */ (error.facts.players).length });
  }
  if (draft.kind !== "cards") return { outcome, showdown: null };
  return { outcome, showdown: { hands: wholeHands(game, draft), rules: game.rules, declarer: outcome.declaration?.player } };
}

/** Whether an error is about the round, rather than a fault of ours. @param {unknown} error */
export const isObjection = (error) => error instanceof Unfinished || error instanceof Refusal;
