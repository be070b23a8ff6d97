// @ts-check
// Reloads a page that Back restored with stale course progress, and moves the progress that
// version 1.0.0 kept in localStorage into the server's cookie.
import { load } from "../site/storage.js";

const { takeOver, token } = document.getElementById("progress")?.dataset ?? {};
const showsProgress = Boolean(document.querySelector("[data-count]"));

// The Back button can bring a page out of the browser's cache, with outdated progress.
addEventListener("pageshow", (event) => event.persisted && showsProgress && location.reload());

// Release 1.0.0 kept it in localStorage. With no connection, the next page tries again.
const stored = load("learn");
if (takeOver && token && stored) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: token, stored: JSON.stringify(stored) });
  const response = await fetch(takeOver, { method: "POST", body }).catch(() => null);
  if (response?.ok && showsProgress) location.reload();
}
