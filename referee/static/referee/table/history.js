// @ts-check
// Draws the table's history sheet from the blanks in _history.html.
import { same } from "../../judge/events.js";
import { historyItems, isOver, listed, nameOf, nextLine, roundsToMend } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { handsOf, recordedRows } from "../showdown/rows.js";
import { drawShowdown } from "../showdown/showdown.js";
import { reasonButton, showdownOf } from "./outcome.js";
import { blank, drawLines, element, find, outdated, say, showIf } from "./page.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("../../judge/index.js").HistoryItem} Item */

/** @param {Log | null} log Null while the sheet is closed. @param {boolean} mayCorrect */
export function drawHistory(log, mayCorrect) {
  const sheet = find("#history");
  const list = find(".history", sheet);
  if (!outdated(sheet, log && [log.entries, log.game.players, mayCorrect])) return;
  if (!log) return list.replaceChildren();

  const items = historyItems(log);
  showIf("#ending", isOver(log.game));
  find("#ending span").replaceChildren(element("span", nextLine(log.game).text));
  showIf("#ending button", mayCorrect);
  drawMisfits(log, mayCorrect);
  showIf(".empty", !items.length, sheet);
  list.replaceChildren(...items.reverse().map((item) => itemElement(item, log, mayCorrect)));
}

/** Draws the notice about rounds that a correction has made impossible.
 * @param {Log} log @param {boolean} mayCorrect */
function drawMisfits(log, mayCorrect) {
  const misfits = roundsToMend(log);
  showIf("#to-mend", misfits.length);
  showIf("#to-mend button", mayCorrect);
  if (!misfits.length) return;
  const rounds = listed(misfits.map(({ round }) => String(round)));
  write(find("#to-mend p"), say("misfits", { rounds }));
  write(find("#to-mend button span"), say("correcting", { round: misfits[0].round }));
  find("#to-mend button").dataset.corrects = String(misfits[0].number);
}

/** @param {Item} item @param {Log} log @param {boolean} mayCorrect */
function itemElement(item, log, mayCorrect) {
  const row = blank("history");
  const button = find(".heading button", row);
  row.classList.toggle("undone", item.undone);
  if (item.number) row.id = `entry-${item.number}`;
  write(find("h2 > span", row), item.title);
  if (item.dealer)
    find("h2 small", row).append(element("span", say("dealt", { name: item.dealer })));
  button.dataset.corrects = String(item.number);
  find(".visually-hidden", button).textContent = item.title;
  if (!item.number || !mayCorrect) button.remove();
  if (!item.earlier.length) find(".badge", row).remove();
  if (!item.title) find(".heading", row).remove();

  const step = log.steps.find(
    ({ number, event }) => number === item.number && same(event, item.round),
  );
  row.append(versionElement(item, log, step));
  item.earlier.forEach((version, at) => {
    const earlier = element("div", "", "stack tight earlier");
    earlier.append(
      element("h3", say(at ? "earlier" : "firstEntered")),
      versionElement(version, log),
    );
    row.append(earlier);
  });
  return row;
}

/**
 * @param {Pick<Item, "lines" | "round">} version
 * @param {Log} log
 * @param {import("../../judge/index.js").Step} [step] Only the version in force has one, and so has chips.
 */
function versionElement({ lines, round }, { game }, step) {
  const box = blank("version");
  const hands = handsOf(round);
  drawLines(find(".lines", box), lines);
  if (!hands.size) return box;

  const bare = [...hands].map(([player, cards]) => ({ player, name: nameOf(game, player), cards }));
  const played = step?.outcome && recordedRows(step, game).filter(({ cards }) => cards);
  // Who dealt next is said by the next round's heading.
  const rows = played ? played.map((row) => ({ ...row, deals: undefined })) : bare;
  const list = document.createElement("ol");
  drawShowdown(list, rows, game.rules);
  box.prepend(list);
  const showdown = step?.outcome && showdownOf(game, hands, step.outcome.declaration);
  if (showdown) box.append(reasonButton(showdown));
  return box;
}
