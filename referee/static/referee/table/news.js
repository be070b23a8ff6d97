// @ts-check
// Draws what the last entry did, and keeps that text or the preview's inside its box.
import { handsOf } from "../showdown/rows.js";
import { drawOutcome, showdownOf } from "./outcome.js";
import { find, outdated } from "./page.js";

/** @typedef {{title: string, lines: import("../../judge/index.js").Line[]}} News */

/** Ever tighter layouts of the text, in entry.css. */
const DENSITIES = ["dense", "denser", "densest"];

/** A change of the window or of the text's size is a resize. */
let resizes = 0;
addEventListener("resize", () => (resizes += 1));

/**
 * @param {News} news
 * @param {import("../../judge/index.js").Game} game
 * @param {import("../../judge/index.js").Step | null} round Its reason is given too.
 */
export function drawNews(news, game, round) {
  const card = find(".news > div");
  const showdown =
    round?.outcome && showdownOf(game, handsOf(round.event), round.outcome.declaration);
  if (outdated(card, [news, showdown])) drawOutcome(card, news, showdown || null);
  if (outdated(find(".pot"), game.pot)) find(".pot b").textContent = String(game.pot);
  const spoken = [news.title, ...news.lines.map(({ text }) => text)].join(" ");
  if (outdated(find("#announcer"), spoken)) find("#announcer").textContent = spoken;
}

/**
 * Makes a long text smaller, so that the hands and keys stay where they are. What is still too
 * long scrolls. Measuring is slow, so it is done only when the text or its room has changed.
 * @param {unknown} room Anything that changes the size of the box.
 */
export function fitSlot(room) {
  const slot = find("#slot");
  if (!outdated(slot, [room, slot.textContent, resizes])) return;
  slot.classList.remove(...DENSITIES);
  slot.scrollTop = 0;
  for (const density of DENSITIES) {
    if (slot.scrollHeight <= slot.clientHeight + 1) return;
    slot.classList.add(density);
  }
}
