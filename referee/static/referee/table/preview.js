// @ts-check
// What recording the round would do, or what is still to be tapped.
import { isOver, person, playing, score } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { drawShortVerdict } from "../verdict/short.js";
import { cardsOf, current, HAND_SIZE } from "./draft.js";
import { drawTiles } from "./hands.js";
import { blank, drawLines, element, fill, find, part, say, set } from "./page.js";
import { claimants, Unfinished } from "./round.js";

/** @typedef {import("./round.js").Game} Game */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../keyboard.js").Keyboard} Keyboard */
/** @typedef {ReturnType<typeof import("./round.js").verdictOf>} Verdict */

/** @param {Error} objection */
export const objectionText = (objection) => (objection instanceof Unfinished ? say(objection.message, objection.facts) : objection.message);

/** @param {Game} game @param {Draft} draft @param {Verdict | Error} verdict @param {Keyboard} keyboard @param {string} warning */
export function drawPreview(game, draft, verdict, keyboard, warning) {
  const [preview, rivals] = [part("#preview"), claimants(game, draft)];
  const choosing = document.activeElement?.matches("[name=declared]");
  /** @type {HTMLElement[]} */
  const parts = [];
  if (warning) parts.push(element("p", warning, "warning"));
  if (!(verdict instanceof Error)) parts.push(outcome(verdict));
  else {
    if (draft.kind === "cards" && !rivals.length && !warning) parts.push(inHand(game, draft, keyboard));
    parts.push(hint(verdict));
  }
  if (rivals.length) parts.push(whoDeclared(game, draft, rivals));
  for (const old of [...preview.children]) if (!parts.includes(/** @type {HTMLElement} */ (old))) old.remove();
  parts.forEach((one, place) => one.isConnected || preview.insertBefore(one, preview.children[place] ?? null));
  preview.classList.toggle("claimed", rivals.length > 0);
  const hinting = isOver(game) || (parts.length === 1 && verdict instanceof Error);
  preview.classList.toggle("hinting", hinting);
  part("#round").classList.toggle("previewing", !hinting);
  if (choosing) find("[name=declared]:checked")?.focus();
}

/** @param {Error} objection */
function hint(objection) {
  const [line, text] = [find(".hint", part("#preview")) ?? element("p", "", "hint"), objectionText(objection)];
  line.classList.toggle("error", !(objection instanceof Unfinished));
  if (line.textContent !== text) write(line, text);
  return line;
}

/** @param {Verdict} verdict */
function outcome({ outcome, showdown }) {
  const box = blank("outcome");
  drawLines(find(".lines", box), outcome.lines);
  if (!showdown) return box;
  find("small", box).remove();
  box.classList.add("reasoned");
  drawShortVerdict(box.appendChild(element("div", "", "explained")), showdown);
  return box;
}

/** The hand being entered, large. Until its first card, the hand just finished stays.
 * @param {Game} game @param {Draft} draft @param {Keyboard} keyboard */
function inHand(game, draft, keyboard) {
  const players = playing(game);
  const active = current(draft, players);
  const finished = players.find((player) => cardsOf(draft, player).includes(draft.taps.at(-1) ?? ""));
  const player = cardsOf(draft, active).length ? active : (finished ?? active);
  const cards = cardsOf(draft, player).slice(0, HAND_SIZE);
  const scored = cards.length ? score(cards, game.rules) : null;
  const box = find(".in-hand", part("#preview")) ?? blank("in-hand");
  drawTiles(find(".hand", box), cards, keyboard);
  box.querySelectorAll(".tile").forEach((tile, place) => {
    const counts = scored?.counting.includes(cards[place]);
    tile.classList.toggle("lifted", counts === true);
    tile.classList.toggle("spare", counts === false && place < cards.length);
  });
  set(find("bdi", box), { textContent: person(game, player).name });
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
      find("bdi", label).textContent = person(game, player).name;
      fill(Object.assign(/** @type {HTMLInputElement} */ (find("input", label)), { value: player }), player === draft.declared);
      return label;
    }),
  );
  return group;
}
