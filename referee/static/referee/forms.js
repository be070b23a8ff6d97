// @ts-check
// Keeps the forms around a table or meetup up to date after Back, a reload or an edit.
import "../site/site.js";
import "./name-editing.js";
import { draftOf } from "../site/drafts.js";
import { load } from "../site/storage.js";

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

/** @param {() => void} act */
function afterBack(act) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  addEventListener("pageshow", (event) => (event.persisted || arrival?.type === "back_forward") && act());
}

// A page that previews the effect of a write is out of date after Back.
if (document.querySelector("form[data-reloads]:not([data-bound])")) afterBack(() => location.reload());

const change = document.querySelector("form[data-table]");
if (change instanceof HTMLFormElement) {
  change.addEventListener("submit", () => catchUp(change));
  change.addEventListener("input", (event) => pickFree(change, event.target));
  afterBack(() => relabel(change));
}

/** Raise the form's revision to the last one that this phone has seen, so that it is no conflict.
 * @param {HTMLFormElement} form */
function catchUp(form) {
  const seen = load(`table:${form.dataset.table}`);
  // A form that the server sent back keeps its revision, as a restored backup may have lowered it.
  if (!seen || "bound" in form.dataset) return;
  form.revision.value = Math.max(form.revision.value, seen.base ?? 0, seen.known?.revision ?? 0);
}

/** Names and chips may have changed. Only the words are renewed, so that no tap is lost.
 * @param {HTMLFormElement} form */
async function relabel(form) {
  const page = await fetch(location.href).then((answer) => answer.text(), () => "");
  const choices = (/** @type {ParentNode} */ root) => [...root.querySelectorAll("input")].filter((input) => input.name === "player");
  const fresh = choices(new DOMParser().parseFromString(page, "text/html"));
  for (const choice of choices(form)) {
    const label = fresh.find(({ value }) => value === choice.value)?.nextElementSibling;
    if (label) choice.nextElementSibling?.replaceWith(label);
  }
}

/** A tap on someone free fills in the name, and typing another takes the tap back.
 * @param {HTMLFormElement} form @param {EventTarget | null} field */
function pickFree(form, field) {
  const name = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
  for (const free of form.querySelectorAll("input")) {
    if (free.name !== "free") continue;
    if (free === field) name.value = free.value;
    else if (field === name) free.checked = free.value === name.value;
  }
}
