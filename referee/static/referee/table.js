// The referee's screen: keeps the entry on the device, previews it, and records through the outbox.
import { fillForm, readForm } from "../site/drafts.js";
import { toast } from "../site/toast.js";
import { board, connection, setOnline, showStatus } from "./live.js";
import { Outbox } from "./outbox.js";
import { form, redrawHands } from "./round-form.js";
import { showOutbox } from "./waiting.js";

const BLANK = [["kind", "losers"]];
const DOUBLE_TAP_MS = 450;
const SLOW_MS = 700;

const preview = document.getElementById("preview");
const hints = document.getElementById("outbox").dataset;
const shownRevision = () => Number(board().dataset.revision);
const over = () => Boolean(board().querySelector(".places"));
let previewed = null;
let lastTap = { action: null, at: 0 };

const outbox = new Outbox(form, {
  changed: show,
  reached: setOnline,
  answered: (html) => htmx.swap(board(), html, { swapStyle: "outerHTML" }),
  slipped({ queue, stop }) {
    toast(stop.reasons[0]);
    decide(queue[0].action === "round" ? "edit" : "discard");
  },
});

connection.changed = show;
connection.state = () => {
  const { queue, stop } = outbox.state;
  return stop || outbox.failed ? "failed" : queue.length ? "waiting" : "saved";
};

function show() {
  const slow = performance.now() - lastTap.at > SLOW_MS;
  const byCards = form.elements.kind.value === "cards";
  showStatus();
  showOutbox(outbox.state, { online: connection.online, failed: outbox.failed, slow, byCards, over: over() });
  refreshPreview();
}

// A hand counts once it is complete, so that there is no request for each card.
function refreshPreview() {
  const { draft, queue, stop, base } = outbox.state;
  const wanted = draft && connection.online && !over() && (!queue.length || stop?.editing);
  const settled = draft?.filter(([name, value]) => !name.startsWith("hand:") || value.length >= 11);
  const question = wanted ? JSON.stringify([settled, base, shownRevision()]) : null;
  if (question === previewed) return;
  previewed = question;
  form.elements.revision.value = base;
  htmx.trigger(preview, wanted ? "refresh" : "htmx:abort");
  if (!wanted) preview.replaceChildren();
}

function restore() {
  fillForm(form, outbox.state.draft ?? BLANK);
  for (const remark of form.querySelectorAll("[data-hand] :is(.error, b)")) remark.textContent = "";
  redrawHands();
  previewed = previewed && "";
  show();
}

function keepDraft() {
  const pairs = readForm(form).filter(([, value]) => value);
  outbox.begin(shownRevision(), (state) => (state.draft = JSON.stringify(pairs) === JSON.stringify(BLANK) ? null : pairs));
}

function decide(decision) {
  outbox.decide(decision);
  restore();
}

/** What is still to be tapped. Whether the round is right is for the server to say. */
function unfinished(fields) {
  const kind = fields.get("kind");
  if (kind === "cards") return [...fields.keys()].some((name) => name.startsWith("hand:")) ? null : hints.cards;
  if (kind !== "losers" && !fields.has("declarer")) return hints.declarer;
  if (kind !== "mambassa" && !fields.has("loser")) return kind === "losers" ? hints.losers : hints.others;
  return null;
}

function enter(action) {
  const repeated = lastTap.action === action && performance.now() - lastTap.at < DOUBLE_TAP_MS;
  const pairs = action === "round" ? readForm(form).filter(([, value]) => value) : [];
  const missing = action === "round" && unfinished(new URLSearchParams(pairs));
  if (missing) return repeated || toast(missing);
  if (repeated && action !== "round") return;
  lastTap = { action, at: performance.now() };
  outbox.add(shownRevision(), action, pairs);
  restore();
  setTimeout(show, SLOW_MS + 50);
}

form.addEventListener("input", keepDraft);
document.addEventListener("submit", (event) => {
  const action = event.target === form ? "round" : event.submitter?.dataset.queue;
  if (!action) return;
  event.preventDefault();
  enter(action);
});
form.addEventListener("click", ({ target }) => {
  const decision = target.closest("[data-do]")?.dataset.do;
  if (decision === "by-loser") form.querySelector("[name=kind][value=losers]").click();
  else if (decision) decide(decision);
});

// Until the queue is through, a newer board could show a round that is also shown as waiting.
document.addEventListener("htmx:beforeRequest", (event) => {
  const { queue, stop } = outbox.state;
  if (event.target.id !== "board" || !queue.length || stop) return;
  event.preventDefault();
  // The tab that queued them may have been closed.
  outbox.send();
});
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "board" && restore());
// A preview that was lost on the way is asked for again at the next sign of life.
for (const lost of ["htmx:sendError", "htmx:timeout"]) {
  preview.addEventListener(lost, () => setOnline(false));
}
addEventListener("online", () => outbox.send());
addEventListener("storage", restore);
addEventListener("pageshow", ({ persisted }) => persisted && restore());

// A refusal is asked for afresh, in this page's language.
outbox.update((state) => (state.stop = state.stop?.editing ? state.stop : null));
restore();
outbox.send();
