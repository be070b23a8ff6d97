// @ts-check
// The pocket edition's service worker: it caches the edition's files and answers from the cache.
// `publish` puts EDITION in front of it. A new edition takes over without reloading any page.

/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {string} staticFolder
 * @property {Record<string, string>} files Each file's integrity hash, or "" for a page.
 * @property {string[]} languages
 */
/** @typedef {{saved: string[], failed: boolean}} Report The languages that are wholly cached. */

/** @type {import("../offline/worker.js").Scope & {registration: ServiceWorkerRegistration, EDITION: Edition}} */
const worker = /** @type {any} */ (self);
const { EDITION } = worker;
const ROOT = worker.registration.scope;
// Other editions may live under other paths of the same host.
const PREFIX = `mambassa ${ROOT} `;
const CACHE = PREFIX + EDITION.name;
const DOWNLOADS_AT_ONCE = 4;
const TIMEOUT_MS = 60_000;
/** Pages take turns, so that no file is fetched twice. */
let queue = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(saveFor(event.source, event.data)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const url = new URL(request.url);
  // A page that is still open from the last edition gets today's pictures.
  const path = (url.origin + url.pathname).slice(ROOT.length).replace(/^static\/\w+\//, EDITION.staticFolder);
  const name = path.replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(EDITION.files, name)) event.respondWith(cached(name).then((file) => file ?? fetch(request)));
  else if (`${path}/index.html` in EDITION.files) {
    url.pathname += "/";
    event.respondWith(Promise.resolve(Response.redirect(url)));
  }
});

/** The first edition starts empty, and pages ask for their language. A later one must be whole. */
async function install() {
  if (worker.registration.active) {
    for (const language of EDITION.languages) await cacheLanguage(language);
    if ((await savedLanguages()).length < EDITION.languages.length) throw new Error("The upload is not whole.");
  }
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Fills the cache, beginning with the page's language, and reports to the page at each stage.
 * @param {{postMessage(report: Report): void}} page
 * @param {string} own
 */
async function saveFor(page, own) {
  const report = async (/** @type {boolean} */ finished) => {
    const saved = await savedLanguages();
    page.postMessage({ saved, failed: finished && saved.length < EDITION.languages.length });
    return saved;
  };
  if ((await report(false)).length === EDITION.languages.length) return;
  for (const language of new Set([own, ...EDITION.languages])) {
    await (queue = queue.then(() => cacheLanguage(language)));
    await report(false);
  }
  await report(true);
}

async function savedLanguages() {
  const lacking = await Promise.all(EDITION.languages.map(missing));
  return EDITION.languages.filter((_, at) => !lacking[at].length);
}

/**
 * The files that a language needs and the cache lacks.
 * @param {string} language
 */
async function missing(language) {
  const requests = await caches.open(CACHE).then((cache) => cache.keys()).catch(() => []);
  const held = new Set(requests.map(({ url }) => url));
  // A verdict can be shown in both languages, so each needs the other's judge.
  const foreign = (/** @type {string} */ name) =>
    EDITION.languages.some((other) => other !== language && name.startsWith(`${other}/`) && !name.includes("/judge/"));
  return Object.keys(EDITION.files).filter((name) => !foreign(name) && !held.has(ROOT + name));
}

/**
 * A file that fails is left out, and the next call tries it again.
 * @param {string} language
 */
async function cacheLanguage(language) {
  const waiting = (await missing(language)).values();
  const downloadInTurn = async () => {
    for (const name of waiting) await download(name).catch(() => {});
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
}

/**
 * Stores a file only if it is the right one: a host may answer with an old file, or with its home page.
 * @param {string} name
 */
async function download(name) {
  const integrity = EDITION.files[name];
  // The query gets past the host's cache.
  const address = `${ROOT}${name.replace(/index\.html$/, "")}?edition=${EDITION.name}`;
  const response = await fetch(address, { integrity, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const body = await response.blob();
  // Some hosts add a script to every page, so a page has a stamp in place of a hash.
  if (!response.ok || !(integrity || (await body.text()).includes(`${EDITION.name}:${name}`))) return;
  // A new response, because a page cannot be opened from one that a host redirected.
  const file = new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  await (await caches.open(CACHE)).put(ROOT + name, file);
}

/**
 * If storage fails, the network answers instead.
 * @param {string} name
 */
function cached(name) {
  return caches.match(ROOT + name, { cacheName: CACHE }).catch(() => undefined);
}
