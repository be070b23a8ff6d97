// @ts-check
// Shows the pocket edition's game in progress on its home page.
import { find } from "../../site/elements.js";
import { load } from "../../site/storage.js";
import { gameWithId, runningGame } from "./game-store.js";

const row = find("#in-progress");
const badge = find(".badge", row);

function draw() {
  // What versions 1.2.0 and 1.1.0 stored is converted only when the referee's page is opened.
  const game = runningGame() ?? gameWithId(load("pocket running"));
  row.hidden = (!game || game.over) && !load("pocket game")?.record;
  find("bdi", row).textContent = game?.names.join(", ") ?? "";
  badge.hidden = !game;
  badge.textContent = badge.dataset.round?.replace("#", String((game?.rounds ?? 0) + 1)) ?? "";
}

addEventListener("pageshow", draw);
draw();
