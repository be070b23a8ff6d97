// @ts-check
// Draws what recording the round would do, or what is still to be tapped.
import { nameOf, playing, score } from "../../judge/index.js";
import { drawShortVerdict } from "../verdict/short.js";
import { cardsOf, current, HAND_SIZE, pairsOf } from "./draft.js";
import { tilesOf } from "./hands.js";
import { blank, drawLines, element, fill, find, outdated, say } from "./page.js";
import { claimants, Unfinished } from "./round.js";

/** @typedef {import("./round.js").Game} Game */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {ReturnType<typeof import("./round.js").verdictOf>} Verdict */

/** @param {Error} objection */
export const objectionText = (objection) => (objection instanceof Unfinished ? say(objection.message, objection.facts) : objection.message);

/**
 * Says whether there is more than a hint to show.
 * @param {Game} game @param {Draft} draft @param {Verdict | Error} verdict
 * @param {{warning: string, past: boolean}} more A `past` round says only who declares and who pays.
 */
export function drawPreview(game, draft, verdict, { warning, past }) {
  const [preview, rivals] = [find("#preview"), claimants(game, draft)];
  const hinting = verdict instanceof Error && !warning && draft.kind !== "cards";
  if (!outdated(preview, [game, pairsOf(draft), draft.at, warning, past])) return !hinting;
  const choosing = document.activeElement?.matches("[name=declared]");
  const parts = warning ? [element("p", warning, "warning")] : [];
  if (!(verdict instanceof Error)) parts.push(outcome(verdict, past));
  else {
    if (draft.kind === "cards" && !rivals.length && !warning) parts.push(inHand(game, draft));
    parts.push(element("p", objectionText(verdict), verdict instanceof Unfinished ? "hint" : "hint error"));
  }
  if (rivals.length) parts.push(whoDeclared(game, draft, rivals));
  preview.replaceChildren(...parts);
  preview.classList.toggle("claimed", rivals.length > 0);
  preview.classList.toggle("hinting", hinting);
  if (choosing) find("[name=declared]:checked")?.focus();
  return !hinting;
}

/** @param {Verdict} verdict @param {boolean} past */
function outcome({ outcome, showdown }, past) {
  const box = blank("outcome");
  drawLines(find(".lines", box), outcome.lines.filter(({ kind }) => !past || kind === "declares" || kind === "pays"));
  if (past) find("small", box).textContent = say("asCorrected");
  if (!showdown) return box;
  find("small", box).remove();
  box.classList.add("reasoned");
  drawShortVerdict(box.appendChild(element("div", "", "explained")), showdown);
  return box;
}

/** The hand being entered, large. Until its first card, the hand just finished stays. @param {Game} game @param {Draft} draft */
function inHand(game, draft) {
  const players = playing(game);
  const active = current(draft, players);
  const finished = players.find((player) => cardsOf(draft, player).includes(draft.taps.at(-1) ?? ""));
  const player = cardsOf(draft, active).length ? active : (finished ?? active);
  const cards = cardsOf(draft, player).slice(0, HAND_SIZE);
  const scored = cards.length ? score(cards, game.rules) : null;
  const box = blank("in-hand");
  find(".hand", box).append(...tilesOf(cards, game.rules.pack, scored?.counting));
  find("bdi", box).textContent = nameOf(game, player);
  find("b", box).textContent = scored?.text ?? "";
  return box;
}

/** @param {Game} game @param {Draft} draft @param {string[]} rivals */
function whoDeclared(game, draft, rivals) {
  const group = blank("claimants");
  const model = find("label", group);
  group.replaceChildren(
    ...rivals.map((player) => {
      const label = /** @type {HTMLElement} */ (model.cloneNode(true));
      find("bdi", label).textContent = nameOf(game, player);
      fill(Object.assign(/** @type {HTMLInputElement} */ (find("input", label)), { value: player }), player === draft.declared);
      return label;
    }),
  );
  return group;
}
