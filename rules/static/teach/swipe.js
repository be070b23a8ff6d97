// @ts-check
// Detects left and right swipes, for turning slides.

const LEAST_PX = 45;

/** Calls back when a finger is drawn across the element, more sideways than up or down.
 * @param {HTMLElement} element
 * @param {(direction: "left" | "right") => void} swiped */
export function onSwipe(element, swiped) {
  /** @type {Touch | null} */
  let start = null;

  element.addEventListener("touchstart", ({ touches }) => {
    // Two fingers zoom, and one finger then moves the zoomed page about.
    const zoomed = (visualViewport?.scale ?? 1) > 1.05;
    start = touches.length === 1 && !zoomed ? touches[0] : null;
  }, { passive: true });

  element.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const across = end.clientX - start.clientX;
    const down = end.clientY - start.clientY;
    start = null;
    if (Math.abs(across) > Math.max(LEAST_PX, Math.abs(down))) swiped(across < 0 ? "left" : "right");
  });
}
