// @ts-check
// The full-screen verdict dialog, for showing to the other players.
// The hands are kept in the browser's history entry, so Back closes it and a reload keeps it.
import { say } from "../../judge/book.js";
import { ruleTitle, rulesQuery } from "../../judge/index.js";
import { guardLastTap } from "../../site/double-tap.js";
import { load, save } from "../../site/storage.js";
import { tile } from "../tiles.js";
import { checkerQuery } from "./address.js";
import { make, sentence } from "./drawing.js";
import { fetchLanguage, inLanguage, pageLanguage } from "./languages.js";
import { closeSending, loadQrLibrary, send } from "./send.js";
import { tell, verdictLines } from "./telling.js";

/** @typedef {import("./telling.js").Showdown} Showdown */
/** @typedef {import("./telling.js").Telling} Telling */

const BOTH_KEY = "verdict-both";
// verdict.css has this many ever smaller layouts.
const LAYOUTS = 6;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const screen = /** @type {HTMLDialogElement} */ (part("verdict-screen"));
const both = /** @type {HTMLInputElement} */ (part("verdict-both"));
const { rulesUrl = "", lessonUrl = "", otherCode = "", otherBook = "" } = screen.dataset;

/** @type {() => Showdown | undefined} */
const shown = () => history.state?.verdict;
/** @type {import("./languages.js").Language | null} */
let otherLanguage = null;
const languages = () => [pageLanguage, ...(both.checked && otherLanguage ? [otherLanguage] : [])];

/** @param {Showdown} showdown */
export function showVerdict({ hands, rules, declarer }) {
  const verdict = { hands: hands.map(({ player, name, cards }) => ({ player, name, cards })), rules, declarer };
  history[shown() ? "replaceState" : "pushState"]({ ...history.state, verdict }, "");
  followHistory();
  guardLastTap();
}

function followHistory() {
  closeSending();
  if (!shown()) return screen.close();
  if (!screen.open) screen.showModal();
  screen.scrollTop = 0;
  loadQrLibrary();
  chooseLanguages(Boolean(load(BOTH_KEY)));
}

/** @param {boolean} wanted Whether to show both. */
async function chooseLanguages(wanted) {
  both.checked = wanted;
  part("verdict-offline").hidden = true;
  draw();
  if (!wanted || otherLanguage) return;
  otherLanguage = (await fetchLanguage(otherCode, otherBook)) ?? otherLanguage;
  part("verdict-offline").hidden = !both.checked || Boolean(otherLanguage);
  both.checked &&= Boolean(otherLanguage);
  draw();
}

function draw() {
  const showdown = shown();
  if (!showdown) return;
  const tellings = languages().map((language) => ({ language, telling: inLanguage(language, () => tell(showdown)) }));
  const [{ telling }] = tellings;

  /** A text in each language on show, or once where they say the same. @param {(telling: Telling) => string} pick */
  const said = (pick) =>
    tellings
      .map(({ language, telling }) => ({ lang: language.code, text: inLanguage(language, () => pick(telling)) }))
      .filter(({ text }, at, all) => text && text !== all[at - 1]?.text)
      .map(({ lang, text }) => Object.assign(make("span", "said", [sentence(text), " "]), { lang }));

  /** A rule is offered only as the sentence that applies it to these hands. @param {(telling: Telling) => import("./telling.js").Cited} pick */
  const cited = (pick) => citation(said((one) => pick(one).text), pick(telling).rule, pick(telling).under ?? showdown.rules);

  const missesOf = (/** @type {number} */ at) => telling.rows[at].misses.map((_, nth) => cited(({ rows }) => rows[at].misses[nth]));
  const hands = telling.rows.map(({ cards, score, pays, badge, deciding }, at) =>
    make("li", pays ? "pays" : "", [
      make("p", "holder", said(({ rows }) => (deciding ? rows[at].name : rows[at].fullName))),
      make("p", "points", [make("b", "", [String(score.points)]), badge && make("span", `badge ${pays ? "red" : "gold"}`, said(({ rows }) => rows[at].badge))]),
      make("span", "hand tiles", cards.map((card) => tile(card, showdown.rules.pack, score.counting))),
      make("p", "working", said(({ rows }) => rows[at].worth)),
      ...(deciding ? [] : missesOf(at)),
    ]),
  );
  const misses = telling.rows.flatMap(({ misses, deciding }, at) =>
    deciding && misses.length ? [make("li", "stack tight", [make("b", "", said(({ rows }) => rows[at].name)), ...missesOf(at)])] : [],
  );
  const parts = {
    rules: said(({ rulesName }) => rulesName),
    payer: said(({ payer }) => payer),
    payment: said(({ payment }) => payment),
    deciding: hands.filter((_, at) => telling.rows[at].deciding),
    reason: [cited(({ reason }) => reason)],
    otherwise: said(({ otherwise }) => otherwise),
    claimants: telling.claimants.map(({ player }, at) => claim(said(({ claimants }) => claimants[at].text), { ...showdown, declarer: player })),
    prize: telling.reasons.slice(1).map((_, at) => cited(({ reasons }) => reasons[at + 1])),
    misses,
    others: hands.filter((_, at) => !telling.rows[at].deciding),
    alternatives: telling.alternatives.map((_, at) => make("li", "", [cited(({ alternatives }) => alternatives[at])])),
    "in-full": said(({ rulesInFull }) => rulesInFull),
  };
  for (const [name, children] of Object.entries(parts)) part(`verdict-${name}`).replaceChildren(...children);
  for (const heading of screen.querySelectorAll("h3")) heading.replaceChildren(...said(() => say(heading.dataset.says ?? "")));
  fit();
}

/** @param {Node[]} text @param {string} rule @param {Showdown["rules"]} rules */
function citation(text, rule, rules) {
  const query = rulesQuery(rules);
  const icon = /** @type {HTMLTemplateElement} */ (part("verdict-lesson")).content.cloneNode(true);
  const lesson = Object.assign(make("a", "lesson", [icon]), { href: `${lessonUrl.replace("RULE", rule)}?${query}` });
  lesson.setAttribute("aria-label", say("lesson", { title: ruleTitle(rule, rules) }));
  return make("p", "cited", [Object.assign(make("a", "", text), { href: `${rulesUrl}?${query}#${rule}` }), lesson]);
}

/** @param {Node[]} text @param {Showdown} settled */
function claim(text, settled) {
  return Object.assign(make("button", "button", text), { type: "button", onclick: () => showVerdict(settled) });
}

/** Takes the largest layout that needs no scrolling. With text too large for any, the screen scrolls. */
function fit() {
  for (let layout = 0; layout < LAYOUTS; layout++) {
    screen.dataset.layout = String(layout);
    if (part("verdict-first").getBoundingClientRect().bottom + screen.scrollTop <= screen.clientHeight) return;
  }
  screen.dataset.layout = "0";
}

both.addEventListener("change", () => {
  save(BOTH_KEY, both.checked || null);
  chooseLanguages(both.checked);
});
part("send-verdict").addEventListener("click", () => {
  const showdown = shown();
  if (showdown) send(languages().map((one) => inLanguage(one, () => verdictLines(showdown)).join("\n")).join("\n\n"), checkerQuery(showdown));
});
// The close button, Escape and Android's Back close the dialog itself, and the history has to follow.
screen.addEventListener("close", () => !screen.open && shown() && history.back());
addEventListener("popstate", followHistory);
addEventListener("resize", () => screen.open && fit());
// A browser refills the checkbox from its own memory of the page, sometimes after this event.
addEventListener("pageshow", () => setTimeout(() => screen.open && chooseLanguages(Boolean(load(BOTH_KEY)))));
// After a reload the page reopens its own sheets first, so that this comes on top.
document.addEventListener("DOMContentLoaded", followHistory);
