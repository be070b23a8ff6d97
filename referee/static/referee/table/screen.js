// @ts-check
// A table's screen, whether a server or the phone alone keeps the game. It draws a log, and reports entries.
import { isOver, latestNews, nextLine, playing, plus, Refusal } from "../../judge/index.js";
import { redoEntries, rulesQuery, undoEntries, writeRecord } from "../../judge/index.js";
import { setRules } from "../../reference/ask.js";
import { guardLastTap } from "../../site/double-tap.js";
import { toast } from "../../site/toast.js";
import "../awake.js";
import { noteGame } from "../tonight/table.js";
import { drawFelt, seatsGoingOut, seatsOf } from "./board.js";
import { attachChanges } from "./changes.js";
import { attachCorrection, correctionIn } from "./correction.js";
import { modeOf, pairsFor } from "./draft.js";
import { RoundEntry } from "./entry.js";
import { orderBefore, stillIn, withoutLastTap } from "./going-out.js";
import {
  clearHands,
  drawRecordedHands,
  lastShowdown,
  markRowsAsSeats,
  undoneRoundWithHands,
} from "./hands.js";
import { drawHistory } from "./history.js";
import { drawCheckerLink, drawMenu, foldMenu } from "./menu.js";
import { drawNews, fitSlot } from "./news.js";
import { find, outdated, protectNames, say, showIf } from "./page.js";
import { drawRecent } from "./recent.js";
import { drawRoles } from "./roles.js";
import { amendView, closeSheets, onView, restoreView, view } from "./sheets.js";
import { attachShortcuts } from "./shortcuts.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("../../judge/index.js").Entry} Entry */
/** @typedef {import("../../judge/index.js").Log} Log */
/**
 * What the screen is showing: the seats; the hands over the card keys; the showdown of a round
 * that can now be recorded; the showdown of the last round; or the result of the game.
 * @typedef {"seats" | "keys" | "showdown" | "recorded" | "result"} Stage
 */
/**
 * @typedef {object} Keeper
 * @property {(draft: Pairs | null) => void} drafted
 * @property {(entry: Entry, name?: string) => void} entered `name` is a latecomer's, as it was typed.
 */
/**
 * @typedef {object} Notes
 * @property {boolean} [unsaved] The phone has refused to store the game.
 * @property {string} [warning]
 * @property {import("./news.js").News} [news] In place of what the last entry did.
 * @property {boolean} [halted] Nothing can be entered now.
 * @property {string[]} [unsent] The players whose chips the server does not have.
 * @property {string[]} [wentHome] Those who were sent home before anything was recorded.
 * @property {(() => void) | null} [undo] Called in place of taking back the last entry. Null disables Undo.
 * @property {() => void} [redo] Called in place of bringing back the last entry.
 * @property {() => Log} [toSave] The game for "Save the record", if that is not the one on show.
 */

/** wide.css has the same query. */
const twoPanes = matchMedia("(min-width: 900px) and (min-height: 600px)");

/** Returns the function that draws the screen. @param {Keeper} keeper */
export function attachScreen(keeper) {
  const screen = find(".screen");
  /** A watcher's page has none. */
  const form = document.forms.namedItem("round");
  /** @type {{log: Log, draft: Pairs | null, notes: Notes}} */
  let shown;
  const entry = form && new RoundEntry(form, { drafted, recorded, finished: keeper.entered });
  const drawChanges = form && attachChanges(() => shown.log, enter);
  const drawConsequences = form && attachCorrection(() => shown.log, enter);

  /** @param {Pairs} draft */
  function drafted(draft) {
    const { correcting } = view();
    if (!correcting) return keeper.drafted(draft);
    amendView({ correcting: { ...correcting, draft } });
    draw();
  }

  /** @param {import("../../judge/index.js").Round} round */
  function recorded(round) {
    if (view().correcting) form?.dispatchEvent(new CustomEvent("corrected", { detail: round }));
    else enter(round);
  }

  /** Throws a `Refusal`, so the keeper gets only what the judge has accepted.
   * @param {Entry} event @param {string} [name] */
  function enter(event, name) {
    keeper.entered(plus(shown.log, event).entries[shown.log.entries.length], name);
  }

  function undo() {
    const { log, notes } = shown;
    if (entry?.ordering) return entry.setOrder(withoutLastTap(entry.draft.order));
    if (entry?.holdsCards) return entry.takeBack();
    if (notes.undo !== undefined) return notes.undo?.();
    const last = log.entries[(log.done.at(-1)?.number ?? 0) - 1];
    for (const event of undoEntries(log)) enter(event);
    const reopened = last?.type === "result" && !isOver(shown.log.game);
    if (reopened && entry?.draft.kind === "order") entry.setOrder(orderBefore(last));
  }

  function redo() {
    if (shown.notes.redo) return shown.notes.redo();
    for (const event of redoEntries(shown.log)) enter(event);
  }

  function endNow() {
    closeSheets();
    if (entry?.ordering) entry.finishOrder();
    else enter({ type: "end" });
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    undo,
    redo,
    end: endNow,
    record: () => entry?.submit(),
    reuse: () => keeper.drafted(pairsFor(undoneRoundWithHands(shown.log))),
  };

  /** @param {string} action */
  function press(action) {
    if (shown.notes.halted || (view().correcting && action !== "record")) return;
    try {
      actions[action]();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message);
    }
    guardLastTap();
  }

  function draw() {
    if (!shown) return;
    const { log, notes } = shown;
    const correction = correctionIn(log);
    const game = correction?.game ?? log.game;
    const active = notes.halted ? null : entry;
    const names = game.players.map(({ name }) => name);
    if (outdated(screen, names)) protectNames(names);
    noteGame(log);

    const scene = correction
      ? { log, game, pairs: view().correcting?.draft ?? null, tappable: correction.tappable }
      : { log, game, pairs: shown.draft, warning: notes.warning, wentHome: notes.wentHome };
    const previewing = Boolean(active?.draw(scene));
    const stage = active?.stage ?? watchersStage(log);
    const mode = active ? modeOf(active.draft) : "watching";
    setState(screen, { stage, mode }, { previewing, correcting: Boolean(correction) });
    const heading = correction?.heading ?? headingOf(game, stage, mode);
    if (outdated(find("#heading"), heading)) find("#heading").textContent = heading;

    drawTable(game, stage, active, correction?.tappable);
    const news = correction?.news ?? notes.news ?? newsAt(stage, log);
    drawNews(news, game, ["recorded", "result"].includes(stage) ? lastShowdown(log) : null);
    drawControls(game, Boolean(correction), Boolean(correction?.removable));
    drawSheets();
    fitSlot([
      stage,
      previewing,
      game.seats.length,
      find("#outbox").querySelectorAll("[hidden]").length,
    ]);
  }

  /**
   * Draws the seats, the last showdown and the recent rounds, as far as each is in view.
   * @param {import("../../judge/index.js").Game} game @param {Stage} stage
   * @param {RoundEntry | null} active @param {string[]} [correctable]
   */
  function drawTable(game, stage, active, correctable) {
    const { log, notes } = shown;
    const recordedRound = stage === "recorded" && lastShowdown(log);
    if (recordedRound) drawRecordedHands(recordedRound, game);
    if (stage === "seats" || stage === "result") clearHands();
    markRowsAsSeats(game, !twoPanes.matches);

    const seatsInView = stage === "seats" || (twoPanes.matches && stage !== "result");
    const tappable = active && stage === "seats" ? (correctable ?? playing(game)) : [];
    const seats =
      active?.draft.kind === "order"
        ? seatsGoingOut(game, active.draft.order, notes.wentHome ?? [])
        : seatsOf(game, tappable, correctable ? [] : (notes.unsent ?? []));
    drawFelt(seatsInView ? seats : [], game.pot);
    active?.drawFields();
    if (twoPanes.matches) drawRecent(log, Boolean(active) && !correctable);
  }

  /** @param {import("../../judge/index.js").Game} game @param {boolean} correcting @param {boolean} removable */
  function drawControls(game, correcting, removable) {
    const { log, notes } = shown;
    showIf("#unsaved", notes.unsaved);
    if (!entry) return;
    const mayUndo = notes.undo === undefined ? log.done.length : notes.undo;
    find("#undo").toggleAttribute("disabled", !mayUndo && !entry.ordering);
    // Beside "Take back", Undo would be taken for the last card's and undo a whole round.
    showIf("#undo", !entry.holdsCards);
    showIf("#redo", (log.undone.length || notes.redo) && !entry.ordering && !entry.holdsCards);
    showIf("#before-play", !correcting && !game.rounds && !isOver(game) && !notes.halted);
    showIf("#remove", removable);
    showIf("#end-now", entry.stage !== "result" && !notes.halted);
    showIf("#ends-by-chips", !entry.ordering);
    showIf("#ends-by-order", entry.ordering);
    showIf("#reuse-hands", entry.stage === "keys" && !correcting && undoneRoundWithHands(log));
    if (entry.draft.kind === "order") drawCheckerLink(game, stillIn(entry.draft.order, game));
  }

  function drawSheets() {
    const { log, notes } = shown;
    if (outdated(find("#help"), log.game.rules)) {
      setRules(rulesQuery(log.game.rules));
      drawRoles(log.game.rules);
    }
    if (view().sheet === "menu") drawMenu(log, Boolean(notes.halted));
    drawHistory(view().sheet === "history" ? log : null, Boolean(form) && !notes.halted);
    drawChanges?.();
    drawConsequences?.();
  }

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const action = target.closest("[data-action]")?.getAttribute("data-action");
    if (action) press(action);
    if (target.closest("[data-save]")) download(shown.notes.toSave?.() ?? shown.log);
  });
  form?.addEventListener("submit", (event) => event.preventDefault());
  if (entry) attachShortcuts(entry, press);
  find("#menu").addEventListener("opened", foldMenu);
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

/** The heading names the round whose hands are on show.
 * @param {import("../../judge/index.js").Game} game @param {Stage} stage @param {string} mode */
function headingOf({ rounds }, stage, mode) {
  if (stage === "result") return say("result");
  if (mode === "order") return say("playing");
  return say("round", { number: stage === "recorded" ? rounds : rounds + 1 });
}

/** Returns the news to show. Once the keys replace a showdown, it says only who deals.
 * @param {Stage} stage @param {Log} log */
function newsAt(stage, log) {
  const news = latestNews(log);
  return stage === "keys" && lastShowdown(log) ? { ...news, lines: [nextLine(log.game)] } : news;
}

/** @param {Log} log @returns {Stage} */
function watchersStage(log) {
  if (isOver(log.game)) return "result";
  return lastShowdown(log) ? "recorded" : "seats";
}

/** Sets what the style sheets go by. An attribute that is set again would restyle the screen.
 * @param {HTMLElement} screen @param {Record<string, string>} data @param {Record<string, boolean>} classes */
function setState(screen, data, classes) {
  for (const [name, value] of Object.entries(data)) {
    if (screen.dataset[name] !== value) screen.dataset[name] = value;
  }
  for (const [name, on] of Object.entries(classes)) screen.classList.toggle(name, on);
}

/** @param {Log} log */
function download(log) {
  const href = URL.createObjectURL(new Blob([writeRecord(log)], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv");
  Object.assign(document.createElement("a"), { href, download: `mambassa-${day}.json` }).click();
}
