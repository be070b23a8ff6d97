// @ts-check
// Draws the card that says what happens to the chips, and why.
import { explain, nameOf } from "../../judge/index.js";
import { marked, sentence } from "../verdict/drawing.js";
import { showVerdict } from "../verdict/screen.js";
import { blank, drawLines, element, find, say } from "./page.js";

/** @typedef {import("../verdict/telling.js").Showdown} Showdown */

/**
 * Returns the hands as the verdict takes them, or null if they do not show why anyone paid.
 * @param {import("../../judge/index.js").Game} game
 * @param {Map<string, string[]>} hands Whole ones only.
 * @param {{player: string, role: string} | null} declaration
 * @returns {Showdown | null}
 */
export function showdownOf(game, hands, declaration) {
  const declarer = declaration && hands.has(declaration.player) ? declaration.player : undefined;
  if (!hands.size || (declaration?.role === "mambassa" && !declarer)) return null;
  const shown = [...hands].map(([player, cards]) => ({
    player,
    name: nameOf(game, player),
    cards,
  }));
  return { hands: shown, rules: game.rules, declarer };
}

/** Returns a button with the reason for a showdown's result. It opens the whole verdict.
 * @param {Showdown} showdown */
export function reasonButton(showdown) {
  const button = blank("reason");
  const hands = showdown.hands.map((hand) => ({ ...hand, name: marked(hand.name) }));
  const { reasons, losers } = explain(hands, showdown.rules, showdown.declarer);
  // The last reason compares the lowest hands, so it says that they tie. Others may come before it.
  const tie = losers.length > 1 && reasons.length > 1 ? `${say("tie")} ` : "";
  find(".why", button).append(sentence(tie + reasons[0].text));
  button.addEventListener("click", () => showVerdict(showdown));
  return button;
}

/**
 * @param {HTMLElement} card
 * @param {{title: string, lines: import("../../judge/index.js").Line[]}} news
 * @param {Showdown | null} showdown
 */
export function drawOutcome(card, { title, lines }, showdown) {
  const list = element("ul", "", "lines");
  drawLines(list, lines);
  card.classList.toggle("reasoned", Boolean(showdown));
  card.replaceChildren(title && element("h2", title), list, showdown ? reasonButton(showdown) : "");
}
