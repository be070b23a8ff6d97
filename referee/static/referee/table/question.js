// @ts-check
// The dialog in which the referee picks the entries to keep after a conflict or a refused sync.
import { editTitle, listed, nameOf, nextLine, person } from "../../judge/index.js";
import { newId } from "../../site/storage.js";
import { chosen, hasCards, linesOf, rewriting, storyOf } from "./comparing.js";
import { blank, element, find, outdated, say, showIf } from "./page.js";
import { played } from "./played.js";

/** @typedef {import("./comparing.js").Told} Told */
/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./played.js").Played} Played */

/** The table as it would be with this story. @param {State} state @param {Played} game @param {number} from @param {Told[]} story */
export const tableWith = ({ server, queue }, game, from, story) => played(server, [...queue, ...rewriting(game, from, story, server.revision, newId)]);

/** A few words for an entry of a game's story. @param {Played} game @param {Told} told */
export function describe({ log }, told) {
  const edit = log.done.find(({ number }) => number === told.number);
  if (edit && told.event?.type !== "round") return editTitle(log, edit);
  const names = (/** @type {string[]} */ players) => listed(players.map((player) => nameOf(log.game, player)));
  const [outcome, entered] = [edit?.new[0].outcome, told.event?.type === "round" ? told.event : undefined];
  const declarer = outcome?.declaration?.player ?? entered?.mambassa ?? entered?.quarantuna;
  const losers = outcome ? [...outcome.losers, ...outcome.spared] : (entered?.losers ?? []);
  const parts = [
    declarer && say("labelled", { title: say("declared"), text: names([declarer]) }),
    losers.length && outcome?.declaration?.role !== "mambassa" && say("labelled", { title: say("lost"), text: names(losers) }),
    hasCards(told) && say("byCards"),
  ];
  return parts.filter(Boolean).join(" · ") || say("unjudged");
}

/** @param {State} state @param {Played} game */
export function drawQuestion(state, game) {
  const [sheet, { question }] = [find("#question"), state];
  if (!question || !outdated(sheet, [question, state.server.stamp, state.queue.length])) return;
  const lines = linesOf(game, question);
  const own = tableWith(state, game, question.from, question.mine);
  const result = tableWith(state, game, question.from, chosen(lines));
  // Played again, this phone's entries have new keys, so each is found by what it says.
  const retold = storyOf(own).slice(question.from);
  const mineInWords = (/** @type {Told} */ told) => describe(own, { ...told, number: retold.find(({ sign }) => sign === told.sign)?.number });
  const focused = document.activeElement?.getAttribute("value");
  sheet.classList.toggle("one-sided", lines.every(({ theirs }) => !theirs));
  find("h2", sheet).textContent = say(question.reason ? "notRecorded" : "twoPhones");
  find(".about", sheet).replaceChildren(element("span", question.reason || say("tickWhatHappened")));
  showIf(".stories", lines.length, sheet);
  find("ol", sheet).replaceChildren(
    ...lines.map(({ id, mine, theirs, ticked }) => {
      const row = blank("story");
      row.classList.toggle("pair", Boolean(mine && theirs));
      Object.assign(find("input", row), { value: id, checked: ticked });
      if (mine) find(".mine", row).append(element("span", mineInWords(mine)));
      if (theirs) find(".theirs", row).append(element("span", describe(game, theirs)));
      find("small", row).textContent = mine && theirs ? say(ticked ? "keptTwice" : "keptOnce") : "";
      return row;
    }),
  );
  [...sheet.querySelectorAll("input")].find(({ value }) => value === focused)?.focus();
  const after = result.log.game;
  find("#resulting").replaceChildren(
    ...after.seats.map((player) => {
      const [row, { name, chips }] = [blank("holding"), person(after, player)];
      find("bdi", row).textContent = name;
      find("b", row).textContent = String(chips);
      return row;
    }),
  );
  const impossible = result.skipped.some(({ unreadable }) => !unreadable);
  find("#outlook").replaceChildren(element("span", impossible ? say("cannotAllBe") : `${say("roundsThen", { count: after.rounds })} · ${nextLine(after).text}`));
  find("#outlook").classList.toggle("error", impossible);
  find("#settle").toggleAttribute("disabled", impossible);
}

/** The event for confirming the ticks. @param {State} state @param {Played} game @returns {import("./machine.js").Event | undefined} */
export function answerTo({ question, server }, game) {
  if (!question) return undefined;
  const items = rewriting(game, question.from, chosen(linesOf(game, question)), server.revision, newId);
  return { type: "answered", items, question: { ...question, theirs: linesOf(game, question).flatMap(({ theirs }) => theirs ?? []).sort((one, other) => Number(one.number) - Number(other.number)) } };
}

/** The event that puts the server's story back, and asks again. @param {State} state @param {Played} game @returns {import("./machine.js").Event} */
export const reopening = ({ answered, server }, game) => ({
  type: "reopened",
  items: answered ? rewriting(game, answered.from, answered.theirs ?? [], server.revision, newId) : [],
});
