// A page that follows the server: it says whether it still does, and catches up when woken.
import { toast } from "../site/toast.js";
import "./flying-chips.js";

export const board = () => document.getElementById("board");
export const connection = { online: true, state: () => "saved", changed: showStatus };

export function setOnline(online) {
  if (online === connection.online) return;
  connection.online = online;
  connection.changed();
}

export function showStatus() {
  const status = document.getElementById("status");
  status.dataset.state = connection.online ? connection.state() : "offline";
  status.textContent = status.dataset[status.dataset.state];
}

// A wifi login page answers every request with a page of its own.
const foreign = (html) => html !== "" && !html.includes('id="board"');

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.elt.matches("[data-live]")) setOnline(detail.successful === true && !foreign(detail.xhr.response));
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { target, shouldSwap, serverResponse } = event.detail;
  if (target.id === "board" && shouldSwap && foreign(serverResponse)) event.preventDefault();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "board") return;
  showStatus();
  const news = target.querySelector("[data-announce]");
  if (news) document.getElementById("announcer").textContent = [...news.querySelectorAll("h2, li")].map((line) => line.textContent).join(" ");
});

// On plain http a page that is left cannot be opened again without the network.
document.addEventListener("click", (event) => {
  if (connection.online || !event.target.closest("a[href]:not([href^='#']), [form=aside]:not([data-queue])")) return;
  event.preventDefault();
  toast("offline");
});

function wake() {
  if (document.hidden) return;
  htmx.trigger(board(), "wake");
  navigator.wakeLock?.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("offline", () => setOnline(false));
