// @ts-check
// Opens and closes the table's dialogs ("sheets") through browser history, for Back and reload.
// data-opens="ID" opens a sheet; with data-closes as well, it replaces the current one.
import { guardLastTap } from "../../site/double-tap.js";

/**
 * @typedef {object} View
 * @property {number} depth How many steps Back lead to the plain table.
 * @property {string} [sheet]
 * @property {import("./draft.js").Pairs} [fields] What is entered in the sheet.
 * @property {import("./correction.js").Correcting} [correcting]
 */

/** @type {() => View} */
const stored = () => history.state?.view ?? { depth: 0 };
/** @type {(() => void)[]} */
const listeners = [];
/** Going back takes a moment, and a step forward must wait for it. @type {View[] | null} */
let afterGoingBack = null;

let current = stored();

export const view = () => current;

/** @param {() => void} listener Draws what the view holds. */
export const onView = (listener) => listeners.push(listener);

/** @param {View} now */
function show(now) {
  current = now;
  // All the changes share one sheet.
  const wanted = document.getElementById(current.sheet?.replace(/^change-.*/, "changing") ?? "");
  for (const listener of listeners) listener();
  if (current !== now) return;
  for (const sheet of document.querySelectorAll("dialog.sheet[open]")) if (sheet !== wanted) /** @type {HTMLDialogElement} */ (sheet).close();
  if (!(wanted instanceof HTMLDialogElement) || wanted.open) return;
  wanted.showModal();
  wanted.dispatchEvent(new Event("opened"));
}

/** @param {Omit<View, "depth">} opened @param {boolean} [replacing] */
export function openView(opened, replacing = false) {
  const now = { ...opened, depth: current.depth + Number(!replacing || !current.depth) };
  if (afterGoingBack) afterGoingBack[now.depth > current.depth ? afterGoingBack.length : Math.max(afterGoingBack.length - 1, 0)] = now;
  else history[now.depth > current.depth ? "pushState" : "replaceState"]({ ...history.state, view: now }, "");
  show(now);
  guardLastTap();
}

/** @param {string} sheet */
export const openSheet = (sheet) => openView({ sheet });

/** Keeps something that was entered in the open view. @param {Partial<View>} changes */
export function amendView(changes) {
  current = { ...current, ...changes };
  try {
    if (!afterGoingBack) history.replaceState({ ...history.state, view: current }, "");
  } catch {
    // Safari limits how often this may be done. The next tap stores it.
  }
}

/** Back to the plain table. */
export function closeSheets() {
  if (!current.depth) return;
  if (!afterGoingBack) history.go(-current.depth);
  afterGoingBack = [];
  show({ depth: 0 });
  guardLastTap();
}

const goBack = () => (current.depth > 1 ? history.back() : closeSheets());

/** Shows what the history holds. The page calls it once it can draw. */
export const restoreView = () => show(stored());

addEventListener("popstate", () => {
  const waiting = afterGoingBack;
  afterGoingBack = null;
  for (const one of waiting ?? []) history.pushState({ ...history.state, view: one }, "");
  if (!waiting && JSON.stringify(current) !== JSON.stringify(stored())) restoreView();
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const [opener, closer] = [target.closest("[data-opens]"), target.closest("[data-closes]")];
  if (opener) {
    event.preventDefault();
    openView({ sheet: opener.getAttribute("data-opens") ?? "" }, Boolean(closer));
  } else if (closer?.matches("a[href]")) {
    // The link makes a step of its own, and Back from there must find no sheet.
    amendView({ sheet: undefined });
    show(current);
  } else if (closer || target.matches(".sheet")) {
    if (current.depth) goBack();
    else target.closest("dialog")?.close();
  }
});

// Escape and Android's Back close the dialog itself, and the history has to follow.
document.addEventListener("cancel", ({ target }) => target instanceof Element && target.matches("dialog.sheet") && current.sheet && goBack(), true);
