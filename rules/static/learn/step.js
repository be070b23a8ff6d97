// @ts-check
// After each answer in a lesson, animates the cards and chips and scrolls to the server's reply.
import { glideFrom, snapshot } from "./motion.js";

/** On a short screen a long reply pushes the explanation up, and never the cards down. */
function showReply() {
  const coach = document.getElementById("coach");
  if (coach?.children.length) coach.scrollIntoView({ block: "start" });
  else scrollTo(0, 0);
}

function showPlaceInOutline() {
  const outline = document.getElementById("outline");
  const step = outline?.querySelector("[aria-current]");
  if (!outline || !step) return;
  // scrollIntoView would scroll the page as well.
  const below = step.getBoundingClientRect().top - outline.getBoundingClientRect().top;
  outline.scrollTop += below - outline.clientHeight / 2;
}

let before = snapshot();
document.addEventListener("htmx:beforeSwap", () => (before = snapshot()));
document.addEventListener("htmx:afterSwap", (event) => {
  if (/** @type {Element} */ (event.target).id !== "step") return;
  showReply();
  showPlaceInOutline();
  // Focus makes a screen reader say the reply and the next question.
  document.getElementById("coach")?.focus({ preventScroll: true });
  glideFrom(before);
});

document.addEventListener("click", (event) => {
  const menu = document.getElementById("lesson-menu");
  if (!menu?.contains(/** @type {Node} */ (event.target))) menu?.removeAttribute("open");
});

// After a choice of pack the step goes on where it was. Under another preset it starts afresh.
document.addEventListener("rulesreopening", (event) => {
  const under = new URLSearchParams(location.search).get("under");
  if (under) /** @type {CustomEvent<URL>} */ (event).detail.searchParams.set("under", under);
});

if (document.getElementById("coach")?.children.length) showReply();
showPlaceInOutline();
