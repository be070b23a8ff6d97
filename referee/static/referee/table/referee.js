// @ts-check
// The page of a table that this phone referees. It shows the server's table with all that waits.
import { isOver } from "../../judge/index.js";
import { newId } from "../../site/storage.js";
import { toast } from "../../site/toast.js";
import { fieldsOf } from "./entry.js";
import { ahead, judged, overtaken, phase } from "./machine.js";
import { drawNotices, overtakenText } from "./notices.js";
import { Outbox } from "./outbox.js";
import { afterPaint, changes, dataIn, find, hide, inputs, set } from "./page.js";
import { attachScreen } from "./screen.js";
import { markUnsent } from "./seats.js";

// On a good network an entry is saved before anyone would want to hear that it waits.
const LINGER_MS = 1000;

const [board, page] = [find("#board"), dataIn("known")];
const outbox = new Outbox(
  { slug: board.dataset.table ?? "", address: find("#round").dataset.address ?? "", token: inputs("csrfmiddlewaretoken")[0].value },
  page,
);
/** The server's table of that moment, with the entries of these ids. */
let replay = { ...ahead(outbox.state.known.table, []), at: outbox.state.known.at, ids: /** @type {string[]} */ ([]) };
let [patient, patience] = [false, 0];
const newsOfLine = changes();
/** A page that was opened on a past game stays on it. */
const follows = "follow" in board.dataset && (!page.next || outbox.state.queue.length > 0);
/** A link or button that was tapped while entries were on their way. @type {HTMLElement | null} */
let leavingBy = null;

const show = attachScreen({
  drafted: (draft) => outbox.update({ type: "drafted", draft }),
  entered(action, pairs) {
    patient = true;
    outbox.update({ type: "entered", item: { id: newId(), action, pairs } });
    afterPaint(send);
  },
  whole: () => replay.table,
});

function send() {
  clearTimeout(patience);
  patience = setTimeout(() => ((patient = false), draw()), LINGER_MS);
  outbox.work();
}

/** Only what is new is judged, so that the fortieth round offline is as quick as the first.
 * @param {import("./machine.js").State} state */
function catchUp({ known, queue }) {
  const longer = replay.at === known.at && replay.ids.every((id, place) => queue[place]?.id === id);
  const from = longer ? replay : { table: known.table, skipped: 0, ids: [] };
  const { table, skipped } = ahead(from.table, queue.slice(from.ids.length));
  replay = { table, skipped: from.skipped + skipped, at: known.at, ids: queue.map(({ id }) => id) };
}

function draw() {
  const { state, line } = outbox;
  const { known, queue, draft } = state;
  catchUp(state);
  const table = judged(state) ? known.table : replay.table;
  const lingering = queue.length > 0 && (line !== "online" || !patient);
  // Most taps change only the draft.
  const stirred = newsOfLine([known.at, known.referee, queue[0]?.id, queue.length, state.stop, state.differs, line, lingering]);
  if (stirred) {
    drawNotices(state, line, { lingering, skipped: replay.skipped });
    hide("#before-play", table.game.rounds > 0 || isOver(table.game));
    hide("#rematch", !known.mayRematch);
    set(board.dataset, { revision: String(known.revision) });
  }
  // While the referee decides about one round, the seats must not show the taps of the next.
  show(table, phase(state) === "stopped" ? null : draft, overtaken(state) ? overtakenText(state) : "");
  if (stirred) markUnsent(table.game, lingering ? known.table.game : table.game);
  if (known.next) Object.assign(find("#next-game"), { hidden: false, href: known.next });
  if (phase(state) === "settled" && follows && known.next) location.replace(known.next);
  if (leavingBy && (phase(state) !== "waiting" || line !== "online")) {
    const tapped = leavingBy;
    leavingBy = null;
    if (phase(state) === "settled" || line !== "online") tapped.click();
  }
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const decision = target.closest("[data-do]")?.getAttribute("data-do");
  if (decision) {
    outbox.update(decision === "note" ? { type: "noted" } : { type: "decided", decision });
    outbox.work();
  }
  const way = target.closest("a[href]:not([href^='#']), #rematch");
  if (!(way instanceof HTMLElement)) return;
  // On plain http a page that is left cannot be opened again without the network.
  if (outbox.line === "offline" && (way.id === "rematch" || !navigator.serviceWorker?.controller)) {
    event.preventDefault();
    toast("offline");
  } else if (outbox.line === "online" && phase(outbox.state) === "waiting") {
    // The history, or a rematch, must not get to the server before the round just recorded.
    event.preventDefault();
    leavingBy = way;
  }
});

function wake() {
  outbox.update();
  if (!document.hidden) outbox.work();
}

outbox.addEventListener("change", draw);
document.addEventListener("visibilitychange", wake);
for (const type of ["pageshow", "online", "offline"]) addEventListener(type, wake);
addEventListener("storage", () => outbox.update());
// On a slow network, a seat may have been tapped before this script came.
outbox.update({ type: "drafted", draft: outbox.state.draft ?? fieldsOf(find("#round")) });
