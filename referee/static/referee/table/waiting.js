// @ts-check
// Sends the unsent entries of tables other than the open one, and shows a notice of how many wait.
// Every referee's page loads it, so it also starts the forgetting of what was deleted.
import { slugsKept } from "../../site/drafts.js";
import { forgetDeleted } from "../forgetting.js";
import { next, opened, unapplied, unsent } from "./machine.js";
import { loadState, needsConverting, saveState } from "./queue-store.js";
import { fetchState, send } from "./requests.js";

const RETRY_MS = 4000;
const notice = /** @type {HTMLAnchorElement} */ (document.getElementById("waiting"));
const {
  address = "",
  token = "",
  own,
  judge = "",
  converter = "",
  gone = "",
  ...words
} = notice.dataset;
/**
 * The tables whose entries the server will not take without the referee.
 * @type {Set<string>}
 */
const refused = new Set();
let timer = 0;
let busy = false;

/** @param {string} slug */
const pageOf = (slug) => address.replace(/\/table\/[^/]+/, `/table/${slug}`);

/**
 * Converts what an earlier release left. That needs the judge, which is loaded only for this.
 * @param {string} slug
 */
async function convert(slug) {
  const { status, server } = (await fetchState(pageOf(slug))) ?? {};
  if (status === 404) refused.add(slug);
  if (!server) return;
  await import(judge);
  /** @type {typeof import("./old-queues.js")} */
  const { convertOldState } = await import(converter);
  const stored = loadState(slug);
  if (needsConverting(stored)) saveState(slug, convertOldState(stored, server));
}

/** @param {string} slug */
async function flush(slug) {
  if (refused.has(slug)) return;
  // If the network fails here, the notice stays, and the table's own page converts the queue.
  if (needsConverting(loadState(slug))) await convert(slug).catch(() => refused.add(slug));
  const state = loadState(slug);
  if (!state.queue.length || needsConverting(state)) return;
  const { status = 0, server, saved } = (await send(pageOf(slug), token, state)) ?? {};
  if (server && saved) {
    const sent = state.queue.map(({ id }) => id);
    saveState(slug, next(opened(loadState(slug), server), { type: "saved", sent, saved, server }));
  } else if (status >= 400 && status < 500) refused.add(slug);
}

/** Draws the notice, and returns the tables that have unsent entries. */
async function draw() {
  const slugs = (await slugsKept()).filter((slug) => slug !== own);
  const waiting = slugs.filter((slug) => unsent(loadState(slug)));
  const stuck = waiting.find((slug) => refused.has(slug) || loadState(slug).question);
  const count = waiting.reduce((sum, slug) => sum + unsent(loadState(slug)), 0);
  const withUnapplied = slugs.find((slug) => unapplied(loadState(slug)).length);
  notice.hidden = !waiting.length && !withUnapplied;
  if (waiting.length) showNotice(stuck ?? waiting[0], stuck ? words.stuck : words.sending, count);
  else if (withUnapplied)
    showNotice(withUnapplied, words.unapplied, unapplied(loadState(withUnapplied)).length);
  return waiting;
}

/**
 * @param {string} slug
 * @param {string | undefined} text
 * @param {number} count
 */
function showNotice(slug, text = "", count) {
  notice.href = pageOf(slug);
  notice.textContent = text.replace("{count}", String(count));
}

async function work() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  for (const slug of await draw()) await flush(slug);
  busy = false;
  if ((await draw()).length) timer = setTimeout(work, RETRY_MS);
}

for (const type of ["pageshow", "online", "storage"]) addEventListener(type, work);
/** Resolves once the phone has sent what it can, and has forgotten what was deleted. */
export const forgotten = work()
  .then(() => forgetDeleted(gone, own, pageOf))
  .then(draw);
