// @ts-check
// The pocket edition's referee. The game is kept as its record, which any later edition can read.
import { chosen } from "../../pocket/choice.js";
import { nextLine, places, readTable as readRecord, Refusal, rulesQuery, rulesText, startTable, writeTable as writeRecord } from "../../judge/index.js";
import { load, save } from "../../site/storage.js";
import { applied } from "./machine.js";
import { changes, dataIn, find } from "./page.js";
import { attachScreen, deafen } from "./screen.js";
import { attachSetup, complain, drawSetup } from "./setup.js";

/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("./machine.js").Table} Table */
/**
 * `earlier` is the game that this one replaced. `setup` is the form for a new game, while it is open.
 * @typedef {{record?: string, earlier?: string, draft?: Pairs | null, setup?: Pairs | null}} Kept
 */

const KEY = "pocket game";
const opening = dataIn("opening");
const rulesChanged = changes();
/** @type {Table} */
let table;
/** The record that `table` was read from. @type {string | undefined} */
let read;

const kept = () => /** @type {Kept} */ (load(KEY) ?? {});

/** @param {Kept} change */
function keep(change) {
  save(KEY, { ...kept(), ...change });
  draw();
}

/** @param {Table} now @param {Kept} more */
function keepTable(now, more) {
  [table, read] = [now, writeRecord(now)];
  keep({ record: read, ...more });
}

/** @param {Table} started */
function begin(started) {
  keepTable(started, { earlier: kept().record, draft: null, setup: null });
  deafen(find("#round"));
}

const show = attachScreen({
  drafted: (draft) => keep({ draft }),
  entered: (action, pairs) => keepTable(applied(table, { action, pairs }), action === "round" ? { draft: null } : {}),
  whole: () => table,
});
attachSetup((setup) => keep({ setup }), begin);

function draw() {
  const { record, earlier, draft, setup } = kept();
  const fault = record === read ? "" : open(record);
  const playing = Boolean(record) && !fault;
  find("#round").hidden = !playing || Boolean(setup);
  find("#start").hidden = !find("#round").hidden;
  find("#replacing").hidden = !playing;
  find("#earlier").hidden = !earlier;
  if (find("#round").hidden) {
    drawSetup(setup ?? [...new URLSearchParams(location.search), ...chosen()]);
    if (!setup) complain(fault);
    return;
  }
  const { rules } = table.game;
  const stake = { kind: "stake", text: opening.stakes[`${rules.chips} ${rules.ante}`] };
  show({ ...table, news: table.news ?? { title: opening.title, lines: [stake, nextLine(table.game)] } }, draft ?? null);
  if (rulesChanged(rules)) drawRules(rules);
}

/** Gives what is wrong with the record, if anything is. @param {string | undefined} record */
function open(record) {
  try {
    if (record) [table, read] = [readRecord(record), record];
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** @param {Table["game"]["rules"]} rules */
function drawRules(rules) {
  Object.assign(find("#table-rules"), { textContent: rulesText(rules), search: String(rulesQuery(rules)) });
  for (const part of document.querySelectorAll("[data-when]")) {
    const wanted = [...new URLSearchParams(part.getAttribute("data-when") ?? "")];
    part.toggleAttribute("hidden", !wanted.every(([name, value]) => String(rules[name]) === value));
  }
}

document.addEventListener("click", (event) => {
  const tapped = (/** @type {string} */ selector) => /** @type {Element} */ (event.target).closest(selector);
  if (tapped("#resume")) keep({ setup: null });
  else if (tapped("#earlier")) keep({ record: kept().earlier, earlier: kept().record, draft: null });
  else if (tapped("[data-new]")) keep({ setup: [["names", table.game.seats.join("\n")], ...rulesQuery(table.game.rules)] });
  // As at any table, the winner is offered the deal.
  else if (tapped("#rematch")) begin(startTable(table.game.seats, places(table.game)[0].player, table.game.rules));
});
for (const type of ["storage", "pageshow"]) addEventListener(type, draw);
draw();
