// @ts-check
// The site's one guard against double taps, loaded by every page.
// When a tap changes the screen, an invisible disc covers that spot for a moment, so that a second
// tap presses nothing there. A tap anywhere else works at once, and removes the disc.
// Links, submit buttons, page loads, closing dialogs and htmx swaps are guarded without being asked.
const KEY = "mambassa:tap";
const RADIUS_PX = 28;
const GUARD_MS = 500;
// A page that opens later than this was not opened by the tap.
const SLOWEST_LOAD_MS = 10_000;

/** @typedef {{ x: number, y: number, at: number }} Tap */

/** @type {Tap | null} */
let lastTap = null;
/** The `timeStamp` of the last tap's event. */
let tappedAt = 0;
let lifting = 0;

const disc = document.createElement("div");
disc.id = "tap-guard";
disc.style.cssText = `position: fixed; z-index: 99; width: ${2 * RADIUS_PX}px; aspect-ratio: 1;
  translate: -50% -50%; border-radius: 50%; touch-action: manipulation`;
// Focus stays where it is, and no word is selected.
disc.addEventListener("mousedown", (event) => event.preventDefault());
disc.addEventListener("click", (event) => event.stopPropagation());

/** @param {Tap} tap */
function cover({ x, y }) {
  Object.assign(disc.style, { left: `${x}px`, top: `${y}px` });
  // Everything outside an open dialog is inert.
  const parent = document.querySelector("dialog:modal") ?? document.documentElement;
  if (disc.parentNode !== parent) parent.append(disc);
  clearTimeout(lifting);
  lifting = setTimeout(() => disc.remove(), GUARD_MS);
}

/**
 * Call it after a tap has changed what is under the finger, or when the tap must not count twice.
 * It does nothing after a key press, or a second time for one tap.
 */
export function guardLastTap() {
  if (lastTap) cover(lastTap);
  lastTap = null;
}

/**
 * Stores a tap in sessionStorage for the next page, and returns the one stored before.
 * @param {Tap | null} tap
 * @returns {Tap | null}
 */
function passOn(tap) {
  try {
    const left = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.setItem(KEY, JSON.stringify(tap));
    return left;
  } catch {
    return null; // The browser forbids storage.
  }
}

function guardArrival() {
  const tap = passOn(null);
  if (tap && Date.now() - tap.at < SLOWEST_LOAD_MS) cover(tap);
}

addEventListener("click", (event) => {
  // A key press, a script, or a label passing its tap on to its input.
  if (!event.detail || event.target === disc) return;
  disc.remove();
  lastTap = { x: event.clientX, y: event.clientY, at: Date.now() };
  tappedAt = event.timeStamp;
  passOn(lastTap);
  const target = /** @type {Element} */ (event.target);
  if (target.closest("a[href], button:not([type=button])")) cover(lastTap);
}, true);

addEventListener("keydown", () => {
  if (lastTap) passOn(null);
  lastTap = null;
  disc.remove();
}, true);

// A poll or a preview was not asked for by a tap, and a tap made since the request is deliberate.
addEventListener("htmx:afterSwap", (event) => {
  const cause = /** @type {CustomEvent} */ (event).detail.requestConfig?.triggeringEvent;
  if (["click", "submit"].includes(cause?.type) && cause.timeStamp >= tappedAt) guardLastTap();
});
addEventListener("close", guardLastTap, true);
addEventListener("pageshow", (event) => event.persisted && guardArrival());
guardArrival();
