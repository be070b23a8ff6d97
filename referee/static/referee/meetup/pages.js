// @ts-check
// On a projector, a box marked data-pages shows what fits, and turns to the rest by itself.
// The attribute may hold a selector for its items; otherwise they are its children.
// With data-grows, its type is first made as large as fits, up to that many times the usual size.

const TURN_MS = 8000;
let turns = 0;

/**
 * @param {HTMLElement} box
 * @param {HTMLElement[]} items
 */
function paginate(box, items) {
  const top = items[0].getBoundingClientRect().top;
  const foot = parseFloat(getComputedStyle(box).paddingBottom);
  const room = box.getBoundingClientRect().bottom - top - foot + 1;
  /** @type {HTMLElement[][]} */
  const pages = [[]];
  let start = top;
  for (const item of items) {
    const place = item.getBoundingClientRect();
    if (place.bottom - start > room && place.top > start) {
      pages.push([]);
      start = place.top;
    }
    pages[pages.length - 1].push(item);
  }
  return pages;
}

/** @param {HTMLElement} box */
const fits = (box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;

/** The number of columns changes with the size, so each size is tried. @param {HTMLElement} box */
function grow(box) {
  for (let tenths = Number(box.dataset.grows) * 10; tenths >= 10; tenths -= 1) {
    box.style.setProperty("--scale", String(tenths / 10));
    // Larger type is no reason to break a name.
    box.classList.toggle("grown", tenths > 10);
    if (fits(box)) return;
  }
}

/** @param {HTMLElement} box */
function showPage(box) {
  const items = /** @type {HTMLElement[]} */ ([...box.querySelectorAll(box.dataset.pages || ":scope > *")]);
  for (const item of items) item.hidden = false;
  delete box.dataset.page;
  if (box.dataset.grows) grow(box);
  if (fits(box)) return;
  const pages = paginate(box, items);
  const page = turns % pages.length;
  for (const item of items) item.hidden = !pages[page].includes(item);
  if (pages.length > 1) box.dataset.page = `${page + 1} / ${pages.length}`;
}

function showPages() {
  for (const box of document.querySelectorAll("[data-pages]")) showPage(/** @type {HTMLElement} */ (box));
}

showPages();
addEventListener("resize", showPages);
// htmx would copy the size into a style attribute, which the content security policy forbids.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.shouldSwap) document.getElementById("tables")?.removeAttribute("style");
});
document.addEventListener("htmx:afterSwap", showPages);
document.addEventListener("htmx:afterSettle", showPages);
setInterval(() => {
  turns += 1;
  showPages();
}, TURN_MS);
