// @ts-check
// Draws the judge's answer as _verdict.html and _details.html draw the server's.
import { fill } from "../../judge/book.js";
import { rulesQuery, rulesText } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { citations } from "../citations.js";
import { byId, page, say } from "./page.js";
import { HAND_SIZE, queryOf } from "./question.js";

/** @typedef {import("../../judge/index.js").Explanation} Explanation */
/** @typedef {import("./question.js").Question} Question */

const SVG = "http://www.w3.org/2000/svg";
const SITE_NAME = document.title.slice(document.title.lastIndexOf(" · "));
const ruling = /** @type {HTMLElement} */ (document.querySelector(".ruling"));

/**
 * @param {Explanation | null} answer
 * @param {Question} question
 * @param {import("./question.js").Hand[]} hands
 * @param {import("../keyboard.js").Keyboard} keyboard
 */
export function drawAnswer(answer, question, hands, keyboard) {
  const { rules } = question;
  const headline = answer?.headline ?? prompt(hands);
  const untouched = hands.every(({ text }) => !text);
  const { why, cites } = answer ? inShort(answer) : { why: untouched ? [say("hint")] : [], cites: [] };

  if (answer) ruling.id = "verdict";
  else ruling.removeAttribute("id");
  document.title = (answer?.headline ?? say("title")) + SITE_NAME;
  if (byId("headline").textContent !== headline) write(byId("headline"), headline);
  byId("faults").replaceChildren(...question.faults.map(fault));
  byId("why").replaceChildren(...why.map((line) => make("p", "", line)));
  byId("claimants").replaceChildren(
    ...hands
      .filter(({ player }) => answer?.claimants.includes(player))
      .map(({ player, name }) => link("button", say("declared", { name }), { ...question, declarer: player })),
  );
  byId("cited").replaceChildren(...cited(cites, rules));
  write(byId("rules-text"), rulesText(rules));

  byId("details").hidden = byId("to-details").hidden = !answer;
  byId("details").children[0].replaceChildren(...(answer?.rows ?? []).map((row) => ranked(row, keyboard)));
  const others = (answer?.alternatives ?? []).map(({ title, effects, rules: deciding, under }) =>
    make("div", "stack tight", [
      make("p", "", [link("", title, { ...question, rules: under })]),
      ...effects.map((effect) => make("p", "", effect)),
      ...cited(deciding, under),
    ]),
  );
  byId("alternatives").hidden = !others.length;
  byId("alternatives").replaceChildren(byId("alternatives").children[0], ...others);
  byId("all-cited").replaceChildren(...cited(answer ? [...answer.rules, ...answer.handRules] : [], rules));
}

/** The short answer also says what a paying or a lone hand narrowly misses: that is what people dispute.
 * @param {Explanation} answer */
function inShort({ reasons, notes, rules, handRules, rows }) {
  const lone = rows.length === 1;
  const added = lone ? [rows[0].score.working, ...rows[0].score.misses.map(({ text }) => text)] : notes;
  const missed = rows.filter(({ pays }) => added.length && (pays || lone)).flatMap(({ score }) => score.misses);
  const first = missed.flatMap(({ rule }) => [...rules, ...handRules].filter(({ id }) => id === rule));
  return { why: [...reasons, ...added], cites: [...new Set([...first, ...rules])] };
}

/** Each rule with its lesson, where there is a course.
 * @param {Explanation["rules"]} cites @param {Question["rules"]} rules */
function cited(cites, rules) {
  const row = citations(cites, page.rulesUrl, rules);
  cites.forEach(({ id, title }, at) => {
    if (!page.lessonUrl) return;
    const lesson = make("a", "", [/** @type {HTMLTemplateElement} */ (byId("lesson-icon")).content.cloneNode(true)]);
    lesson.setAttribute("href", `${page.lessonUrl.replace("RULE", id)}?${rulesQuery(rules)}`);
    lesson.setAttribute("aria-label", say("lesson", { title }));
    row.children[at].append(lesson);
  });
  return cites.length ? [row] : [];
}

/** @param {import("./question.js").Hand[]} hands */
function prompt(hands) {
  const begun = hands.find(({ cards, error }) => !error && cards.length % HAND_SIZE);
  if (!begun) return say("title");
  const count = HAND_SIZE - begun.cards.length;
  return fill(page.words.needs[count], { name: begun.name, count });
}

/** @param {Explanation["rows"][number]} row @param {import("../keyboard.js").Keyboard} keyboard */
function ranked({ name, place, pays, cards, score }, keyboard) {
  const faces = cards.map((card) => face(card, score.counting.includes(card) ? "lifted" : "spare", keyboard));
  return make("li", pays ? "loser" : "", [
    make("h2", "", [
      ...(place ? [make("span", "place", String(place))] : []),
      make("bdi", "", [name]),
      ...(pays ? [make("span", "badge red", [say("pays")])] : []),
    ]),
    make("span", "hand", faces),
    make("p", "worth", [make("b", "", String(score.points)), make("span", "", [score.roleName])]),
    make("p", "working", score.working),
    ...score.misses.map(({ text }) => make("p", "miss", text)),
  ]);
}

/** @param {string} card @param {string} state @param {import("../keyboard.js").Keyboard} keyboard */
function face(card, state, keyboard) {
  const [picture, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  const attributes = { class: `card ${state}`, viewBox: "0 0 60 84", role: "img", "aria-label": keyboard.name(card), "data-code": card };
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  use.setAttribute("href", `${keyboard.sprite}#${card}`);
  picture.append(use);
  return picture;
}

/** @param {string} text */
function fault(text) {
  const notice = make("p", "notice bad", text);
  notice.setAttribute("role", "alert");
  return notice;
}

/** A link to another question, which checker.js answers without the network.
 * @param {string} className @param {string} text @param {Question} question */
function link(className, text, question) {
  const anchor = make("a", className, text);
  anchor.setAttribute("href", `?${queryOf(question)}`);
  return anchor;
}

/** @param {string} tag @param {string} className @param {string | (Node | string)[]} content A sentence, or children. */
function make(tag, className, content) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (typeof content === "string") write(element, content);
  else element.append(...content);
  return element;
}
