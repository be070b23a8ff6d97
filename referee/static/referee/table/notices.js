// @ts-check
// The status in the title row, and the notices about sending.
import { latestNews } from "../../judge/index.js";
import { storyOf } from "./comparing.js";
import { unsent } from "./machine.js";
import { element, find, outdated, say, showIf } from "./page.js";
import { describe } from "./question.js";

/** What the other phone did. @param {import("./played.js").Played} game */
export function overtakenText({ log }) {
  const { title, lines } = latestNews(log);
  const text = lines.filter(({ kind }) => kind !== "deals").map((line) => line.text).join(" ");
  return `${say("changed")} ${say("labelled", { title, text })}`;
}

/** `lingering` entries have waited long enough to be worth pointing out.
 * @param {import("./outbox.js").Outbox} outbox @param {import("./played.js").Played} game @param {boolean} lingering */
export function drawNotices({ state, connection, fault, storing }, game, lingering) {
  const [count, gone, status] = [unsent(state), connection === "gone", find("#status")];
  const shutOut = storing && !state.server.referee && !gone;
  const failed = state.question || (count && (gone || shutOut || connection === "failing"));
  const name = failed ? "failed" : connection !== "online" ? "offline" : count ? "waiting" : "saved";
  const waiting = lingering && !failed ? say("unsent", { count }) : "";
  const word = name === "saved" && !state.server.referee ? status.dataset.watching : status.dataset[name];
  if (outdated(status, [name, word, waiting])) {
    status.dataset.state = name;
    status.textContent = (name === "waiting" && waiting) || [word, waiting].filter(Boolean).join(" · ");
  }
  showIf("#differs", state.differs);
  showIf("#behind", state.revision > state.server.revision && connection !== "online");
  showIf("#failing", connection === "failing" && count);
  showIf("#unjudged", lingering && game.skipped.length && !state.question);
  showIf("#asking", state.question && !shutOut && !gone);
  showIf("#shut-out", shutOut);
  showIf("#gone", gone);
  showIf("#unsent", lingering && connection !== "online");
  showIf("#held", count);
  if (outdated(find("#failing"), fault)) find("#failing span").textContent = fault;
  if (shutOut && outdated(find("#held"), state.queue)) {
    const held = storyOf(game).filter(({ key }) => typeof key === "string");
    find("#held ol").replaceChildren(...held.map((told) => element("li", describe(game, told))));
  }
}
