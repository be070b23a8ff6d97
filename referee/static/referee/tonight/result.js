// @ts-check
// The result screen of both editions: the winner, the places, and the evening's standings.
import { chatSummary, listed, readRecord, results } from "../../judge/index.js";
import { book } from "../../judge/book.js";
import { dateText, eveningOf, partOf, rankRow, words } from "./ranks.js";
import { send } from "./sending.js";
import { counts, hasPlay } from "./standings.js";
import { jsonIn } from "./text.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {(log: Log) => {games: import("./standings.js").Played[], day: Date} | null} EveningFinder */

const screen = partOf(document, "#result");
/** @type {import("./ranks.js").Post} */
let post;

/** A server's page carries the evening's other games. At a meetup it has none. @type {EveningFinder} */
let findEvening = (log) => {
  /** @type {{games: {record: string | null, here: boolean}[] | null, day: string}} */
  const { games, day } = jsonIn("evening-facts");
  return games && { games: games.map(({ record, here }) => ({ log: record ? readRecord(record) : log, here })), day: new Date(day) };
};

/** @param {EveningFinder} finder */
export const findEveningWith = (finder) => (findEvening = finder);

/** The players of the next game, in their seats. @param {Log} log */
export const stillHere = ({ game }) =>
  game.seats.flatMap((seat) => game.players.filter(({ player, left }) => player === seat && !left).map(({ name }) => name));

/** The seats carry the players' marks while the game goes on. */
export const clearResult = () => partOf(screen, ".places").replaceChildren();

/** @param {Log} log of a game that is over */
export function drawResult(log) {
  const [played, places, found] = [hasPlay(log), results(log), findEvening(log)];
  const evening = found && eveningOf(found.games, found.day);
  const own = found?.games.find((game) => game.log === log);
  const first = places.filter(({ place }) => place === 1).map(({ name }) => name);
  partOf(screen, ".champion b").textContent = listed(first);
  partOf(screen, ".champion").classList.toggle("shared", first.length > 1);
  partOf(screen, ".places").replaceChildren(...places.map(({ name, place, chips, fate }) => {
    const row = rankRow(played ? { rank: place, name, note: fate } : { rank: "", name });
    Object.assign(row.dataset, { player: name, chips });
    return row;
  }));
  partOf(screen, "#tonight-places small").textContent = evening?.after ?? "";
  partOf(screen, "#tonight-places ol").replaceChildren(...(evening?.elements ?? []));
  const shown = { ".champion": played, "#send-result": played, "#no-result": !played, "#tonight-places": evening?.count, "#uncounted": played && own && !counts(own) };
  for (const [selector, wanted] of Object.entries(shown)) partOf(screen, selector).hidden = !wanted;
  screen.classList.toggle("too-few", stillHere(log).length < book.limits.least);

  const rows = places.map(({ place, name, fate }) => ({ rank: place, name, score: fate }));
  post = { text: chatSummary(log), picture: { brand: words.brand, title: words.result, date: dateText(found?.day ?? new Date()), rows } };
  // After one game, the standings would only repeat its places.
  if (evening && evening.count > 1) post = { text: `${post.text}\n\n${evening.post.text}`, picture: evening.post.picture };
}

partOf(screen, "#send-result").addEventListener("click", () => send(post));
