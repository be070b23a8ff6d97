// @ts-check
// Draws the pane that a wide screen has beside the entry: the latest rounds, and the roles.
import { pastLines, score } from "../../judge/index.js";
import { tile } from "../tiles.js";
import { blank, drawLines, find, outdated, say, showIf } from "./page.js";

const MOST_ROUNDS = 12;
/** One hand of each role, strongest first. The judge gives their names and points. */
const EXAMPLES = [
  "AS AH AD AC",
  "AH KH QH JH",
  "7S 7H 7D 7C",
  "JC 7C 6C 5C",
  "4S 4H 4D",
  "JD 7D 6D",
];

/** @param {import("../../judge/index.js").Log} log @param {boolean} mayCorrect */
export function drawRecent(log, mayCorrect) {
  const { game } = log;
  const rounds = log.steps.filter((step) => step.outcome).slice(-MOST_ROUNDS);
  const list = find("#recent-rounds ol");
  if (outdated(list, [rounds.map(({ event }) => event), game.rounds, game.players, mayCorrect])) {
    list.replaceChildren(...rounds.reverse().map((step) => roundItem(log, step, mayCorrect)));
    showIf("#recent-rounds", rounds.length);
  }
  const roles = find("#roles ol");
  if (outdated(roles, game.rules)) {
    roles.replaceChildren(...EXAMPLES.map((text) => roleItem(text.split(" "), game.rules)));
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

/** @param {string[]} cards @param {import("../../judge/index.js").Rules} rules */
function roleItem(cards, rules) {
  const item = blank("role");
  const { roleName, points } = score(cards, rules);
  find(".hand", item).append(...cards.map((card) => tile(card, rules.pack)));
  find(".name", item).textContent = roleName;
  find("b", item).textContent = String(points);
  return item;
}
