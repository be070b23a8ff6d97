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
/** @typedef {import("./table.js").Entry} Entry */
/** @typedef {import("./table.js").Table} Table */

export { Refusal, cardName, chipCount, listed } from "./book.js";
export { explain } from "./explaining.js";
export { isOver, nextLine, person, places, playing, sameGame, winner } from "./game.js";
export { PACK, readCards, readHand, score } from "./hands.js";
export { readRules, ruleTitle, rulesQuery, rulesText } from "./rules.js";
export { settle } from "./settling.js";
export { enter, readRecord, startTable, tellApart, writeRecord } from "./table.js";
