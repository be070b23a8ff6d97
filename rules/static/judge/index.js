// @ts-check
// The phone's judge. It touches no page, and changes nothing that it is given.

/** @typedef {import("./rules.js").Rules} Rules */
/** @typedef {import("./rules.js").Cite} Cite */
/** @typedef {import("./hands.js").Score} Score */
/** @typedef {import("./explaining.js").Explanation} Explanation */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Line} Line */
/** @typedef {import("./settling.js").Round} Round */
/** @typedef {import("./settling.js").Outcome} Outcome */
/** @typedef {import("./events.js").Entry} Entry */
/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./log.js").Step} Step */
/** @typedef {import("./log.js").Edit} Edit */
/** @typedef {import("./history.js").Item} HistoryItem */

export { Refusal, cardName, chipCount, listed } from "./book.js";
export { explain } from "./explaining.js";
export { latecomerChips } from "./changes.js";
export { gameBefore, propose, roundsToMend, standingRound } from "./corrections.js";
export { readEntry } from "./events.js";
export { isOver, nameOf, newGame, person, places, playing, toRank, winner } from "./game.js";
export { historyItems } from "./history.js";
export { eveningOf, playedAt } from "./identity.js";
export { plus, replay } from "./log.js";
export { look, tellApart } from "./names.js";
export { readRecord, recordOf, writeRecord } from "./record.js";
export { chatSummary, editTitle, latestNews, pastLines, results, stepLines } from "./story.js";
export { redoEntries, undoEntries } from "./undoing.js";
export { nextLine, tableMoves } from "./wording.js";
export { HAND_SIZE, PACK, readCards, readHand, score } from "./hands.js";
export { readRules, ruleTitle, rulesQuery, rulesText } from "./rules.js";
export { settle } from "./settling.js";
