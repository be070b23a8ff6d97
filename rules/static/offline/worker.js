// @ts-check
// A server's service worker. It caches the reference, the checker and the tables that this phone
// referees, so that they open offline. The server puts SITE in front of it. It ignores writes and polls.

/** @typedef {{request: Request, data: string, source: MessagePort, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}} WorkerEvent */
/**
 * @typedef {object} Scope
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim(): Promise<void>}} clients
 */
/**
 * @typedef {object} Site
 * @property {string} release
 * @property {string} staticUrl
 * @property {string[]} files
 * @property {string[]} options
 * @property {string[]} choices The query of each preset and pack.
 * @property {Record<string, Record<string, string>>} languages The addresses of some pages in each.
 */

/** @type {Scope & {SITE: Site}} */
const worker = /** @type {any} */ (self);
const { SITE } = worker;
const PREFIX = "mambassa-";
const CACHE = PREFIX + SITE.release;
const TABLES = `${CACHE}-tables`;
const MOST_TABLES = 8;
const PATIENCE_MS = 3000;
const languages = Object.values(SITE.languages);
const files = [...SITE.files, ...languages.flatMap(({ book, search }) => [book, search])];
let posted = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A table's page asks to be kept, as its first visit may come before there is a worker.
worker.addEventListener("message", (event) => event.waitUntil(kept(event.data).then((copy) => (copy ? undefined : fetchTable(event.data)))));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  if (request.method !== "GET") posted ||= request.mode === "navigate";
  else if (files.includes(url.pathname)) event.respondWith(kept(url.pathname).then((file) => file ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(page(event, url).catch(() => offline(url)));
});

async function install() {
  const pages = languages.flatMap(({ reference, checker, offline }) => [
    checker,
    offline,
    ...SITE.choices.map((choice) => `${reference}?${choice}`),
  ]);
  // Without cookies, or fetching these would change the device's language.
  const requests = [...files, ...pages].map((url) => new Request(url, { credentials: "omit" }));
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  for (const name of (await oldCaches()).filter((one) => one.endsWith("-tables"))) {
    for (const { url } of await (await caches.open(name)).keys()) await fetchTable(url);
  }
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !name.startsWith(CACHE));
}

/**
 * Storage that fails must not take the site down with it.
 * @param {string} url
 */
async function kept(url) {
  const from = (/** @type {string} */ cacheName) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return (await from(CACHE)) ?? from(TABLES);
}

/**
 * The server's page, or the kept copy when the server is away, broken or slow.
 * @param {WorkerEvent} event
 * @param {URL} url
 */
async function page(event, url) {
  const is = (/** @type {string} */ kind) => languages.some((pages) => pages[kind] === url.pathname);
  const later = (/** @type {Promise<unknown>} */ work) => event.waitUntil(work.catch(() => {}));
  const fresh = fetch(event.request);
  const spare = fresh.then((response) => response.clone());
  later(spare);
  // The form that was just sent may have deleted a table.
  if (posted || is("referee")) later(dropDeletedTables());
  posted = false;

  const copy = await kept(is("reference") ? addressOfRules(url) : url.pathname);
  if (is("reference")) later(spare.then(keepRules));
  else if (copy && !is("checker") && !is("offline")) later(spare.then((response) => keepTable(url.pathname, response)));
  if (!copy) return fresh;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const answer = fresh.then((response) => (response.status < 500 ? response : copy), () => copy);
  return Promise.race([answer, patience]);
}

/** @param {Response} response */
async function keepRules(response) {
  const address = response.headers.get("Content-Location");
  // A page of a newer release needs files that this cache does not have.
  if (!address || !(await response.clone().text()).includes(SITE.staticUrl)) return;
  const cache = await caches.open(CACHE);
  await cache.put(address, response);
}

/**
 * The cache key of the reference under these rules. An address that names none gets the default
 * copy, which setting.js then reopens under the phone's setting.
 * @param {URL} url
 */
function addressOfRules(url) {
  const usual = new URLSearchParams(SITE.choices[0]);
  const query = new URLSearchParams();
  for (const name of ["rules", "pack"]) query.set(name, url.searchParams.get(name) || usual.get(name) || "");
  for (const name of SITE.options) {
    const value = url.searchParams.get(name);
    if (value) query.set(name, value);
  }
  return `${url.pathname}?${query}`;
}

/** @param {string} address */
async function fetchTable(address) {
  await keepTable(address, await fetch(address));
}

/**
 * A table is kept for as long as it exists and this phone referees it.
 * @param {string} address
 * @param {Response} response
 */
async function keepTable(address, response) {
  const cache = await caches.open(TABLES);
  const drop = (/** @type {RequestInfo} */ request) => cache.delete(request, { ignoreVary: true });
  const html = await response.clone().text();
  const watched = response.ok && html.includes(SITE.staticUrl) && !html.includes("data-keep-offline");
  if (response.status === 404 || watched) await drop(address);
  else if (response.ok && html.includes(SITE.release)) await cache.put(address, response);
  await Promise.all((await cache.keys()).slice(0, -MOST_TABLES).map(drop));
}

async function dropDeletedTables() {
  const cache = await caches.open(TABLES);
  for (const request of await cache.keys()) {
    const { status } = await fetch(request.url, { method: "HEAD", credentials: "omit" });
    if (status === 404) await cache.delete(request, { ignoreVary: true });
  }
}

/** @param {URL} url */
async function offline(url) {
  const pages = SITE.languages[url.pathname.split("/")[1]] ?? SITE.languages[navigator.language.slice(0, 2)];
  const { checker, offline: notice } = pages ?? languages[0];
  // A verdict's link names no language, and the server is not there to choose one.
  if (url.pathname === checker.replace(/^\/\w+/, "")) return Response.redirect(checker + url.search);
  return (await kept(notice)) ?? Response.error();
}
