// @ts-check
// Works out the rows of a showdown at a table, where players have chips. No DOM.
import { say } from "../../judge/book.js";
import { chipsOf, isOver, nameOf, person } from "../../judge/game.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("./showdown.js").Row} Row */

/**
 * Returns a row for each seat, in seat order.
 * @param {Game} game Before the round.
 * @param {Map<string, string[]>} hands
 * @param {import("../../judge/settling.js").Settled | null} outcome Null while it is not known.
 * @returns {Row[]}
 */
export function seatRows(game, hands, outcome) {
  return game.seats.map((player) => {
    const { name, chips, left } = person(game, player);
    if (!chips) return { player, name, cards: null, note: say(left ? "badge left" : "badge out") };
    const row = { player, name, chips, cards: hands.get(player) ?? [] };
    if (!outcome)
      return { ...row, note: say("no hand"), deals: player === game.dealer ? "now" : "" };
    const pays = outcome.losers.includes(player);
    const declared = outcome.declaration?.player === player;
    return {
      ...row,
      pays,
      declared,
      note: say(pays || declared ? "no hand" : "no hand safe"),
      chipsAfter: chipsOf(outcome.game, player),
      deals: player === outcome.game.dealer && !isOver(outcome.game) ? "next" : "",
    };
  });
}

/**
 * Returns the rows of a round that is in the log, with everyone under their present name.
 * @param {import("../../judge/index.js").Step} step
 * @param {Game} now
 */
export function recordedRows(step, now) {
  const rows = seatRows(step.before, handsOf(step.event), step.outcome);
  return rows.map((row) => ({ ...row, name: nameOf(now, row.player) }));
}

/** Returns each player's cards in an event, which has none unless it is a round with hands.
 * @param {import("../../judge/index.js").Entry | null | undefined} event */
export function handsOf(event) {
  const hands = Object.entries((event?.type === "round" && event.hands) || {});
  return new Map(hands.map(([player, text]) => [player, text.split(" ")]));
}
