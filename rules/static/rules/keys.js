// @ts-check
// Lets a key press the control that names it in aria-keyshortcuts, such as "1", "Q" or "Enter".
// keys.css shows each control's key where there is a mouse.

const PRESSED_BY_ENTER = "a[href], button, summary";
const TYPED_INTO = "textarea, select, input:not([type=checkbox], [type=radio])";

/**
 * Returns the visible control that has this key. An open modal dialog hides the rest of the page.
 * @param {string} key
 */
function controlFor(key) {
  const scope = document.querySelector("dialog:modal") ?? document;
  /** @type {NodeListOf<HTMLElement>} */
  const controls = scope.querySelectorAll(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  // The last one, since a dialog comes after the page that it belongs to.
  return [...controls].findLast((control) => control.getClientRects().length);
}

addEventListener("keydown", (event) => {
  const focused = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || focused.matches(TYPED_INTO)) return;
  const control = controlFor(event.key);
  if (!control) return;
  if (event.key === "Enter" && !event.repeat && focused.matches(PRESSED_BY_ENTER)) return;
  event.preventDefault();
  // A key that is held down must not answer the next question too.
  if (!event.repeat) control.click();
});
