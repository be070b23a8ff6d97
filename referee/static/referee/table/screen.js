// @ts-check
// A referee's screen, whether a server or the phone alone keeps the game.
import { isOver, places, writeTable as writeRecord } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { attachEntry } from "./entry.js";
import { flyChips } from "./flying-chips.js";
import { afterPaint, blank, changes, drawLines, find, fitTexts, hide, part, say } from "./page.js";
import "./sheets.js";
import "../awake.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("./machine.js").Table} Table */
/**
 * @typedef {object} Keeper
 * @property {(draft: Pairs | null) => void} drafted
 * @property {(action: import("./machine.js").Action, pairs: Pairs) => void} entered
 * @property {() => Table} whole the table with all that was entered
 */

const DOUBLE_TAP_MS = 400;

/** Gives the function that draws the screen. @param {Keeper} keeper */
export function attachScreen(keeper) {
  const form = /** @type {HTMLFormElement} */ (find("#round"));
  const entry = attachEntry(form, keeper.drafted);
  const [moved, told] = [changes(), changes()];
  let recordedAt = -Infinity;

  /** @param {Event} event @param {string | undefined} action */
  function press(event, action) {
    if (!action) return;
    event.preventDefault();
    if (action === "undo" || action === "redo") {
      deafen(find(`#${action}`));
      return keeper.entered(action, []);
    }
    // The second half of a double tap finds a blank form, which is no slip to point out.
    if (event.timeStamp - recordedAt < DOUBLE_TAP_MS && !find(".outcome")) return;
    const pairs = entry.finished();
    if (!pairs) return;
    recordedAt = event.timeStamp;
    keeper.entered("round", pairs);
    if (form.matches(".ended")) deafen(form);
  }

  document.addEventListener("submit", (event) => press(event, event.target === form ? "round" : event.submitter?.dataset.action));
  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.matches("[data-save]")) download(keeper.whole());
    // Before a browser submits a form it reads all its fields, which a finger need not wait for.
    else if (event.detail) press(event, button?.id === "record" ? "round" : button?.dataset.action);
  });

  /** @param {Table} table @param {Pairs | null} draft @param {string} [warning] */
  return (table, draft, warning) => {
    const { game, news } = table;
    part("#undo").toggleAttribute("disabled", !table.done.length);
    hide("#redo", !table.undone.length);
    const anew = moved(game);
    if (anew) drawStanding(game);
    const [redrawn, fresh] = [entry.show(game, draft, warning), news && told(news)];
    if (news && fresh) drawNews(news);
    if (redrawn || fresh) fitTexts();
    if (anew) afterPaint(flyChips);
  };
}

/** A double tap must not undo twice, or land on what has just appeared. @param {HTMLElement} area */
export function deafen(area) {
  area.classList.add("deaf");
  setTimeout(() => area.classList.remove("deaf"), DOUBLE_TAP_MS);
}

/** @param {Table["game"]} game */
function drawStanding(game) {
  const over = isOver(game);
  part("#board").classList.toggle("over", over);
  part("#heading").textContent = over ? say("result") : say("round", { number: game.rounds + 1 });
  part(".places").replaceChildren(
    ...(over ? places(game) : []).map(({ name, place, chips, fate }) => {
      const row = blank("place");
      Object.assign(row.dataset, { player: name, chips });
      row.classList.toggle("first", place === 1);
      find(".place", row).textContent = String(place);
      find("bdi", row).textContent = name;
      write(find("small", row), fate);
      return row;
    }),
  );
}

/** @param {NonNullable<Table["news"]>} news */
function drawNews({ title, lines }) {
  write(part(".news h2"), title);
  drawLines(part(".news .lines"), lines);
  part("#announcer").textContent = [title, ...lines.map(({ text }) => text)].join(" ");
}

/** @param {Table} table */
function download(table) {
  const href = URL.createObjectURL(new Blob([writeRecord(table)], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv");
  Object.assign(document.createElement("a"), { href, download: `mambassa-${day}.json` }).click();
}
