// @ts-check
// Lists the tables that the service worker has kept, newest first, by their players.
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("kept-table"));

/**
 * Returns the names of those who began the game on a table's page.
 * @param {string} html
 * @returns {string[]}
 */
function playersOn(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const state = JSON.parse(page.getElementById("server-state")?.textContent ?? "null");
  const labels = new Map(Object.entries(state?.names ?? {}));
  return state?.record.players.map((/** @type {string} */ id) => labels.get(id) ?? id) ?? [];
}

async function list() {
  for (const name of (await caches.keys()).filter((one) => one.endsWith("-tables"))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const html = await (await cache.match(request, { ignoreVary: true }))?.text();
      const item = /** @type {Element} */ (template.content.cloneNode(true));
      item.querySelector("a")?.setAttribute("href", request.url);
      item.querySelector("small")?.append(playersOn(html ?? "").join(" · "));
      document.getElementById("kept")?.prepend(item);
    }
  }
}

if (isSecureContext) list();
