// @ts-check
// Registers a server's service worker. Plain http has none; the site then needs its network.
import "./updates.js";

const workers = navigator.serviceWorker;
const address = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=service-worker]")).content;

async function askToKeep() {
  const { active } = await workers.ready;
  if (document.querySelector("[data-keep-offline]")) active?.postMessage(location.pathname);
}

workers?.register(address).then(askToKeep, () => {});
workers?.addEventListener("controllerchange", askToKeep);
