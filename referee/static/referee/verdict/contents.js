// @ts-check
// Draws what is on the verdict's screen, in one language or in two.
import { say } from "../../judge/book.js";
import { ruleTitle, rulesQuery } from "../../judge/index.js";
import { blank, find, make } from "../../site/elements.js";
import { drawShowdown } from "../showdown/showdown.js";
import { sentence } from "./drawing.js";
import { inLanguage } from "./languages.js";
import { tell } from "./telling.js";

/** @typedef {import("./telling.js").Showdown} Showdown */
/** @typedef {import("./telling.js").Cited} Cited */
/**
 * @typedef {Omit<import("./telling.js").Telling, "alternatives"> & {alternatives: Cited[]}} Told
 */
/** @typedef {{language: import("./languages.js").Language, told: Told}} Version */

const screen = find("#verdict-screen");
const { rulesUrl = "", lessonUrl = "" } = screen.dataset;

/**
 * Fills the screen. The button for each player who may have declared has that player as its value.
 * @param {Showdown} showdown
 * @param {import("./languages.js").Language[]} languages The page's own comes first.
 */
export function drawContents(showdown, languages) {
  const versions = languages.map((language) => ({
    language,
    told: inLanguage(language, () => {
      const telling = tell(showdown);
      return { ...telling, alternatives: telling.alternatives() };
    }),
  }));
  /** @param {(told: Told) => Cited[]} pick */
  const citations = (pick) =>
    pick(versions[0].told).map(({ rule, under }, place) =>
      citation(
        said(versions, (told) => pick(told)[place].text),
        rule,
        under ?? showdown.rules,
      ),
    );
  const parts = {
    rules: said(versions, (told) => told.rulesName),
    payer: said(versions, (told) => told.payer),
    payment: said(versions, (told) => told.payment),
    reason: citations((told) => told.leading),
    otherwise: said(versions, (told) => told.otherwise),
    claimants: claimButtons(versions),
    further: citations((told) => told.further),
    misses: citations(otherMisses),
    alternatives: citations((told) => told.alternatives),
    "in-full": said(versions, (told) => told.rulesInFull),
  };
  for (const [name, children] of Object.entries(parts)) {
    find(`#verdict-${name}`).replaceChildren(...children);
  }
  for (const heading of screen.querySelectorAll("[data-says]")) {
    heading.replaceChildren(...said(versions, () => say(heading.getAttribute("data-says") ?? "")));
  }
  drawHands(find("#verdict-deciding"), versions, showdown, true);
  drawHands(find("#verdict-others"), versions, showdown, false);
}

/**
 * Returns a text in each language on show, or once where they say the same.
 * @param {Version[]} versions
 * @param {(told: Told) => string} pick
 */
function said(versions, pick) {
  return versions
    .map(({ language, told }) => ({
      lang: language.code,
      text: inLanguage(language, () => pick(told)),
    }))
    .filter(({ text }, place, all) => text && text !== all[place - 1]?.text)
    .map(({ lang, text }) => Object.assign(make("span", "said", [sentence(text), " "]), { lang }));
}

/**
 * Returns every near miss that is not among the reasons, each with its holder's name.
 * @param {Told} told
 */
function otherMisses({ rows, reasons }) {
  return rows.flatMap(({ name, score, pays }) =>
    score.misses
      .filter((miss) => {
        const isReason = reasons.some(({ text }) => text.endsWith(miss.text));
        return !(isReason && (pays || rows.length === 1));
      })
      .map(({ text, rule }) => ({ text: say("note", { title: name, text }), rule })),
  );
}

/**
 * Draws the deciding hands or the others, each with how its score comes about.
 * @param {HTMLElement} list
 * @param {Version[]} versions
 * @param {Showdown} showdown
 * @param {boolean} deciding
 */
function drawHands(list, versions, { rules }, deciding) {
  /** @param {Told} told */
  const rowsOf = (told) => told.rows.filter((row) => row.deciding === deciding);
  const rows = rowsOf(versions[0].told).map(({ player, fullName, cards, pays, declared }) => ({
    player,
    name: fullName,
    cards,
    pays,
    declared,
  }));
  list.replaceChildren();
  drawShowdown(list, rows, rules);
  for (const [place, item] of [...list.children].entries()) {
    const working = said(versions, (told) => {
      const { role, roleName, working } = rowsOf(told)[place].score;
      // The row already names the role in the page's own language.
      return told === versions[0].told || role === "plain" ? working : `${roleName} · ${working}`;
    });
    item.append(make("p", "working", working));
  }
  // The page behind the screen has the same hands, and outside checks count them by these marks.
  for (const mark of ["data-hand", "data-points", "data-pays"]) {
    for (const element of list.querySelectorAll(`[${mark}]`)) element.removeAttribute(mark);
  }
}

/**
 * Makes a sentence into a link to its rule, with a second link to the lesson.
 * @param {Node[]} text
 * @param {string} rule
 * @param {Showdown["rules"]} rules
 */
function citation(text, rule, rules) {
  const query = rulesQuery(rules);
  const box = blank("citation");
  const [toRule, toLesson] = box.querySelectorAll("a");
  toRule.append(...text);
  toRule.href = `${rulesUrl}?${query}#${rule}`;
  toLesson.href = `${lessonUrl.replace("RULE", rule)}?${query}`;
  toLesson.setAttribute("aria-label", say("lesson", { title: ruleTitle(rule, rules) }));
  return box;
}

/** @param {Version[]} versions */
function claimButtons(versions) {
  return versions[0].told.claimants.map(({ player }, place) => {
    const text = said(versions, (told) => told.claimants[place].text);
    return Object.assign(make("button", "button", text), { type: "button", value: player });
  });
}
