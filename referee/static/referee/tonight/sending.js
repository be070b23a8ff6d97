// @ts-check
// Sends a result. Our sheet always opens, under the phone's share sheet where there is one:
// LINE may keep only the picture, and the text can then still be copied.
import { find } from "../../site/elements.js";
import { closeSheets, openSheet } from "../table/sheets.js";
import { openEveningLink } from "./link-sheets.js";
import { drawPicture } from "./picture.js";

const textBox = /** @type {HTMLTextAreaElement} */ (find("#result-text"));
/** @type {import("./standings.js").EveningGame[]} */
let eveningGames = [];

/**
 * @param {import("./ranks.js").Post} post
 * @param {import("./standings.js").EveningGame[]} games The evening's, for its link.
 */
export function sendResult({ text, picture }, games) {
  // Safari shares only straight after the tap, so toBlob is avoided.
  const address = drawPicture(picture).toDataURL("image/png");
  const name = `mambassa-${new Date().toLocaleDateString("sv")}.png`;
  find("#picture").setAttribute("src", address);
  Object.assign(find("#save-picture"), { href: address, download: name });
  textBox.value = text;
  eveningGames = games;
  find("#to-evening-link").hidden = !games.length;
  openSheet("sending");

  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], name, { type: "image/png" })];
  // If sharing is cancelled or fails, our sheet is there.
  if (navigator.canShare?.({ files })) navigator.share({ text, files }).catch(() => {});
}

find("#to-evening-link").addEventListener("click", () => openEveningLink(eveningGames));
// A reload reopens the sheet with nothing in it.
find("#sending").addEventListener("opened", () => textBox.value || closeSheets());
