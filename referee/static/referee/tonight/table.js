// @ts-check
// Adds the result screen, the game's link and QR code, the clock and round timing to a table page.
import { isOver, rulesQuery } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { outdated } from "../table/page.js";
import { labelledRecord, pack } from "./link.js";
import { noteRound } from "./pace.js";
import { partOf, words } from "./ranks.js";
import { clearResult, drawResult, stillHere } from "./result.js";

export { setTimeLeft } from "./clock.js";

/** @typedef {import("../../judge/index.js").Log} Log */

const IDLE_MS = 5000;
const sheet = partOf(document, "#game-link");
const loadQr = () => import("../vendor/lean-qr.js").catch(() => null);

/** @type {Log} */
let shown;
let lastRoundAt = 0;

/** Call it whenever the screen is drawn. @param {Log} log */
export function noteGame(log) {
  if (log === shown) return;
  if (log.entries.length === shown?.entries.length + 1 && log.entries.at(-1)?.type === "round") {
    if (log.game.rounds > 1) noteRound((Date.now() - lastRoundAt) / 1000);
    lastRoundAt = Date.now();
  }
  shown = log;
  if (isOver(log.game)) drawResult(log);
  else clearResult();
  document.body.classList.toggle("game-over", isOver(log.game));
  const fields = new URLSearchParams([["names", stillHere(log).join(", ")], ["chips", log.game.rules.chips], ...rulesQuery(log.game.rules)]);
  const hash = `#new&${fields}`;
  for (const link of document.querySelectorAll("a[data-new]")) if (outdated(link, hash)) Object.assign(link, { hash });
}

async function drawLink() {
  const canvas = /** @type {HTMLCanvasElement} */ (partOf(sheet, "canvas"));
  const field = /** @type {HTMLInputElement} */ (partOf(sheet, "input"));
  const say = (/** @type {string} */ text) => write(partOf(sheet, "p"), text);
  [canvas.hidden, field.value] = [true, ""];
  // Without the query, LINE would keep the game in a browser of its own.
  field.value = new URL(`${sheet.dataset.address}?openExternalBrowser=1#game=${await pack(labelledRecord(shown))}`, location.href).href;
  const qr = await loadQr();
  if (!qr) return say(words.offline);
  try {
    qr.generate(field.value).toCanvas(canvas);
    canvas.hidden = false;
    say(words.scan);
  } catch {
    say(words.noCode);
  }
}

sheet.addEventListener("opened", drawLink);
// It is fetched while there is a network, as the code is most needed when there is none.
setTimeout(loadQr, IDLE_MS);
