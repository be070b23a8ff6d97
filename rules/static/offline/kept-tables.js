// @ts-check
// Lists the tables that the service worker has kept, newest first, by their players.
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("kept-table"));

async function list() {
  for (const name of (await caches.keys()).filter((one) => one.endsWith("-tables"))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const html = await (await cache.match(request, { ignoreVary: true }))?.text();
      const seats = new DOMParser().parseFromString(html ?? "", "text/html").querySelectorAll("[data-player]");
      const item = /** @type {Element} */ (template.content.cloneNode(true));
      item.querySelector("a")?.setAttribute("href", request.url);
      item.querySelector("small")?.append([...seats].map((seat) => seat.getAttribute("data-player")).join(" · "));
      document.getElementById("kept")?.prepend(item);
    }
  }
}

if (isSecureContext) list();
