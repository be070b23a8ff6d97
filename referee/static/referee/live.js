// @ts-check
// For a page that polls the server: shows whether it is online, and polls at once when it is woken.
import { toast } from "../site/toast.js";
import "./awake.js";

// How long reloads are ignored once the page is being left. There is a limit because a download link stays on this page.
const LEAVING_MS = 15_000;

let online = true;
let leavingUntil = 0;

/** @param {boolean} now */
function showStatus(now) {
  online = now;
  // An ended meetup has no status.
  const status = document.getElementById("status");
  if (!status) return;
  status.dataset.state = online ? "saved" : "offline";
  status.textContent = status.dataset[status.dataset.state] ?? "";
}

/** A wifi login page answers every request with a page of its own. @param {string} html */
const foreign = (html) => html !== "" && !html.includes('id="board"');

document.addEventListener("htmx:afterRequest", (event) => {
  const { requestConfig, successful, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig.elt.matches("[data-live]")) showStatus(successful === true && !foreign(xhr.response));
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { target, shouldSwap, serverResponse } = /** @type {CustomEvent} */ (event).detail;
  if (target.id === "board" && shouldSwap && foreign(serverResponse)) event.preventDefault();
});

document.addEventListener("htmx:afterSwap", (event) => {
  const board = /** @type {Element} */ (event.target);
  const [news, announcer] = [board.querySelectorAll("[data-announce] :is(h2, li)"), document.getElementById("announcer")];
  if (board.id === "board" && announcer) announcer.textContent = [...news].map((line) => line.textContent).join(" ");
});

// A reload would cancel a link, a form or a reload that is on its way. A later poll asks for it again.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = /** @type {CustomEvent} */ (event).detail;
  if (!xhr.getResponseHeader("HX-Refresh")) return;
  if (Date.now() < leavingUntil) event.preventDefault();
  else leavingUntil = Date.now() + LEAVING_MS;
});

document.addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("a[href]:not([href^='#']), form button"))) return;
  if (online) {
    leavingUntil = Date.now() + LEAVING_MS;
    return;
  }
  // On plain http a page that is left cannot be opened again without the network.
  event.preventDefault();
  toast("offline");
});

function wake() {
  if (!document.hidden) document.getElementById("board")?.dispatchEvent(new Event("wake"));
}
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", () => {
  leavingUntil = 0;
  wake();
});
addEventListener("online", wake);
addEventListener("offline", () => showStatus(false));
