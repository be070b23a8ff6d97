// @ts-check
// Draws places and standings as rows on the felt, and writes them as a message with a picture.
import { fill } from "../../judge/book.js";
import { blank, find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { givesPoints, standings } from "./standings.js";
import { counted, dateText, words } from "./words.js";

/** @typedef {import("./standings.js").EveningGame} EveningGame */
/** @typedef {{text: string, picture: import("./picture.js").Facts}} Post */

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @param {{rank: number | string, name: string, note?: string, score?: string}} facts */
export function rankRow({ rank, name, note = "", score = "" }) {
  const row = blank("rank");
  row.classList.toggle("first", rank === 1);
  find(".rank", row).textContent = String(rank);
  find("bdi", row).textContent = name;
  write(find("small", row), note);
  find("b", row).textContent = score;
  return row;
}

/**
 * Returns an evening's standings in each form that is shown or sent.
 * @param {EveningGame[]} games Oldest first.
 * @param {string} evening
 */
export function eveningStandings(games, evening) {
  const count = games.filter(givesPoints).length;
  const people = standings(games);
  const rows = people.map(({ rank, name, points, wins }) => {
    const note = wins ? counted("wins", wins) : "";
    const row = rankRow({ rank, name, note, score: signed(points) });
    Object.assign(row.dataset, { standing: name, score: points });
    return row;
  });
  const scored = people.map(({ rank, name, points }) => {
    return { rank, name, score: counted("points", points, { points: signed(points) }) };
  });
  const lines = scored.map(({ rank, name, score }) => {
    return fill(words.line, { place: rank, name, fate: score });
  });
  const date = `${dateText(evening)} · ${counted("games", count)}`;
  const { brand, standings: title, pointsRule: note } = words;
  /** @type {Post} */
  const post = {
    text: [`${title} · ${date}`, ...lines, note].join("\n"),
    picture: { brand, title, date, note, rows: scored },
  };
  return { count, rows, post };
}
