// @ts-check
// A server's page of all the games that this device referees.
import { dataIn, find } from "../../site/elements.js";
import { drawTotals, saveAllGames } from "./all-games.js";
import { byEvening, replayed } from "./games.js";

const evenings = byEvening(dataIn("all-games")).map(([, games]) => replayed(games));
drawTotals(evenings);
find("#save-all button").addEventListener("click", () => saveAllGames(evenings));
