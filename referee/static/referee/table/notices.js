// @ts-check
// Telling the referee how the phone and the server stand.
import { isOver, listed } from "../../judge/index.js";
import { readDraft } from "./draft.js";
import { judged, phase, STALE } from "./machine.js";
import { changes, element, find, hide, part, say, set } from "./page.js";

/** @typedef {import("./machine.js").State} State */

const stopChanged = changes();

/** What the other phone did, as far as this one knows. @param {State} state */
export function overtakenText({ known }) {
  const { title, lines } = known.table.news ?? { title: "", lines: [] };
  const text = lines.filter(({ kind }) => kind !== "deals").map((line) => line.text).join(" ");
  return `${say("changed")} ${say("labelled", { title, text })}`;
}

/** `lingering` entries have waited long enough to be worth pointing out.
 * @param {State} state @param {import("./outbox.js").Line} line @param {{lingering: boolean, skipped: number}} queue */
export function drawNotices(state, line, { lingering, skipped }) {
  const { queue, stop, known } = state;
  const failed = stop || line === "gone" || !known.referee || (line === "failing" && queue.length);
  const status = part("#status");
  const name = failed ? "failed" : line !== "online" ? "offline" : queue.length ? "waiting" : "saved";
  const count = lingering ? say("unsent", { count: queue.length }) : "";
  set(status.dataset, { state: name });
  set(status, { textContent: (name === "waiting" && count) || [status.dataset[name], count].filter(Boolean).join(" · ") });

  hide("#differs", !state.differs);
  hide("#failing", line !== "failing" || !queue.length);
  hide("#unjudged", !lingering || !skipped || Boolean(stop) || isOver(known.table.game));
  hide("#shut-out", known.referee || Boolean(stop) || line === "gone");
  hide("#gone", line !== "gone");
  hide("#unsent", !lingering || line === "online");
  hide(".stopped", !stop || line === "gone");
  part("#round").classList.toggle("halted", phase(state) === "stopped" || line === "gone" || !known.referee);
  part("#round").classList.toggle("mending", phase(state) === "mending");
  part("#round").classList.toggle("noticing", Boolean(find(":scope > :not([hidden])", part("#outbox"))));
  if (stop && stopChanged([stop, queue[0].id, known.stamp])) drawStop(state, stop);
}

/** @param {State} state @param {import("./machine.js").Stop} stop */
function drawStop(state, stop) {
  const { queue, known } = state;
  const open = queue[0].action === "round" && !stop.editing && (known.closed || !isOver(known.table.game));
  const reasons = stop.reasons.length ? stop.reasons : [overtakenText(state)];
  find("[data-entry]").textContent = describe(queue[0], known.table.game);
  find("[data-reasons]").replaceChildren(...reasons.map((reason) => element("p", reason)));
  hide("[data-do=edit]", !open || !judged(state) || isOver(known.table.game));
  hide("[data-do=insist]", !open || stop.status !== STALE);
  find("[data-do=retry]").hidden = find(".stopped [data-save]").hidden = judged(state);
}

/** @param {import("./machine.js").Item} item @param {import("./round.js").Game} game */
function describe({ action, pairs }, game) {
  if (action !== "round") return say(action);
  const { kind, losers, declarer } = readDraft(pairs);
  if (kind === "cards") return say("cards");
  const name = (/** @type {string} */ player) => game.players.find((one) => one.player === player)?.name ?? player;
  const parts = [];
  if (kind !== "losers") parts.push(say("labelled", { title: say("declared"), text: name(declarer) }));
  if (kind !== "mambassa") parts.push(say("labelled", { title: say("lost"), text: listed(losers.map(name)) }));
  return parts.join(" / ");
}
