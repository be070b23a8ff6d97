// The practice table: shows the others' turns one by one, and keeps the buttons in step with the picks.
import { offerPickedMove } from "./picks.js";
import { replay } from "./replay.js";

const sheet = document.getElementById("sheet");
const announcer = document.getElementById("announcer");

function announce(part) {
  const spoken = [...part.querySelectorAll("[data-announce]")].map((one) => one.cloneNode(true));
  for (const card of spoken.flatMap((one) => [...one.querySelectorAll("[role=img]")])) {
    card.replaceWith(` ${card.getAttribute("aria-label")} `);
  }
  announcer.textContent = spoken.map((one) => one.textContent).join(" ");
}

async function arrive(takeFocus) {
  const table = document.getElementById("table");
  offerPickedMove(table.querySelector("#move"));
  await replay(table, announce);
  if (!table.isConnected) return;
  announce(table);
  // On a screen too short for the whole table, the hand matters more than the heading.
  if (table.querySelector(".pick")) table.scrollIntoView({ block: "end" });
  if (takeFocus && !sheet.open) table.querySelector("[data-focus]").focus({ preventScroll: true });
}

document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === sheet) return sheet.showModal();
  sheet.close();
  arrive(document.activeElement.id !== "coach");
});

document.addEventListener("change", (event) => {
  if (event.target.form?.id === "move") offerPickedMove(event.target.form);
});

// Only the backdrop is the dialog itself: its contents fill the rest.
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

arrive(false);
