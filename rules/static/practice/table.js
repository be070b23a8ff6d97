// @ts-check
// The practice table: shows the others' turns one by one, and keeps the buttons in step with the picks.
import { offerPickedMove } from "./picks.js";
import { replay } from "./replay.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @param {Element} part */
function announce(part) {
  const spoken = [...part.querySelectorAll("[data-announce]")].map((one) => /** @type {Element} */ (one.cloneNode(true)));
  for (const card of spoken.flatMap((one) => [...one.querySelectorAll("[role=img]")])) {
    card.replaceWith(` ${card.getAttribute("aria-label")} `);
  }
  byId("announcer").textContent = spoken.map((one) => one.textContent).join(" ");
}

/** @param {boolean} takeFocus */
async function arrive(takeFocus) {
  const table = byId("table");
  offerPickedMove(byId("move"));
  await replay(table, announce);
  if (!table.isConnected) return;
  announce(table);
  // On a screen too short for the whole table, the hand and the review matter more than the heading.
  if (table.querySelector(".pick, #review")) table.scrollIntoView({ block: "end" });
  const first = /** @type {HTMLElement} */ (table.querySelector("[data-focus]"));
  if (takeFocus && !sheet.open) first.focus({ preventScroll: true });
}

// An answer about a turn that has been played meanwhile is of no use.
document.addEventListener("htmx:beforeSend", (event) => {
  const elt = document.querySelector("#move .asking");
  if (event.target === byId("move")) elt?.dispatchEvent(new CustomEvent("htmx:abort", { bubbles: true, detail: { elt } }));
});

// A full queue answers 503 with a sheet that says so, which htmx would not show by itself.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.target === sheet && detail.xhr.status === 503 && detail.xhr.getResponseHeader("HX-Retarget")) {
    Object.assign(detail, { shouldSwap: true, isError: false });
  }
});

document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === sheet) return sheet.showModal();
  if (event.target === byId("review")) {
    if (byId("move").hidden) return;
    announce(byId("review"));
    return byId("table").scrollIntoView({ block: "end" });
  }
  sheet.close();
  arrive(document.activeElement?.id !== "coach");
});

document.addEventListener("toggle", () => document.querySelector("#review [open]")?.scrollIntoView({ block: "nearest" }), true);

document.addEventListener("change", () => offerPickedMove(byId("move")));

// Only the backdrop is the dialog itself: its contents fill the rest.
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

arrive(false);
