// @ts-check
// Places and standings as rows on the felt, and as a message with a picture.
import { write } from "../../site/phrases.js";
import { counts, standings } from "./standings.js";
import { fill, jsonIn } from "./text.js";

/** @typedef {import("./standings.js").Played} Played */
/** @typedef {{text: string, picture: import("./picture.js").Facts}} Post */

/** @type {Record<string, any>} */
export const words = jsonIn("evening-facts").words;

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @type {(forms: string[], count: number) => string} */
const plural = ([one, many], count) => (Math.abs(count) === 1 ? one : many);

/** @param {Date} day */
export const dateText = (day) => day.toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });

/** A copy of the page's template with this id. @param {string} id */
export const copyOf = (id) =>
  /** @type {HTMLElement} */ (/** @type {HTMLTemplateElement} */ (document.getElementById(id)).content.firstElementChild?.cloneNode(true));

/** @type {(within: ParentNode, selector: string) => HTMLElement} */
export const partOf = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {{rank: number | string, name: string, note?: string, score?: string}} facts */
export function rankRow({ rank, name, note = "", score = "" }) {
  const row = copyOf("blank-rank");
  row.classList.toggle("first", rank === 1);
  partOf(row, ".rank").textContent = String(rank);
  partOf(row, "bdi").textContent = name;
  write(partOf(row, "small"), note);
  partOf(row, "b").textContent = score;
  return row;
}

/** An evening's standings, in each form that is shown or sent. @param {Played[]} games @param {Date} day */
export function eveningOf(games, day) {
  const count = games.filter(counts).length;
  const after = fill(plural(words.after, count), { count });
  const rows = standings(games);
  const scored = rows.map(({ rank, name, points }) => ({ rank, name, score: fill(plural(words.points, points), { points: signed(points) }) }));
  const lines = scored.map(({ rank, name, score }) => fill(words.line, { place: rank, name, fate: score }));
  const date = `${dateText(day)} · ${after}`;
  return {
    count,
    after,
    elements: rows.map(({ rank, name, points, wins }) => {
      const row = rankRow({ rank, name, score: signed(points), note: wins ? fill(plural(words.wins, wins), { count: wins }) : "" });
      Object.assign(row.dataset, { standing: name, score: points });
      return row;
    }),
    /** @type {Post} */
    post: { text: [`${words.standings} · ${date}`, ...lines].join("\n"), picture: { brand: words.brand, title: words.standings, date, rows: scored } },
  };
}
