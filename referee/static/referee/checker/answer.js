// @ts-check
// Draws the checker's answer in words: who pays and why, or what is still to be entered.
import { listed } from "../../judge/book.js";
import { find, make } from "../../site/elements.js";
import { fill } from "../../site/sentences.js";
import { HAND_SIZE } from "../../judge/index.js";
import { marked, sentence } from "../verdict/drawing.js";
import { page, say } from "./page.js";

/** @typedef {import("../verdict/telling.js").Telling} Telling */
/** @typedef {import("./question.js").Hand} Hand */

const SITE_NAME = document.title.slice(document.title.lastIndexOf(" · "));
const ruling = find(".ruling");

/** @param {Telling} verdict */
export function drawVerdict({ headline, leading, further, notes, otherwise, claimants }) {
  const lines = [
    ...leading.map(({ text }) => line("leading", text)),
    ...(otherwise ? [line("otherwise", otherwise)] : []),
    ...further.map(({ text }) => line("further", text)),
    ...notes.map(({ text }) => line("further note", text)),
  ];
  const buttons = claimants.map(({ player, text }) =>
    Object.assign(make("button", "button", [sentence(text)]), { type: "button", value: player }),
  );
  drawRuling(headline, lines, buttons);
  ruling.id = "verdict";
  document.title = sentence(headline).textContent + SITE_NAME;
}

/**
 * Says what is missing for a verdict.
 * @param {Hand[]} hands
 * @param {Telling | null} soFar The verdict on the hands that are finished.
 * @param {string[]} hints
 */
export function drawPrompt(hands, soFar, hints) {
  const lowest = soFar?.rows.filter(({ pays }) => pays).map(({ name }) => name) ?? [];
  const lines = lowest.length ? [say("soFar", { names: listed(lowest) })] : hints;
  drawRuling(
    prompt(hands),
    lines.map((text) => line("muted", text)),
    [],
  );
  ruling.removeAttribute("id");
  document.title = say("title") + SITE_NAME;
}

/** @param {string[]} faults */
export function drawFaults(faults) {
  const notices = faults.map((text) => line("notice bad", text));
  for (const notice of notices) notice.setAttribute("role", "alert");
  find("#faults").replaceChildren(...notices);
}

/** @param {string} text @param {HTMLElement[]} lines @param {HTMLElement[]} buttons */
function drawRuling(text, lines, buttons) {
  const [heading, headline] = [find("#headline"), sentence(text)];
  // A screen reader would say an unchanged headline again.
  if (!headline.isEqualNode(heading.firstChild)) heading.replaceChildren(headline);
  find("#why").replaceChildren(...lines);
  find("#claimants").replaceChildren(...buttons);
}

/** @param {Hand[]} hands */
function prompt(hands) {
  const begun = hands.find(({ cards, error }) => !error && cards.length % HAND_SIZE);
  if (!begun) return say("title");
  const count = HAND_SIZE - begun.cards.length;
  return fill(page.words.needs[count], { name: marked(begun.name), count });
}

/** @param {string} className @param {string} text */
function line(className, text) {
  return make("p", className, [sentence(text)]);
}
