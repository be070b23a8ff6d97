// @ts-check
// A change of language, rules or pack loads another page. It should open at the same place.

/** @param {() => string} place the fragment that names where the reader is, or nothing */
export function carryPlace(place) {
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("#language");
    if (link instanceof HTMLAnchorElement) link.hash = place();
  }, true);
  document.addEventListener("rulesreopening", (event) => {
    /** @type {CustomEvent<URL>} */ (event).detail.hash = place();
  });
}
