// @ts-check
// The sheets that show a game or an evening as a link and a QR code.
import { find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { closeSheets, openSheet } from "../table/sheets.js";
import { writeCollection } from "./collection.js";
import { labelledRecord, pack } from "./link.js";
import { hasPlay } from "./standings.js";
import { words } from "./words.js";

const IDLE_MS = 5000;
const gameSheet = find("#game-link");
const eveningSheet = find("#evening-link");
const loadQr = () => import("../../site/vendor/lean-qr.js").catch(() => null);

/** @type {import("../../judge/index.js").Log} */
let linkedLog;
let collection = "";

/**
 * Sets the game that "This game as a link" shows.
 * @param {import("../../judge/index.js").Log} log
 */
export function setLinkedGame(log) {
  linkedLog = log;
}

/** @param {import("./standings.js").EveningGame[]} games Oldest first. */
export function openEveningLink(games) {
  const played = games.filter(({ log }) => hasPlay(log));
  collection = writeCollection([played.length ? played : games]);
  openSheet("evening-link");
}

/**
 * @param {HTMLElement} sheet
 * @param {"game" | "games"} kind
 * @param {string} text
 */
async function drawLink(sheet, kind, text) {
  const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", sheet));
  const field = /** @type {HTMLInputElement} */ (find("input", sheet));
  const status = find("[role=status]", sheet);
  canvas.hidden = true;
  field.value = "";
  // Without the query, LINE would keep the games in a browser of its own.
  const address = `${sheet.dataset.address}?openExternalBrowser=1#${kind}=${await pack(text)}`;
  field.value = new URL(address, location.href).href;
  const qr = await loadQr();
  if (!qr) return write(status, words.offline);
  try {
    qr.generate(field.value).toCanvas(canvas);
    canvas.hidden = false;
    write(status, "");
  } catch {
    write(status, words.noCode);
  }
}

gameSheet.addEventListener("opened", () => drawLink(gameSheet, "game", labelledRecord(linkedLog)));
// A reload reopens the sheet with nothing in it.
eveningSheet.addEventListener("opened", () =>
  collection ? drawLink(eveningSheet, "games", collection) : closeSheets(),
);

for (const sheet of [gameSheet, eveningSheet]) {
  const share = find(".share", sheet);
  share.hidden = !navigator.share;
  share.addEventListener("click", () => {
    const { value: url } = /** @type {HTMLInputElement} */ (find("input", sheet));
    // If sharing is cancelled or fails, Copy is beside it.
    navigator.share({ url }).catch(() => {});
  });
}

// The library is fetched while there is a network, as the code is most needed when there is none.
setTimeout(loadQr, IDLE_MS);
