// @ts-check
// Asks the pocket edition's service worker to cache whatever it lacks, and shows the result:
// <html data-saved="ja en"> lists the cached languages, but only while the page's own is one of them.
import "../offline/updates.js";
import { save } from "../site/storage.js";

const workers = navigator.serviceWorker;
const root = document.documentElement;
const address = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=service-worker]")).content;
let retryMs = 2000;
let retry = 0;

// For doorway.js, as no server remembers the language. An address with a query that was opened
// from outside the site, such as a verdict's, is in its sender's language.
if (!location.search || document.referrer.startsWith(location.origin)) save("language", root.lang);

// An iPhone's home-screen app has the wake lock's API before iOS 18.4, but it does nothing.
const [, major, minor] = navigator.userAgent.match(/iPhone OS (\d+)_(\d+)/) ?? [];
const tooOld = Number(major) * 100 + Number(minor) < 1804;
if (tooOld && "standalone" in navigator && navigator.standalone) {
  document.getElementById("screen-sleeps")?.removeAttribute("hidden");
}

async function ask() {
  clearTimeout(retry);
  if (!document.hidden) (await workers.ready).active?.postMessage(root.lang);
}

/** @param {MessageEvent<import("./worker.js").Report>} event */
function show({ data: { saved, failed } }) {
  const here = saved.includes(root.lang);
  if (here) root.dataset.saved = saved.join(" ");
  else delete root.dataset.saved;
  document.getElementById("ready")?.toggleAttribute("hidden", !here);
  document.getElementById("not-ready")?.toggleAttribute("hidden", here);
  if (!failed) return;
  clearTimeout(retry);
  retry = setTimeout(ask, (retryMs *= 2));
}

function register() {
  workers.register(address).catch(() => setTimeout(register, (retryMs *= 2)));
}

if (workers) {
  workers.onmessage = show;
  workers.addEventListener("controllerchange", ask);
  // Another site on this origin may have emptied the cache while the page was out of sight.
  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  // Both come after the page's own files, so that the rest never competes with them.
  addEventListener("pageshow", ask);
  addEventListener("load", register);
}
