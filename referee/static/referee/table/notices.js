// @ts-check
// The status in the title row, and the notices about sending.
import { latestNews } from "../../judge/index.js";
import { storyOf } from "./conflict.js";
import { describe } from "./entry-words.js";
import { unapplied, unsent } from "./machine.js";
import { element, find, outdated, say, showIf } from "./page.js";
import { played } from "./played.js";

/** @typedef {import("./outbox.js").Outbox} Outbox */
/** @typedef {import("./played.js").Played} Played */

/**
 * Says what the other phone did while this one was entering a round.
 * @param {Played} game
 */
export function overtakenText({ log }) {
  const { title, lines } = latestNews(log);
  const texts = lines.filter(({ kind }) => kind !== "deals").map(({ text }) => text);
  return `${say("changed")} ${say("labelled", { title, text: texts.join(" ") })}`;
}

/**
 * Shows the status, and each notice that applies.
 * @param {Outbox} outbox
 * @param {Played} game
 * @param {boolean} lingering Entries have waited long enough to be worth pointing out.
 */
export function drawNotices(outbox, game, lingering) {
  const { state, connection, fault } = outbox;
  const count = unsent(state);
  const deleted = connection === "deleted";
  const shutOut = outbox.storing && !state.server.referee && !deleted;
  const blocked = shutOut || ["deleted", "unknown", "failing"].includes(connection);
  drawStatus(outbox, Boolean(state.question || (count && blocked)), lingering);
  showIf("#differs", state.differs);
  showIf("#behind", state.revision > state.server.revision && connection !== "online");
  showIf("#failing", connection === "failing" && count);
  showIf("#unjudged", lingering && game.skipped.length && !state.question);
  showIf("#asking", state.question && !shutOut && !deleted);
  showIf("#shut-out", shutOut);
  showIf("#gone", deleted);
  showIf("#unknown", connection === "unknown");
  showIf("#unsent", lingering && connection !== "online");
  showIf("#held", count);
  showIf("#discard", count);
  if (outdated(find("#failing"), fault)) find("#failing span").textContent = fault;
  if (shutOut) drawHeld(state);
  drawUnapplied(state, game);
  drawOrganisersNotices(outbox.latest.notices ?? []);
}

/**
 * @param {Outbox} outbox
 * @param {boolean} failed
 * @param {boolean} lingering
 */
function drawStatus({ state, connection }, failed, lingering) {
  const status = find("#status");
  const count = unsent(state);
  let name = count ? "waiting" : "saved";
  if (connection !== "online") name = "offline";
  if (failed) name = "failed";
  const word = status.dataset[name === "saved" && !state.server.referee ? "watching" : name];
  const waiting = lingering && !failed ? say("unsent", { count }) : "";
  if (!outdated(status, [name, word, waiting])) return;
  status.dataset.state = name;
  status.textContent =
    (name === "waiting" && waiting) || [word, waiting].filter(Boolean).join(" · ");
}

/**
 * Lists the entries that a phone without the referee's link cannot send.
 * @param {import("./machine.js").State} state
 */
function drawHeld({ server, queue, question }) {
  if (!outdated(find("#held"), [queue, question])) return;
  const own = played(server, queue);
  const entries = question?.mine.map((entry) => ({ ...entry, number: undefined })) ?? storyOf(own);
  const held = entries.filter(({ key }) => typeof key === "string");
  const texts = held.map(({ event, number }) => describe(own.log, event, number));
  const undos = queue.filter(
    ({ event, target }) => event?.type === "undo" && typeof target === "number",
  );
  const items = [...undos.map(() => say("anUndo")), ...texts].map((text) => element("li", text));
  find("#held ol").replaceChildren(...items);
}

/**
 * @param {import("./machine.js").State} state
 * @param {Played} game
 */
function drawUnapplied(state, { log }) {
  const entries = unapplied(state);
  showIf("#unapplied", entries.length);
  if (!outdated(find("#unapplied"), entries)) return;
  const items = entries.map(({ event, reason }) =>
    element("li", say(reason, { entry: describe(log, event) })),
  );
  find("#unapplied ul").replaceChildren(...items);
}

/** @param {{text: string, url: string}[]} notices */
function drawOrganisersNotices(notices) {
  const box = find("#organiser-notices");
  if (!outdated(box, notices)) return;
  box.hidden = !notices.length;
  const lines = notices.map(({ text, url }) => {
    const line = element("p", url ? "" : text);
    if (url) line.append(Object.assign(element("a", text), { href: url }));
    return line;
  });
  find("div", box).replaceChildren(...lines);
  find("button", box).onclick = () => (box.hidden = true);
}
