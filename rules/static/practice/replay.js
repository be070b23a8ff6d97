// @ts-check
// The server sends a scene for each turn since the learner's last. They are shown once, in order.
import { guardLastTap } from "../site/double-tap.js";
import { load, save } from "../site/storage.js";

const TURN_MS = 1500;
// When the last scene runs out, a finger may be on its way to "skip".
const SETTLING_MS = 350;

/**
 * Shows the deal and this many turns in the list of moves, and scrolls it to the last of them.
 * @param {number} count
 */
export function listTurns(count) {
  const moves = /** @type {HTMLElement} */ (document.getElementById("moves"));
  moves
    .querySelectorAll("li")
    .forEach((turn, index) => turn.toggleAttribute("hidden", index > count));
  moves.scrollTop = moves.scrollHeight;
}

/**
 * @param {HTMLElement} table
 * @param {(part: Element) => void} announce
 */
export async function replay(table, announce) {
  const stage = document.getElementById("replay");
  const seen = load("practice-seen") === table.dataset.revision;
  save("practice-seen", table.dataset.revision);
  if (!stage || seen) return;

  const form = /** @type {HTMLElement} */ (table.querySelector("#move"));
  const tapped = new Promise((resolve) => stage.addEventListener("click", () => resolve(true)));
  let skipped = false;
  [form.hidden, stage.hidden] = [true, false];
  document.getElementById("skip")?.focus({ preventScroll: true });
  for (const scene of stage.querySelectorAll("template")) {
    stage.querySelector(".scene")?.replaceWith(scene.content);
    listTurns(Number(scene.dataset.turns));
    announce(stage);
    skipped = await Promise.race([tapped, new Promise((resolve) => setTimeout(resolve, TURN_MS))]);
    if (skipped || !table.isConnected) break;
  }
  stage.remove();
  form.hidden = false;
  if (skipped) return guardLastTap();
  form.classList.add("settling");
  setTimeout(() => form.classList.remove("settling"), SETTLING_MS);
}
