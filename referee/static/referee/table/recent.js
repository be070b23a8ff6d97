// @ts-check
// Draws the latest rounds, which a wide screen has beside the entry.
import { pastLines } from "../../judge/index.js";
import { blank, drawLines, find, outdated, say, showIf } from "./page.js";

const MOST_ROUNDS = 12;

/** @param {import("../../judge/index.js").Log} log @param {boolean} mayCorrect */
export function drawRecent(log, mayCorrect) {
  const { game } = log;
  const rounds = log.steps.filter((step) => step.outcome).slice(-MOST_ROUNDS);
  const list = find("#recent-rounds ol");
  if (outdated(list, [rounds.map(({ event }) => event), game.rounds, game.players, mayCorrect])) {
    list.replaceChildren(...rounds.reverse().map((step) => roundItem(log, step, mayCorrect)));
    showIf("#recent-rounds", rounds.length);
  }
}

/** @param {import("../../judge/index.js").Log} log @param {import("../../judge/index.js").Step} step @param {boolean} mayCorrect */
function roundItem(log, step, mayCorrect) {
  const item = blank("recent");
  const button = find("button", item);
  find("b", item).textContent = String(step.after.rounds);
  drawLines(find(".lines", item), pastLines(log, step));
  button.dataset.corrects = String(step.number);
  button.setAttribute("aria-label", say("correcting", { round: step.after.rounds }));
  if (!mayCorrect) button.remove();
  return item;
}
