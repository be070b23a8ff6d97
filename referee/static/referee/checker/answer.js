// @ts-check
// Draws the checker's answer area: the short verdict, input errors, or a prompt for missing cards.
import { fill } from "../../judge/book.js";
import { make, marked, sentence } from "../verdict/drawing.js";
import { drawShortVerdict } from "../verdict/short.js";
import { byId, page, say } from "./page.js";
import { HAND_SIZE, queryOf } from "./question.js";

const SITE_NAME = document.title.slice(document.title.lastIndexOf(" · "));
const ruling = /** @type {HTMLElement} */ (document.querySelector(".ruling"));

/**
 * @param {import("./question.js").Question} question
 * @param {import("./question.js").Hand[]} hands
 * @param {{showdown: import("../verdict/telling.js").Showdown | null, claimants: string[], hints: string[]}} answer
 */
export function drawAnswer(question, hands, { showdown, claimants, hints }) {
  const headline = showdown ? drawShortVerdict(byId("why"), showdown) : sentence(prompt(hands));
  if (!showdown) byId("why").replaceChildren(...hints.map((hint) => make("p", "muted", [sentence(hint)])));
  if (showdown) ruling.id = "verdict";
  else ruling.removeAttribute("id");
  document.title = (showdown ? headline.textContent : say("title")) + SITE_NAME;
  // A screen reader would say an unchanged headline again.
  if (!headline.isEqualNode(byId("headline").firstChild)) byId("headline").replaceChildren(headline);
  byId("faults").replaceChildren(...question.faults.map(fault));
  byId("claimants").replaceChildren(
    ...hands
      .filter(({ player }) => claimants.includes(player))
      .map(({ player, name }) => {
        const href = `?${queryOf({ ...question, declarer: player })}`;
        return Object.assign(make("a", "button", [sentence(say("declared", { name: marked(name) }))]), { href });
      }),
  );
}

/** @param {import("./question.js").Hand[]} hands */
function prompt(hands) {
  const begun = hands.find(({ cards, error }) => !error && cards.length % HAND_SIZE);
  if (!begun) return say("title");
  const count = HAND_SIZE - begun.cards.length;
  return fill(page.words.needs[count], { name: marked(begun.name), count });
}

/** @param {string} text */
function fault(text) {
  const notice = make("p", "notice bad", [sentence(text)]);
  notice.setAttribute("role", "alert");
  return notice;
}
