// @ts-check
// A table's screen, whether a server or the phone alone keeps the game. It draws a log, and reports entries.
import { isOver, latestNews, playing, plus, redoEntries, Refusal, rulesQuery, undoEntries, writeRecord } from "../../judge/index.js";
import { setRules } from "../../reference/ask.js";
import { guardLastTap } from "../../site/double-tap.js";
import { toast } from "../../site/toast.js";
import "../awake.js";
import { noteGame } from "../tonight/table.js";
import { drawBoard } from "./board.js";
import { attachChanges } from "./changes.js";
import { attachCorrection, correctionIn } from "./correction.js";
import { attachEntry } from "./entry.js";
import { drawHistory } from "./history.js";
import { drawMenu } from "./menu.js";
import { find, fitText, outdated, say, showIf } from "./page.js";
import { amendView, onView, restoreView, view } from "./sheets.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/**
 * @typedef {object} Keeper
 * @property {(draft: Pairs | null) => void} drafted
 * @property {(entry: Entry, name?: string) => void} entered `name` is a latecomer's, as it was typed.
 */
/**
 * @typedef {object} Notes
 * @property {boolean} [unsaved] The phone has refused to store the game.
 * @property {string} [warning]
 * @property {import("./board.js").News} [news] In place of what the last entry did.
 * @property {boolean} [halted] Nothing can be entered now.
 * @property {string[]} [unsent] The players whose chips the server does not have.
 * @property {(() => void) | null} [undo] What Undo does in place of taking back the last entry. Null disables it.
 * @property {() => void} [redo] What Redo does in place of bringing back the last entry.
 * @property {() => Log} [toSave] The game for "Save the record", if that is not the one on show.
 */

/** Gives the function that draws the screen. @param {Keeper} keeper */
export function attachScreen(keeper) {
  /** A watcher's page has none. */
  const form = document.forms.namedItem("round");
  /** @type {{log: Log, draft: Pairs | null, notes: Notes}} */
  let shown;
  const entry = form && attachEntry(form, drafted);
  const drawChanges = form && attachChanges(() => shown.log, enter);
  const drawConsequences = form && attachCorrection(() => shown.log, enter);

  /** @param {Pairs | null} draft */
  function drafted(draft) {
    const { correcting } = view();
    if (!correcting) return keeper.drafted(draft);
    amendView({ correcting: { ...correcting, draft } });
    draw();
  }

  /** Throws a `Refusal`, so the keeper gets only what the judge has accepted. @param {Entry} event @param {string} [name] */
  function enter(event, name) {
    keeper.entered(plus(shown.log, event).entries[shown.log.entries.length], name);
  }

  /** @param {string | undefined} action */
  function press(action) {
    try {
      if (action === "undo" && shown.notes.undo) shown.notes.undo();
      else if (action === "redo" && shown.notes.redo) shown.notes.redo();
      else if (action === "undo") for (const undo of undoEntries(shown.log)) enter(undo);
      else if (action === "redo") for (const redo of redoEntries(shown.log)) enter(redo);
      else {
        const round = entry?.finished();
        if (round && view().correcting) form?.dispatchEvent(new CustomEvent("corrected", { detail: round }));
        else if (round) enter(round);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message);
    }
    guardLastTap();
  }

  function draw() {
    if (!shown) return;
    const { log, draft, notes } = shown;
    const correction = correctionIn(log);
    const game = correction?.game ?? log.game;
    const heading = correction?.heading ?? (isOver(game) ? say("result") : say("round", { number: game.rounds + 1 }));
    const tappable = form && !notes.halted ? (correction?.tappable ?? playing(game)) : [];
    noteGame(log);
    const news = correction?.news ?? notes.news ?? latestNews(log);
    drawBoard(game, heading, news, correction ? { over: false, tappable } : { tappable, unsent: notes.unsent });
    if (outdated(find("#help"), game.rules)) setRules(rulesQuery(game.rules));
    showIf("#unsaved", notes.unsaved);
    if (view().sheet === "menu") drawMenu(log, Boolean(notes.halted));
    if (view().sheet === "history") drawHistory(log, Boolean(form) && !notes.halted);
    if (!form || !entry) return;
    drawChanges?.();
    drawConsequences?.();
    find("#undo").toggleAttribute("disabled", notes.undo === null || (!log.done.length && !notes.undo));
    showIf("#redo", log.undone.length || notes.redo);
    showIf("#before-play", !correction && !game.rounds && !isOver(game));
    showIf("#remove", correction?.removable);
    form.parentElement?.classList.toggle("correcting", Boolean(correction));
    form.classList.toggle("halted", Boolean(notes.halted));
    const previewing = correction ? entry.show(game, view().correcting?.draft ?? null, { tappable }) : entry.show(game, draft, { warning: notes.warning });
    fit(form, previewing);
  }

  document.addEventListener("submit", (event) => {
    const action = event.target === form ? "round" : event.submitter?.dataset.action;
    if (!action) return;
    event.preventDefault();
    press(action);
  });
  // A finger's tap skips the form's submission, which would lay the page out an extra time.
  form?.addEventListener("click", (event) => {
    if (!event.detail || !(/** @type {Element} */ (event.target).closest("#record"))) return;
    event.preventDefault();
    press("round");
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-save]")) download(shown.notes.toSave?.() ?? shown.log);
  });
  addEventListener("resize", draw);
  onView(draw);

  /** @param {Log} log @param {Pairs | null} draft @param {Notes} [notes] */
  return (log, draft, notes = {}) => {
    const first = !shown;
    shown = { log, draft, notes };
    if (first) restoreView();
    else draw();
  };
}

/** @param {HTMLElement} form @param {boolean} previewing Whether the preview stands in place of the news. */
function fit(form, previewing) {
  const box = previewing ? find("#preview .told") : find("#board .news > div");
  // Measuring is the slowest part of a tap, so it is done only when the text or its room has changed.
  if (!box || !outdated(box, [box.textContent, innerWidth, innerHeight, form.offsetParent === null, [...find("#outbox").children].map((notice) => notice.hasAttribute("hidden")), find("#board").className])) return;
  if (previewing) return void fitText(box);
  form.classList.remove("crowded");
  form.classList.toggle("crowded", fitText(box));
}

/** @param {Log} log */
function download(log) {
  const href = URL.createObjectURL(new Blob([writeRecord(log)], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv");
  Object.assign(document.createElement("a"), { href, download: `mambassa-${day}.json` }).click();
}
