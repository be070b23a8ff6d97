// @ts-check
// The practice table: shows the others' turns one by one, and keeps the buttons in step with the picks.
import "../rules/keys.js";
import { offerPickedMove } from "./picks.js";
import { listTurns, replay } from "./replay.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
// From this width, laptop.css puts the coach's answers beside the table.
const laptop = matchMedia("(min-width: 900px) and (min-height: 500px)");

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
  listTurns(Infinity);
  announce(table);
  // On a screen too short for the whole table, the hand and the review matter more than the heading.
  if (table.querySelector(".pick, #review")) table.scrollIntoView({ block: "end" });
  const first = /** @type {HTMLElement} */ (table.querySelector("[data-focus]"));
  if (takeFocus && !sheet.open) first.focus({ preventScroll: true });
}

/** Shows the coach's answer over the table, or beside it, where the game stays within reach. */
function openSheet() {
  if (!laptop.matches) return sheet.showModal();
  sheet.show();
  announce(sheet);
  // The focus goes back to the table, so that Enter still presses its main button.
  /** @type {HTMLElement} */ (document.querySelector("#move [data-focus]")).focus();
}

laptop.addEventListener("change", () => sheet.close());
// The browser does this only for a modal dialog.
addEventListener("keydown", (event) => event.key === "Escape" && sheet.close());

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
  if (event.target === sheet) return openSheet();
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
