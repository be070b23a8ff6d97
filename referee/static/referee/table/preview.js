// @ts-check
// Draws what recording the round would do, or what is still to be tapped.
import { isOver, listed, nameOf, playing } from "../../judge/index.js";
import { cardsOf, pairsOf } from "./draft.js";
import { stillIn } from "./going-out.js";
import { drawOutcome, showdownOf } from "./outcome.js";
import { blank, element, find, outdated, say, setField } from "./page.js";
import { claimants, Unfinished, withWholeHands } from "./round.js";

/** @typedef {import("./round.js").Game} Game */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../judge/index.js").Outcome} Outcome */

const preview = find("#preview");

/** @param {Error} objection */
export const objectionText = (objection) =>
  objection instanceof Unfinished ? say(objection.message, objection.facts) : objection.message;

/**
 * Draws the preview of a round.
 * @param {Game} game @param {Draft} draft @param {Outcome | Error} outcome
 * @param {{warning: string, past: boolean}} more A `past` round says only who declares and who pays.
 */
export function drawPreview(game, draft, outcome, { warning, past }) {
  const whole = withWholeHands(game, draft);
  const hands = new Map(whole.map((player) => [player, cardsOf(draft, player)]));
  if (!outdated(preview, [game, pairsOf({ ...draft, hands }), warning, past])) return;

  const rivals = claimants(game, draft);
  const choosing = document.activeElement?.matches("[name=declared]");
  const parts = warning ? [element("p", warning, "warning")] : [];
  if (outcome instanceof Error) {
    const needsDeclarer = rivals.length > 0 && !rivals.includes(draft.declared);
    const text = needsDeclarer ? say("whoDeclared") : objectionText(outcome);
    parts.push(element("p", text, outcome instanceof Unfinished ? "hint" : "hint error"));
  } else {
    const byCards = draft.kind === "cards";
    const card = blank("outcome");
    const open = byCards && whole.length < playing(game).length;
    const all = open ? linesSoFar(game, outcome) : outcome.lines;
    const lines = all.filter(({ kind }) => !past || ["declares", "pays"].includes(kind));
    const title = byCards ? "" : say(past ? "asCorrected" : "whenRecorded");
    drawOutcome(
      card,
      { title, lines },
      byCards ? showdownOf(game, hands, outcome.declaration) : null,
    );
    parts.push(card);
  }
  if (rivals.length) parts.push(whoDeclared(game, draft, rivals));
  preview.replaceChildren(...parts);
  if (choosing) find("[name=declared]:checked")?.focus();
}

/** While hands are missing, says that another may yet be lower. @param {Game} game @param {Outcome} outcome */
function linesSoFar(game, { lines, losers, declaration }) {
  if (declaration?.role === "mambassa") return lines;
  const names = listed(losers.map((player) => nameOf(game, player)));
  const text = say(losers.length > 1 ? "paySoFar" : "paysSoFar", { names });
  return lines.map((line) => (line.kind === "pays" ? { ...line, text } : line));
}

/**
 * Says what to tap next at a table that enters only who goes out.
 * @param {Game} game @param {Draft} draft @param {string[]} wentHome Those not yet tapped.
 */
export function drawGoingOutHint(game, { order }, wentHome) {
  const count = stillIn(order, game).length;
  const names = listed(wentHome.map((player) => nameOf(game, player)));
  const next = order.length ? say("stillIn", { count: count + wentHome.length }) : say("tapOut");
  const text = isOver(game) ? `${say("closed")} ${next}` : next;
  const button = count === 1 && wentHome.length ? say("didNotPlay", { names }) : "";
  if (!outdated(preview, [text, button])) return;
  preview.replaceChildren(element("p", text, "hint"));
  if (button) {
    const attributes = { type: "button", id: "did-not-play" };
    preview.append(Object.assign(element("button", button, "button"), attributes));
  }
}

export function clearPreview() {
  if (outdated(preview, "")) preview.replaceChildren();
}

/** Returns the words on the Record button, which say if it records anyone as safe.
 * @param {Game} game @param {Draft} draft @param {Outcome | Error} outcome @param {boolean} past */
export function recordLabel(game, draft, outcome, past) {
  const decided = draft.kind === "cards" && !(outcome instanceof Error);
  const everyonePays = decided && outcome.declaration?.role === "mambassa";
  const count = playing(game).filter((player) => !cardsOf(draft, player).length).length;
  if (!decided || everyonePays || !count) return say(past ? "seeChanges" : "record");
  return say(past ? "seeChangesSafe" : "recordSafe", { count });
}

/** @param {Game} game @param {Draft} draft @param {string[]} rivals */
function whoDeclared(game, draft, rivals) {
  const group = blank("claimants");
  for (const player of rivals) {
    const label = group.appendChild(blank("claimant"));
    const radio = /** @type {HTMLInputElement} */ (find("input", label));
    find("bdi", label).textContent = nameOf(game, player);
    radio.value = player;
    setField(radio, player === draft.declared);
  }
  return group;
}
