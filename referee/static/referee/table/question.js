// @ts-check
// The dialog in which the referee picks the entries to keep after a conflict or a refused sync.
import { nextLine, person } from "../../judge/index.js";
import { newId } from "../../site/storage.js";
import { chosen, isPair, linesOf, rewriting } from "./comparing.js";
import { storyOf } from "./conflict.js";
import { describe } from "./entry-words.js";
import { blank, element, find, outdated, say, showIf } from "./page.js";
import { played } from "./played.js";

/** @typedef {import("./comparing.js").ChosenEntry} ChosenEntry */
/** @typedef {import("./conflict.js").Question} Question */
/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./played.js").Played} Played */

/** Counts the drawings, so that a preview that comes late is not shown with other ticks. */
let drawings = 0;

/**
 * Returns the queue that would give the table this story.
 * @param {State} state
 * @param {Played} game
 * @param {Question} question
 * @param {ChosenEntry[]} story
 */
function queueFor({ server, queue }, game, { from }, story) {
  return [...queue, ...rewriting(game, from, story, server.revision, newId)];
}

/**
 * Returns the game as this phone recorded it.
 * @param {State} state
 * @param {Played} game
 * @param {Question} question
 */
export function ownVersion(state, game, question) {
  return played(state.server, queueFor(state, game, question, question.mine));
}

/**
 * Draws the open question, if there is one.
 * @param {import("./outbox.js").Outbox} outbox
 * @param {Played} game
 */
export function drawQuestion(outbox, game) {
  const { state, connection } = outbox;
  const { question, server } = state;
  const sheet = find("#question");
  if (!outdated(sheet, [question, server.stamp, state.queue.length, connection]) || !question)
    return;
  const lines = linesOf(game, question);
  const own = ownVersion(state, game, question);
  const ownStory = storyOf(own).slice(question.from);
  const focused = document.activeElement?.getAttribute("value");
  sheet.classList.toggle("one-sided", !lines.some(({ theirs }) => theirs));
  find("h2", sheet).textContent = say(question.reason ? "notRecorded" : "twoPhones");
  find(".about", sheet).replaceChildren(
    element("span", question.reason || say("tickWhatHappened")),
  );
  showIf(".stories", lines.length, sheet);
  const items = lines.map((line) => {
    const { mine, theirs } = line;
    const number = ownStory[question.mine.findIndex(({ key }) => key === mine?.key)]?.number;
    const theirsText = theirs && describe(game.log, theirs.event, theirs.number);
    return listItem(line, mine && describe(own.log, mine.event, number), theirsText);
  });
  find("ol", sheet).replaceChildren(...items);
  [...sheet.querySelectorAll("input")].find(({ value }) => value === focused)?.focus();
  drawResult(outbox, queueFor(state, game, question, chosen(lines)));
}

/**
 * @param {import("./comparing.js").Line} line
 * @param {string} [mineText]
 * @param {string} [theirsText]
 */
function listItem(line, mineText, theirsText) {
  const item = blank("story");
  item.classList.toggle("pair", isPair(line) && !line.orphan);
  Object.assign(find("input", item), {
    value: line.id,
    checked: line.ticked,
    disabled: line.orphan,
  });
  if (mineText) find(".mine", item).append(element("span", mineText));
  if (theirsText) find(".theirs", item).append(element("span", theirsText));
  if (line.orphan) find("small", item).textContent = say("roundNotKept");
  else if (isPair(line))
    find("small", item).textContent = say(line.ticked ? "keptTwice" : "keptOnce");
  return item;
}

/**
 * Shows the chips that this queue would give. Only the server can place an organiser's acts among
 * the entries, or knows what a meetup would refuse, so its preview replaces the phone's own.
 * @param {import("./outbox.js").Outbox} outbox
 * @param {import("./machine.js").Item[]} queue
 */
async function drawResult(outbox, queue) {
  const drawing = ++drawings;
  const { log, skipped } = played(outbox.state.server, queue);
  drawChips(log.game, skipped.some(({ unreadable }) => !unreadable) ? say("cannotAllBe") : "");
  const result = find("#question .felt");
  result.ariaBusy = "true";
  const { server, saved, reason } = (await outbox.preview(queue)) ?? {};
  if (drawing !== drawings) return;
  result.ariaBusy = "false";
  if (server && saved) drawChips(played(server, []).log.game, "");
  else if (server && reason) drawChips(log.game, reason);
}

/**
 * @param {import("../../judge/index.js").Game} game
 * @param {string} objection Why the ticks cannot be used.
 */
function drawChips(game, objection) {
  const holdings = game.seats.map((player) => {
    const item = blank("holding");
    const { name, chips } = person(game, player);
    find("bdi", item).textContent = name;
    find("b", item).textContent = String(chips);
    return item;
  });
  find("#resulting").replaceChildren(...holdings);
  const outlook = `${say("roundsThen", { count: game.rounds })} · ${nextLine(game).text}`;
  find("#outlook").replaceChildren(element("span", objection || outlook));
  find("#outlook").classList.toggle("error", Boolean(objection));
  find("#settle").toggleAttribute("disabled", Boolean(objection));
}

/**
 * Returns the event for confirming the ticks.
 * @param {State} state
 * @param {Played} game
 * @returns {import("./machine.js").Event | undefined}
 */
export function answerTo({ question, server }, game) {
  if (!question) return undefined;
  const story = chosen(linesOf(game, question));
  const items = rewriting(game, question.from, story, server.revision, newId);
  const theirs = storyOf(game).slice(question.from);
  return { type: "answered", items, question: { ...question, theirs } };
}

/**
 * Returns the event that puts the server's story back, and asks again.
 * @param {State} state
 * @param {Played} game
 * @returns {import("./machine.js").Event | undefined}
 */
export function reopening({ answered, server }, game) {
  if (!answered) return undefined;
  const story = (answered.theirs ?? []).map((entry) => ({ ...entry, stored: true }));
  return { type: "reopened", items: rewriting(game, answered.from, story, server.revision, newId) };
}
