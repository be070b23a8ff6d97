// @ts-check
// Shows the pocket edition's game in progress on its home page.
import { load } from "../../site/storage.js";
import { running } from "./kept.js";

const row = /** @type {HTMLElement} */ (document.getElementById("in-progress"));
const badge = /** @type {HTMLElement} */ (row.querySelector(".badge"));

function draw() {
  const game = running();
  // Version 1.1.0's game is moved only when the referee's page is opened.
  row.hidden = !game && !load("pocket game")?.record;
  row.querySelector("bdi")?.replaceChildren(game?.names.join(", ") ?? "");
  Object.assign(badge, { hidden: !game, textContent: badge.dataset.round?.replace("#", String((game?.rounds ?? 0) + 1)) });
}

addEventListener("pageshow", draw);
draw();
