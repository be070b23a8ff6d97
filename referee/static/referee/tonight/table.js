// @ts-check
// Adds the result screen, the game's link, the clock and round timing to a table's page.
import { isOver, rulesQuery } from "../../judge/index.js";
import { find } from "../../site/elements.js";
import { finishTime } from "./clock.js";
import "./language-button.js";
import { setLinkedGame } from "./link-sheets.js";
import { noteRound } from "./pace.js";
import { clearResult, drawResult, focusResult, stillHere } from "./result.js";

export { setTimeLeft } from "./clock.js";

/** @typedef {import("../../judge/index.js").Log} Log */

/** @type {Log | undefined} */
let shown;
let lastRoundAt = 0;

/**
 * Follows the game on the screen. Call it whenever the screen is drawn.
 * @param {Log} log
 */
export function noteGame(log) {
  if (log === shown) return;
  const before = shown?.id === log.id ? shown : undefined;
  shown = log;
  if (before) timeRound(before, log);
  setLinkedGame(log);
  if (isOver(log.game)) drawResult(log);
  else clearResult();
  aimNewGameLinks();
  if (!before && !log.entries.length) moveFocus(() => find(".screen h1").focus());
  else if (before && !isOver(before.game) && isOver(log.game)) moveFocus(focusResult);
}

/**
 * @param {Log} before
 * @param {Log} log
 */
function timeRound(before, { entries, game }) {
  if (entries.length !== before.entries.length + 1 || entries.at(-1)?.type !== "round") return;
  if (game.rounds > 1) noteRound((Date.now() - lastRoundAt) / 1000);
  lastRoundAt = Date.now();
}

/** Points the links to the start form at this table's players, rules and time to finish. */
function aimNewGameLinks() {
  if (!shown) return;
  const { rules } = shown.game;
  const fields = new URLSearchParams([
    ["names", stillHere(shown).join(", ")],
    ["chips", rules.chips],
    ["until", String(Math.round(finishTime() ?? 0) || "")],
    ...rulesQuery(rules),
  ]);
  for (const link of document.querySelectorAll("a[data-new]")) {
    /** @type {HTMLAnchorElement} */ (link).hash = `#new&${fields}`;
  }
}

/**
 * Moves the focus once the screen has been drawn, unless the reader is in a sheet.
 * @param {() => void} focus
 */
function moveFocus(focus) {
  setTimeout(() => document.querySelector("dialog[open]") || focus());
}

// The time to finish can change while the game does not.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[data-new]")) aimNewGameLinks();
});
