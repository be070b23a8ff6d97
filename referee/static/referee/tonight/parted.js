// @ts-check
// Asks which copy is right where two copies of a game have parted, and offers to undo the answer.
import { chatSummary, Refusal } from "../../judge/index.js";
import { guardLastTap } from "../../site/double-tap.js";
import { blank, find } from "../../site/elements.js";
import { replaceWith } from "./copies.js";
import { gameWithId } from "./game-store.js";
import { logOf, withLabels } from "./games.js";

/** @typedef {import("./collection.js").Copy} Copy */

const form = find("#parted");
/** Each game's id, with the copy that is not in force. @type {{id: string, copy: Copy}[]} */
let setAside = [];

/** @param {import("./copies.js").Arrival[]} parted With none, the question is put away. */
export function askWhichCopy(parted) {
  setAside = parted.map(({ game, copy }) => ({ id: game.id, copy }));
  const pairs = parted.map(({ game, copy }) => {
    const pair = blank("copies");
    const [kept, opened] = pair.querySelectorAll("p");
    const log = /** @type {Copy["log"]} */ (logOf(game));
    kept.textContent = chatSummary(withLabels(log, game.labels));
    opened.textContent = chatSummary(withLabels(copy.log, game.labels));
    return pair;
  });
  find("#parted-games").replaceChildren(...pairs);
  find("#to-parted").setAttribute("href", `#open=${parted.at(-1)?.game.id}`);
  form.classList.remove("replaced");
  form.hidden = !parted.length;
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
