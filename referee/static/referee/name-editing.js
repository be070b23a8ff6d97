// @ts-check
// Editing a name in the preview of a pasted list (referee/_people.html).

/** @param {EventTarget | null} target @returns {target is HTMLInputElement} */
const isName = (target) => target instanceof HTMLInputElement && target.matches(".list-name input");

/** @param {string} type @param {(field: HTMLInputElement, event: Event) => void} handle */
function onName(type, handle) {
  // Captured, so that the draft is saved after the tick has been set.
  addEventListener(type, (event) => isName(event.target) && handle(event.target, event), true);
}

// Restoring a draft empties the fields that it does not know.
onName("focusin", (field) => (field.value ||= field.defaultValue));

onName("input", (field) => {
  field.previousElementSibling?.replaceChildren(field.value);
  // Someone whose name is being corrected is meant to play.
  const tick = field.closest(".list-tick")?.querySelector("input");
  if (tick) tick.checked = true;
});

onName("keydown", (field, event) => {
  const { key, isComposing, keyCode } = /** @type {KeyboardEvent} */ (event);
  // Safari reports the Enter that confirms Japanese input as key 229.
  if (key !== "Enter" || isComposing || keyCode === 229) return;
  event.preventDefault();
  field.blur();
});

// Redrawing the preview would lose what is being typed, so it waits until the field is left.
addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (isName(document.activeElement) && detail.target.contains(document.activeElement)) detail.shouldSwap = false;
});
onName("focusout", (field) => field.dispatchEvent(new Event("change", { bubbles: true })));
