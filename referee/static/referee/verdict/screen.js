// @ts-check
// Opens and closes the verdict's screen, which is held out for the other players to read.
// The hands are kept in the browser's history entry, so Back closes it and a reload keeps it.
import { guardLastTap } from "../../site/double-tap.js";
import { find } from "../../site/elements.js";
import { load, save } from "../../site/storage.js";
import { sentAddress } from "./address.js";
import { drawContents } from "./contents.js";
import { fitScreen } from "./fitting.js";
import { fetchLanguage, inLanguage, pageLanguage } from "./languages.js";
import { closeSending, loadQrLibrary, send } from "./send.js";
import { verdictLines } from "./telling.js";

/**
 * `both` asks for both languages this once, whatever the phone has chosen.
 * @typedef {import("./telling.js").Showdown & {both?: boolean}} Shown
 */

const BOTH_KEY = "verdict-both";

const screen = /** @type {HTMLDialogElement} */ (find("#verdict-screen"));
const bothSwitch = /** @type {HTMLInputElement} */ (find("#verdict-both"));
const offlineNotice = find("#verdict-offline");
const { otherCode = "", otherBook = "" } = screen.dataset;

/** @type {import("./languages.js").Language | null} */
let otherLanguage = null;

/** @param {Shown} showdown */
export function showVerdict({ hands, rules, declarer, agreed, both }) {
  const held = hands.map(({ player, name, cards }) => ({ player, name, cards }));
  const verdict = { hands: held, rules, declarer, agreed, both };
  history[shown() ? "replaceState" : "pushState"]({ ...history.state, verdict }, "");
  followHistory();
  guardLastTap();
}

/** @returns {Shown | undefined} */
function shown() {
  return history.state?.verdict;
}

function languages() {
  return bothSwitch.checked && otherLanguage ? [pageLanguage, otherLanguage] : [pageLanguage];
}

function followHistory() {
  closeSending();
  if (!shown()) return screen.close();
  if (!screen.open) screen.showModal();
  screen.scrollTop = 0;
  loadQrLibrary();
  drawInChosenLanguages();
}

async function drawInChosenLanguages() {
  bothSwitch.checked = Boolean(shown()?.both || load(BOTH_KEY));
  offlineNotice.hidden = true;
  draw();
  if (!bothSwitch.checked || otherLanguage) return;
  otherLanguage = (await fetchLanguage(otherCode, otherBook)) ?? otherLanguage;
  offlineNotice.hidden = !bothSwitch.checked || Boolean(otherLanguage);
  bothSwitch.checked &&= Boolean(otherLanguage);
  draw();
}

function draw() {
  const showdown = shown();
  if (!showdown) return;
  drawContents(showdown, languages());
  fitScreen();
}

bothSwitch.addEventListener("change", () => {
  save(BOTH_KEY, bothSwitch.checked || null);
  history.replaceState({ ...history.state, verdict: { ...shown(), both: false } }, "");
  drawInChosenLanguages();
});

find("#verdict-claimants").addEventListener("click", ({ target }) => {
  const declarer = /** @type {Element} */ (target).closest("button")?.value;
  const showdown = shown();
  if (showdown && declarer) showVerdict({ ...showdown, declarer });
});

find("#send-verdict").addEventListener("click", () => {
  const showdown = shown();
  if (!showdown) return;
  const texts = languages().map((one) => inLanguage(one, () => verdictLines(showdown).join("\n")));
  send(texts.join("\n\n"), sentAddress(showdown, texts.length > 1));
});

// The close button, Escape and Android's Back close the dialog itself, and the history must follow.
screen.addEventListener("close", () => !screen.open && shown() && history.back());
addEventListener("popstate", followHistory);
addEventListener("resize", () => screen.open && fitScreen());
// A browser refills the checkbox from its own memory of the page, sometimes after this event.
addEventListener("pageshow", () => setTimeout(() => screen.open && drawInChosenLanguages()));
// After a reload the page reopens its own sheets first, so that this comes on top.
document.addEventListener("DOMContentLoaded", followHistory);
