// @ts-check
// Correcting past rounds on the phone. The round is entered on the table's own screen, and a sheet
// shows what changes. Rounds that it makes impossible are mended before any of it is recorded.
import { same } from "../../judge/events.js";
import { gameBefore, pastLines, person, plus, propose, Refusal, roundsToMend, standingRound, tableMoves } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { toast } from "../../site/toast.js";
import { pairsFor } from "./draft.js";
import { drawLines, element, find, outdated, say, showIf } from "./page.js";
import { closeSheets, openView, view } from "./sheets.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("../../judge/index.js").Round} Round */
/** @typedef {{nth: number, first: Round}} Place A round is found by counting rounds, as an organiser's entry may come in before it. */
/**
 * @typedef {object} Correcting
 * @property {Place} place
 * @property {import("./draft.js").Pairs | null} draft
 * @property {{place: Place, round: Round | null}[]} made The corrections of this sitting. On the sheet, this round's is the last.
 */

/** @param {Log} log */
const roundNumbers = (log) => log.entries.flatMap(({ type }, at) => (type === "round" ? [at + 1] : []));

/** @param {Log} log @param {Place} place */
function numberOf(log, { nth, first }) {
  const number = roundNumbers(log)[nth];
  if (!same(log.entries[number - 1], first)) throw new Refusal("no_such_round", null, { number });
  return number;
}

/** The log with the sitting's corrections. @param {Log} log @param {Correcting["made"]} made */
const withMade = (log, made) => made.reduce((now, { place, round }) => plus(now, propose(now, numberOf(log, place), round).entry), log);

/** @param {Log} log @param {number} number */
const linesOf = (log, number) => pastLines(log, log.steps.filter((step) => step.number === number)[0]);

/** @param {Log} log @param {number} number @param {Correcting["made"]} made */
function begin(log, number, made) {
  const place = { nth: roundNumbers(log).indexOf(number), first: /** @type {Round} */ (log.entries[number - 1]) };
  const mended = withMade(log, made);
  const round = standingRound(mended, number);
  // Losers who no longer fit the game are not ticked, so that the reason shows. Hands are kept.
  const misfit = roundsToMend(mended).some((one) => one.number === number);
  openView({ correcting: { place, made, draft: pairsFor(misfit && !round?.hands ? null : round) } });
}

/** What the screen shows in place of the present round, if one is being corrected. @param {Log} log */
export function correctionIn(log) {
  const { correcting, sheet } = view();
  if (!correcting) return null;
  try {
    const { place, made } = correcting;
    const [number, mended] = [numberOf(log, place), withMade(log, sheet ? made.slice(0, -1) : made)];
    const game = gameBefore(mended, number);
    return {
      game,
      heading: say("correcting", { round: game.rounds + 1 }),
      news: { title: say("standing"), lines: linesOf(mended, number) },
      // Another correction may yet bring back someone who is out here.
      tappable: game.seats.filter((player) => !person(game, player).left),
      removable: standingRound(mended, number) !== null,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(say("changed"));
    closeSheets();
    return null;
  }
}

/** Gives the function that draws the consequences. @param {() => Log} logNow @param {(entry: import("../../judge/index.js").Entry) => void} enter */
export function attachCorrection(logNow, enter) {
  const sheet = find("#correction");

  /** @param {Round | null} round */
  function review(round) {
    const { correcting } = view();
    if (!correcting) return;
    const [log, { place, made }] = [logNow(), correcting];
    try {
      if (same(round, standingRound(withMade(log, made), numberOf(log, place)))) throw new Refusal("nothing_changes");
      withMade(log, [...made, { place, round }]);
      openView({ sheet: "correction", correcting: { ...correcting, made: [...made, { place, round }] } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message);
    }
  }

  /** The next round that the corrections make impossible. @param {Log} mended @param {number} number */
  const misfitIn = (mended, number) => roundsToMend(mended).find((misfit) => misfit.number !== number);

  find("#round").addEventListener("corrected", (event) => review(/** @type {CustomEvent} */ (event).detail));
  document.addEventListener("click", (event) => {
    const tapped = /** @type {Element} */ (event.target).closest("[data-corrects], #remove, #mend-next, #make-correction, #drop-correction");
    if (!(tapped instanceof HTMLElement)) return;
    event.preventDefault();
    const [log, made] = [logNow(), view().correcting?.made ?? []];
    if (tapped.dataset.corrects) return begin(log, Number(tapped.dataset.corrects), made);
    if (tapped.id === "remove") return review(null);
    closeSheets();
    if (tapped.id !== "make-correction") return;
    for (const [index, { place, round }] of made.entries()) {
      enter({ ...propose(logNow(), numberOf(logNow(), place), round).entry, with_previous: index > 0 });
    }
  });

  return () => {
    const { correcting } = view();
    if (view().sheet !== "correction" || !correcting) return;
    const [log, { place, made }] = [logNow(), correcting];
    if (!outdated(sheet, [made, log.entries, log.game.players])) return;
    const [number, before, mended] = [numberOf(log, place), withMade(log, made.slice(0, -1)), withMade(log, made)];
    const [{ round }, misfit] = [made[made.length - 1], misfitIn(mended, number)];
    const { conflict } = propose(before, number, round);
    write(find("h2", sheet), say("correcting", { round: gameBefore(before, number).rounds + 1 }));
    drawLines(find("#was .lines"), linesOf(before, number));
    drawLines(find("#becomes .lines"), round ? linesOf(mended, number).filter(({ kind }) => kind !== "misfit") : []);
    drawLines(find("#consequences .lines"), tableMoves(log.game, mended.game));
    showIf("#becomes p", !round);
    showIf("#consequences p", mended.game.ranked || mended.game.players.every(({ player, chips }) => chips === person(log.game, player).chips));
    showIf("#conflict", conflict);
    find("#conflict").replaceChildren(element("span", [conflict?.message, misfit && say("counting")].filter(Boolean).join(" ")));
    showIf("#mend-next", misfit);
    if (misfit) Object.assign(find("#mend-next"), { textContent: say("mendToo", { round: misfit.round }) }).dataset.corrects = String(misfit.number);
    find("#make-correction").classList.toggle("primary", !misfit);
    find("#make-correction").textContent = say(misfit ? "saveAsItIs" : round || made.length > 1 ? "makeCorrection" : "removeRound");
    showIf("#drop-correction", !misfit);
  };
}
