// Small comforts for the plain forms around a table or meetup.
import "../site/site.js";
import { draftOf } from "../site/drafts.js";

// Some fields exist only once the server has read the others, so it is shown the whole draft.
for (const part of document.querySelectorAll("[data-shows]")) {
  const form = part.closest("form");
  const draft = "bound" in form.dataset ? null : draftOf(form);
  if (!draft) continue;
  const values = new FormData();
  for (const [name, value] of draft.pairs) values.append(name, value);
  htmx.ajax("POST", part.getAttribute("hx-post"), { source: part, target: part, values, select: part.getAttribute("hx-select") });
}

// Choosing someone for a seat gives their old seat to the one who sat there.
const seats = [...document.querySelectorAll("[data-swaps]")];
for (const seat of seats) {
  seat.addEventListener("input", () => {
    const seated = seats.map((other) => other.value);
    const twin = seats.find((other) => other !== seat && other.value === seat.value);
    if (twin) twin.value = [...seat.options].find((option) => !seated.includes(option.value)).value;
  });
}
