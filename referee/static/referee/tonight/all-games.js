// @ts-check
// The totals over all evenings and the file of all games, in the pocket edition and on a server.
import { find } from "../../site/elements.js";
import { writeCollection } from "./collection.js";
import { tonight } from "./games.js";
import { rankRow, signed } from "./ranks.js";
import { standings } from "./standings.js";
import { counted } from "./words.js";

/** @typedef {import("./standings.js").EveningGame} EveningGame */

/**
 * Draws a row for each person, with their games, wins and points.
 * @param {EveningGame[][]} evenings Oldest first.
 */
export function drawTotals(evenings) {
  const rows = standings(...evenings).map(({ rank, name, points, wins, games }) => {
    const note = `${counted("games", games)} · ${counted("wins", wins)}`;
    const row = rankRow({ rank, name, note, score: signed(points) });
    Object.assign(row.dataset, { total: name, points, wins, games });
    return row;
  });
  find("#totals .ranks").replaceChildren(...rows);
}

/** @param {EveningGame[][]} evenings Oldest first. */
export function saveAllGames(evenings) {
  const file = new Blob([writeCollection(evenings)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `mambassa-games-${tonight()}.json`;
  link.click();
}
