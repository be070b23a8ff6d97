// @ts-check
// Shows the pocket edition's game in progress on its home page.
import { load } from "../../site/storage.js";
import { running } from "./kept.js";

const row = /** @type {HTMLElement} */ (document.getElementById("in-progress"));

function draw() {
  const game = running();
  // Version 1.1.0's game is moved only when the referee's page is opened.
  row.hidden = !game && !load("pocket game")?.record;
  row.querySelector("bdi")?.replaceChildren(game?.names.join(", ") ?? "");
  row.querySelector(".badge")?.toggleAttribute("hidden", !game);
  row.querySelector(".badge")?.replaceChildren(game?.state ?? "");
}

addEventListener("pageshow", draw);
draw();
