// @ts-check
// Describes an entry in a few words, for the question and the notices.
import { editTitle, listed, nameOf, plus, Refusal } from "../../judge/index.js";
import { attempt } from "../../judge/log.js";
import { say } from "./page.js";

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {import("../../judge/index.js").Round} Round */

/**
 * Describes an entry, which need not be in the log.
 * @param {Log} log
 * @param {import("../../judge/index.js").Entry} event
 * @param {number} [number] Its place in the log, if it has one.
 * @returns {string}
 */
export function describe(log, event, number) {
  const edit = log.done.find((one) => one.number === number);
  if (event.type === "round") return describeRound(log, event, edit?.new[0].outcome);
  if (event.type === "correct") {
    const title = edit ? editTitle(log, edit) : say(event.round ? "aCorrection" : "aRemoval");
    return event.round ? `${title} · ${describeRound(log, event.round)}` : title;
  }
  if (edit) return editTitle(log, edit);
  const tried = attempt(() => plus(log, event));
  if (!(tried instanceof Refusal)) return editTitle(tried, tried.done[tried.done.length - 1]);
  const title = say(event.type === "result" ? "result" : "aChange");
  return "player" in event
    ? say("labelled", { title, text: nameOf(log.game, event.player) })
    : title;
}

/**
 * @param {Log} log
 * @param {Round} round
 * @param {import("../../judge/index.js").Step["outcome"]} [outcome]
 */
function describeRound({ game }, round, outcome) {
  /** @type {(word: string, players: string[]) => string} */
  const labelled = (word, players) =>
    say("labelled", {
      title: say(word),
      text: listed(players.map((player) => nameOf(game, player))),
    });
  const declarer = outcome?.declaration?.player ?? round.mambassa ?? round.quarantuna;
  const losers = outcome ? [...outcome.losers, ...outcome.spared] : (round.losers ?? []);
  const parts = [];
  if (declarer) parts.push(labelled("declared", [declarer]));
  if (losers.length && outcome?.declaration?.role !== "mambassa")
    parts.push(labelled("lost", losers));
  if (round.hands) parts.push(say("byCards"));
  return parts.join(" · ") || say("unjudged");
}
