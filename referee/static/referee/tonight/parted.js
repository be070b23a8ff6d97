// @ts-check
// Asks which copy is right where two copies of a game have parted, and offers to undo the answer.
import { fill } from "../../judge/book.js";
import { same } from "../../judge/events.js";
import { Refusal, results, stepLines } from "../../judge/index.js";
import { guardLastTap } from "../../site/double-tap.js";
import { blank, find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { replaceWith } from "./copies.js";
import { gameWithId } from "./game-store.js";
import { logOf } from "./games.js";
import { withLabels } from "./labels.js";
import { words } from "./words.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./collection.js").Copy} Copy */

const form = find("#parted");
/** Each game's id, with the copy that is not in force. @type {{id: string, copy: Copy}[]} */
let setAside = [];

/** @param {import("./copies.js").Arrival[]} parted With none, the question is put away. */
export function askWhichCopy(parted) {
  setAside = parted.map(({ game, copy }) => ({ id: game.id, copy }));
  const pairs = parted.map(({ game, copy }) => {
    const pair = blank("copies");
    const kept = /** @type {Log} */ (logOf(game));
    const shared = sharedSteps(kept, copy.log);
    const [left, right] = pair.querySelectorAll("section");
    drawCopy(left, kept, shared, game.labels);
    drawCopy(right, copy.log, shared, game.labels);
    return pair;
  });
  find("#parted-games").replaceChildren(...pairs);
  find("#to-parted").setAttribute("href", `#open=${parted.at(-1)?.game.id}`);
  form.classList.remove("replaced");
  form.hidden = !parted.length;
}

/**
 * Counts the rounds and changes that two copies begin with in common, as they now stand.
 * @param {Log} one
 * @param {Log} other
 */
function sharedSteps(one, other) {
  const differing = one.steps.findIndex(({ event }, at) => !same(event, other.steps[at]?.event));
  return differing < 0 ? one.steps.length : differing;
}

/**
 * Draws the first round or change in which a copy differs from the other, and the places that the copy gives.
 * @param {HTMLElement} panel
 * @param {Log} log
 * @param {number} shared How many steps the two copies have in common.
 * @param {Record<string, string> | undefined} labels
 */
function drawCopy(panel, log, shared, labels) {
  const [shown, step] = [withLabels(log, labels), log.steps[shared]];
  const title = step?.outcome ? fill(words.round, { number: step.after.rounds }) : "";
  write(find("small", panel), title);
  write(find("p", panel), step ? stepLines(shown, step)[0].text : "");
  const places = results(shown).map(({ place, name }) =>
    Object.assign(document.createElement("li"), { value: place, textContent: name }),
  );
  find("ol", panel).replaceChildren(...places);
}

/** Puts the copies that were set aside in force, and sets aside those that were. */
function swapCopies() {
  setAside = setAside.flatMap(({ id, copy }) => {
    const stored = gameWithId(id);
    const log = stored && logOf(stored);
    if (!log || log instanceof Refusal) return [];
    replaceWith(stored, copy);
    return { id, copy: { log } };
  });
  const replaced = form.classList.toggle("replaced");
  find(replaced ? "#undo-copy" : "#use-copy").focus();
  guardLastTap();
  document.dispatchEvent(new Event("gameschanged"));
}

find("#use-copy").addEventListener("click", swapCopies);
find("#undo-copy").addEventListener("click", swapCopies);
find("#keep-copy").addEventListener("click", () => {
  askWhichCopy([]);
  find("#games h1").focus();
  guardLastTap();
});
