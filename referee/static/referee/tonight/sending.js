// @ts-check
// Sending a result: the phone's own share sheet where there is one, and otherwise a sheet of ours.
import { closeSheets, openSheet } from "../table/sheets.js";
import { drawPicture } from "./picture.js";
import { partOf } from "./ranks.js";

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sending"));

/** @param {import("./ranks.js").Post} post */
export async function send({ text, picture }) {
  // Safari shares only straight after the tap, so toBlob is avoided.
  const address = drawPicture(picture).toDataURL("image/png");
  const name = `mambassa-${new Date().toLocaleDateString("sv")}.png`;
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], name, { type: "image/png" })];
  if (navigator.canShare?.({ files })) {
    const done = await navigator.share({ text, files }).then(() => true, (error) => error.name === "AbortError" || error.name === "InvalidStateError");
    if (done) return;
  }
  Object.assign(partOf(sheet, "#picture"), { src: address });
  Object.assign(partOf(sheet, "#save-picture"), { href: address, download: name });
  Object.assign(partOf(sheet, "#result-text"), { value: text });
  if (!sheet.open) openSheet("sending");
}

// A reload reopens the sheet, with nothing in it.
sheet.addEventListener("opened", () => /** @type {HTMLTextAreaElement} */ (partOf(sheet, "#result-text")).value || closeSheets());
