// @ts-check
// The new-game form, with a server or in the pocket edition: buttons for frequent players' names,
// and handling of #new&... and #game=... links.
import { showRules } from "../../rules/setting.js";
import { dataIn, find } from "../../site/elements.js";
import { drawLengths } from "./chips.js";
import { readNamesWithKnown } from "./known-names.js";
import { offerTimeLeft } from "./time-left.js";

const MOST_REGULARS = 16;
export const GAMES_REMEMBERED = 30;

export const form = /** @type {HTMLFormElement} */ (document.getElementById("start"));
export const typed = /** @type {HTMLTextAreaElement} */ (document.getElementById("names"));
const regulars = /** @type {HTMLElement} */ (document.querySelector("#regulars > div"));
/** @type {{companies: string[][], seats: string[], numbered: string[]}} */
export const facts = dataIn("start-facts");

/** Everyone from the games that are remembered. None of these is ever read as a list. */
let known = /** @type {string[]} */ ([]);

export function reading() {
  const answer = String(new FormData(form).get("list_column") ?? "");
  return readNamesWithKnown(typed.value, answer, known);
}

/** @param {string} text */
export function typeNames(text) {
  typed.value = text;
  typed.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The last game's players come first, then whoever plays most. @param {string[][]} companies newest first */
export function drawRegulars(companies) {
  const names = companies.slice(0, GAMES_REMEMBERED).flat().filter((name) => !facts.numbered.includes(name));
  const games = (/** @type {string} */ name) => (companies[0].includes(name) ? names.length : names.filter((one) => one === name).length);
  known = [...new Set(names)];
  const usual = [...known].sort((one, other) => games(other) - games(one)).slice(0, MOST_REGULARS);
  regulars.replaceChildren(...usual.map((name) => Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: name })));
  regulars.parentElement?.toggleAttribute("hidden", !usual.length);
  markSeated();
}

function markSeated() {
  // The server reads the list too. A restored draft may have brought older names into this field.
  /** @type {HTMLInputElement} */ (find("#list_known")).value = known.join("\n");
  const { names } = reading();
  for (const button of regulars.querySelectorAll("button")) {
    const seat = names.indexOf(button.textContent ?? "") + 1;
    button.setAttribute("aria-pressed", String(seat > 0));
    button.dataset.seat = String(seat);
  }
}

/** Only the lines that name this person are rewritten, so that a pasted list keeps its shape. @param {string} name */
function toggle(name) {
  const { names } = reading();
  const lines = typed.value.trim().split("\n");
  const without = (/** @type {string[]} */ some) => asList(some.filter((one) => one !== name));
  if (lines.length === 1) return typeNames(names.includes(name) ? without(names) : asList([...names, name]));
  if (!names.includes(name)) return typeNames([...lines, name].join("\n"));
  const rewritten = lines.map((line) => {
    const own = readNamesWithKnown(line, "whole", known).names;
    return own.includes(name) ? without(own) : line;
  });
  typeNames(rewritten.filter(Boolean).join("\n"));
}

/**
 * Writes names with commas between them, or one a line where commas would be misread.
 * @param {string[]} names
 */
function asList(names) {
  const text = names.join(", ");
  const readBack = readNamesWithKnown(text, "", known).names;
  return readBack.length === names.length && !names.some((name) => /[,，、]/.test(name)) ? text : names.join("\n");
}

/** Brings into view the first thing that stops the game from starting. */
export function showRefusal() {
  const reasons = [...document.querySelectorAll("main [role=alert], .list-question.open")];
  const first = reasons.find((reason) => reason.textContent && reason.getClientRects().length);
  first?.setAttribute("tabindex", "-1");
  /** @type {HTMLElement | undefined} */ (first)?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: "center" });
}

/** @param {URLSearchParams} fields names, and rules as in any address */
export function fillIn(fields) {
  showRules(fields);
  /** @type {RadioNodeList} */ (form.elements.namedItem("chips")).value = fields.get("chips") ?? "4";
  offerTimeLeft(fields.get("until"));
  typeNames(fields.get("names") ?? typed.value);
  drawLengths();
}

/** Each address is followed once: a reload must not undo what was typed since, nor Back send a game again. */
function followAddress() {
  const linked = document.querySelector("#linked");
  if (location.hash.startsWith("#new&")) {
    fillIn(new URLSearchParams(location.hash));
    history.replaceState(null, "", "#new");
  } else if (/^#games?=/.test(location.hash) && linked instanceof HTMLFormElement) {
    linked.text.value = location.hash;
    history.replaceState(null, "", location.pathname);
    linked.submit();
  }
}

regulars.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && toggle(target.textContent ?? ""));
for (const type of ["input", "draft:filled"]) form.addEventListener(type, markSeated);
// By pageshow, htmx and the other scripts are listening to the form.
for (const type of ["pageshow", "hashchange"]) addEventListener(type, followAddress);
drawRegulars(facts.companies);
if ("bound" in form.dataset) showRefusal();
