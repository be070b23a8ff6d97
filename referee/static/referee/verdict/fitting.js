// @ts-check
// Sizes the verdict's screen, so that who pays, the deciding hands and the reason fill it.
import { find } from "../../site/elements.js";

/** Limits for the text, in rem. Everything else on the screen is measured in it. */
const SIZES = { smallest: 0.68, comfortable: 0.9, largest: 5 };
const SEARCH_STEPS = 7;

const screen = find("#verdict-screen");
const first = find("#verdict-first");
const hands = find("#verdict-deciding");

/**
 * Takes the largest size that needs no scrolling. Where that is too small to read in comfort,
 * the hands stand two to a line. With text too large for either, the screen scrolls.
 */
export function fitScreen() {
  screen.classList.add("measuring");
  screen.style.setProperty("--header", `${find("header", screen).offsetHeight}px`);
  const single = largestSize(false);
  // Two hands stay one above the other, to be compared, whenever they can.
  const paired = single && hands.children.length < 3 ? 0 : largestSize(true);
  // A wide screen pairs them only if that clearly makes everything larger.
  const pairing = single < SIZES.comfortable ? paired > single : paired > single * 1.25;
  layOut(pairing, (pairing ? paired : single) || SIZES.smallest);
  screen.classList.remove("measuring");
}

/**
 * Returns the largest size that fits, or 0.
 * @param {boolean} paired
 */
function largestSize(paired) {
  if (!fits(paired, SIZES.smallest)) return 0;
  let [low, high] = [SIZES.smallest, SIZES.largest];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = Math.sqrt(low * high);
    if (fits(paired, middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** @param {boolean} paired @param {number} size */
function fits(paired, size) {
  layOut(paired, size);
  const tall = first.getBoundingClientRect().bottom + screen.scrollTop > screen.clientHeight;
  const parts = [...first.querySelectorAll("li, .worth, .said")];
  // A long name is cut at any size, so only short ones must be whole.
  const names = [...hands.querySelectorAll(".holder bdi")].filter(
    (name) => name.scrollWidth < 6 * parseFloat(getComputedStyle(name).fontSize),
  );
  return !tall && [...parts, ...names].every((part) => part.scrollWidth <= part.clientWidth);
}

/** @param {boolean} paired @param {number} size */
function layOut(paired, size) {
  hands.classList.toggle("compact", paired);
  first.style.setProperty("--size", `${size}rem`);
}
