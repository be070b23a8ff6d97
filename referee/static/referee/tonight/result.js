// @ts-check
// The result screen of both editions: the winner, the places, and the evening's standings.
import { book } from "../../judge/book.js";
import { same } from "../../judge/events.js";
import { chatSummary, listed, results } from "../../judge/index.js";
import { dataIn, find } from "../../site/elements.js";
import { openEveningLink } from "./link-sheets.js";
import { eveningStandings, rankRow } from "./ranks.js";
import { sendResult } from "./sending.js";
import { eveningOnServer } from "./server-evening.js";
import { givesPoints, hasPlay } from "./standings.js";
import { counted, dateText, words } from "./words.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("./standings.js").EveningGame} EveningGame */
/**
 * Returns the date of a game's evening, and the games that its standings add up, oldest first.
 * @typedef {(log: Log) => {evening: string, games: EveningGame[]}} EveningFinder
 */

const screen = find("#result");
/** @type {import("./ranks.js").Post} */
let post;
/** @type {EveningGame[]} */
let eveningGames = [];

/** The game whose result is on show. @type {Log | undefined} */
let shown;
let facts = dataIn("evening-facts");

/** @type {EveningFinder} */
let findEvening = (log) => eveningOnServer(facts, log);

/** @param {EveningFinder} finder */
export function findEveningWith(finder) {
  findEvening = finder;
}

/**
 * Returns the names of the next game's players, in their seats.
 * @param {Log} log
 */
export function stillHere({ game }) {
  const seated = game.seats.flatMap((seat) => game.players.filter(({ player }) => player === seat));
  return seated.filter(({ left }) => !left).map(({ name }) => name);
}

/** Removes the places, as the seats carry the players' marks while the game goes on. */
export function clearResult() {
  shown = undefined;
  find(".places", screen).replaceChildren();
}

/** Moves the focus to the result, from where one Tab reaches the next game. */
export const focusResult = () => find(".felt", screen).focus({ preventScroll: true });

/** @param {Log} log of a game that is over */
export function drawResult(log) {
  shown = log;
  draw(log);
  refreshEvening();
}

/** Asks a server for the evening's other games, which may have changed since the page was loaded. */
async function refreshEvening() {
  if (!shown || !facts.own || document.hidden) return;
  const before = facts.others;
  facts = await fetch("evening/")
    .then((response) => response.json())
    .catch(() => facts);
  if (shown && !same(facts.others, before)) draw(shown);
}

/** @param {Log} log */
function draw(log) {
  const { evening, games } = findEvening(log);
  const overall = eveningStandings(games, evening);
  const own = games.find((game) => game.log.id === log.id);
  drawPlaces(log);
  find("#tonight-places small").textContent = counted("games", overall.count);
  find("#tonight-places ol").replaceChildren(...overall.rows);
  find("#tonight-places").hidden = !overall.count;
  find("#points-rule").hidden = !overall.count;
  find("#uncounted").hidden = !hasPlay(log) || !own || givesPoints(own);
  find("#send-result").hidden = !hasPlay(log);
  screen.classList.toggle("too-few", stillHere(log).length < book.limits.least);
  eveningGames = games;
  post = gamePost(log, evening);
  // After one game, the standings would only repeat its places.
  if (overall.count > 1) post = { ...overall.post, text: `${post.text}\n\n${overall.post.text}` };
}

/** @param {Log} log */
function drawPlaces(log) {
  const places = results(log);
  const winners = places.filter(({ place }) => place === 1).map(({ name }) => name);
  const champion = find(".champion", screen);
  find("b", champion).textContent = listed(winners);
  champion.classList.toggle("shared", winners.length > 1);
  champion.hidden = !hasPlay(log);
  find("#no-result").hidden = hasPlay(log);
  const rows = places.map(({ name, place, chips, fate }) => {
    const row = rankRow(hasPlay(log) ? { rank: place, name, note: fate } : { rank: "", name });
    Object.assign(row.dataset, { player: name, chips });
    return row;
  });
  find(".places", screen).replaceChildren(...rows);
}

/**
 * @param {Log} log
 * @param {string} evening
 */
function gamePost(log, evening) {
  const rows = results(log).map(({ place, name, fate }) => ({ rank: place, name, score: fate }));
  const date = evening && dateText(evening);
  return {
    text: chatSummary(log),
    picture: { brand: words.brand, title: words.result, date, rows },
  };
}

document.addEventListener("visibilitychange", refreshEvening);
addEventListener("storage", ({ key }) => key?.includes(":server:") && refreshEvening());
find("#send-result").addEventListener("click", () => sendResult(post, eveningGames));
find("#keep-games")?.addEventListener("click", () => openEveningLink(eveningGames));
