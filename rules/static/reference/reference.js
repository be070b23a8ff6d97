// @ts-check
// Keeps the reader's place in the reference, and opens the question that the address names.
import { showFound } from "./ask.js";
import { carryPlace } from "./place.js";

const box = /** @type {HTMLElement} */ (document.getElementById("search"));
const word = /** @type {HTMLInputElement} */ (document.getElementById("word"));
const SEARCHED = "#find=";

function openNamedQuestion() {
  const named = document.getElementById(location.hash.slice(1));
  if (named instanceof HTMLDetailsElement) named.open = true;
}

/** The rule that the address names if it is still in view, or else whatever is at the top. */
function place() {
  const top = parseFloat(getComputedStyle(box).scrollMarginTop);
  const named = document.getElementById(location.hash.slice(1));
  const from = named?.getBoundingClientRect().top ?? -1;
  if (named?.closest(".chapters") && from >= 0 && from < innerHeight / 2) return named.id;
  const marks = [...document.querySelectorAll(".chapters [id]")];
  const passed = marks.filter((mark) => mark.getBoundingClientRect().top <= top + 60).at(-1);
  return passed?.id ?? (word.value ? SEARCHED + encodeURIComponent(word.value) : "");
}

// The keyboard would cover the results.
word.addEventListener("focus", () => box.scrollIntoView());
addEventListener("hashchange", openNamedQuestion);
addEventListener("pageshow", () => setTimeout(showFound));

if (location.hash.startsWith(SEARCHED)) word.value = new URLSearchParams(location.hash.slice(1)).get("find") ?? "";
openNamedQuestion();
carryPlace(place);
