// @ts-check
// A server's page of all the games that this device referees.
import { dataIn, find } from "../../site/elements.js";
import { drawTotals, saveAllGames } from "./all-games.js";
import { byEvening, replayed } from "./games.js";

// A server offers the players of all these games as regulars, and so will a phone that opens the file.
const all = dataIn("all-games").map((/** @type {{origin: string}} */ game) =>
  game.origin === "link" ? { ...game, origin: "file" } : game,
);
const evenings = byEvening(all).map(([, games]) => replayed(games));
drawTotals(evenings);
find("#save-all button").addEventListener("click", () => saveAllGames(evenings));
