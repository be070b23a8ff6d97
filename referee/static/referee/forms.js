// @ts-check
// Keeps the forms around a table or meetup up to date after Back, a reload or an edit.
import "../site/site.js";
import "./name-editing.js";
import { draftOf } from "../site/drafts.js";

const { htmx } = /** @type {any} */ (window);

// Some fields are made by the server from the others, so a restored draft is sent to it whole.
for (const part of document.querySelectorAll("[data-shows]")) {
  const form = part.closest("form");
  const draft = form && !("bound" in form.dataset) && draftOf(form);
  if (!draft) continue;
  const values = new FormData();
  for (const [name, value] of draft.pairs) values.append(name, value);
  htmx.ajax("POST", part.getAttribute("hx-post"), { source: part, target: part, values, select: part.getAttribute("hx-select") });
}

// A page that previews the effect of a write is out of date after Back.
if (document.querySelector("form[data-reloads]:not([data-bound])")) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  addEventListener("pageshow", (event) => (event.persisted || arrival?.type === "back_forward") && location.reload());
}
