// @ts-check
// Sends the unsent entries of tables other than the open one, and shows a notice of how many wait.
// Every referee's page loads it.
import { keep, recall, slugsWaiting } from "./keeping.js";
import { next, opened, unsent } from "./machine.js";
import { send } from "./requests.js";

const PAUSE_MS = 4000;
const notice = /** @type {HTMLAnchorElement} */ (document.getElementById("waiting"));
const { address = "", token = "", own, sending = "", stuck = "" } = notice.dataset;
/** The tables whose entries the server will not take without the referee. @type {Set<string>} */
const refused = new Set();
let timer = 0;
let busy = false;

/** @param {string} slug */
const pageOf = (slug) => address.replace(/\/table\/[^/]+/, `/table/${slug}`);

/** @param {string} slug */
async function flush(slug) {
  const state = recall(slug);
  if (!state.queue.length || refused.has(slug)) return;
  const { status = 0, server, saved } = (await send(pageOf(slug), token, state)) ?? {};
  if (server && saved) {
    const sent = state.queue.map(({ id }) => id);
    keep(slug, next(opened({ ...recall(slug), author: state.author }, server), { type: "saved", sent, saved, server }), true);
  } else if (status >= 400 && status < 500) refused.add(slug);
}

async function draw() {
  const slugs = (await slugsWaiting()).filter((slug) => slug !== own);
  const asking = slugs.find((slug) => refused.has(slug) || recall(slug).question);
  const count = slugs.reduce((sum, slug) => sum + unsent(recall(slug)), 0);
  notice.hidden = !slugs.length;
  if (slugs.length) Object.assign(notice, { href: pageOf(asking ?? slugs[0]), textContent: (asking ? stuck : sending).replace("{count}", String(count)) });
  return slugs;
}

async function work() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  for (const slug of await draw()) await flush(slug);
  busy = false;
  if ((await draw()).length) timer = setTimeout(work, PAUSE_MS);
}

for (const type of ["pageshow", "online", "storage"]) addEventListener(type, work);
work();
