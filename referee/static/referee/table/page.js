// @ts-check
// Finding and filling the parts of the page. All words come from the page.
import { write } from "../../site/phrases.js";

/** @template {HTMLElement} [T=HTMLElement] @param {string} selector @param {ParentNode} within */
export const find = (selector, within = document) => /** @type {T} */ (within.querySelector(selector));

/** @type {Map<string, HTMLElement>} */
const fixtures = new Map();

/** A part that is there as long as the page is, and so is looked for once. @param {string} selector */
export const part = (selector) => fixtures.get(selector) ?? /** @type {HTMLElement} */ (fixtures.set(selector, find(selector)).get(selector));

/** @param {string} name @param {ParentNode} within */
export const inputs = (name, within = document) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(`input[name="${name}"]`)]);

/** @param {string} id */
export const dataIn = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** @type {Record<string, string>} */
const words = dataIn("words");

/** @param {string} word @param {Record<string, string | number>} facts */
export const say = (word, facts = {}) => words[word].replace(/%\((\w+)\)[sd]/g, (_, name) => String(facts[name]));

/** A copy of one of _blanks.html. @param {string} name */
export function blank(name) {
  const template = /** @type {HTMLTemplateElement} */ (part(`#blank-${name}`));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/** @param {string} tag @param {string} text @param {string} className */
export function element(tag, text, className = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  write(made, text);
  return made;
}

/** @param {HTMLElement} list @param {{kind: string, text: string}[]} lines */
export const drawLines = (list, lines) => list.replaceChildren(...lines.flatMap(({ kind, text }) => [element("li", text, kind), " "]));

/** WebKit resets a form just after Back has shown it, so what is shown is made the default too.
 * @param {HTMLInputElement} field @param {string | boolean} value */
export function fill(field, value) {
  if (typeof value === "string") set(field, { defaultValue: value, value });
  else set(field, { defaultChecked: value, checked: value });
}

/** Writing even the same value again would make a slow phone work out the page's styles anew.
 * @template {object} T @param {T} target @param {Partial<T>} values */
export function set(target, values) {
  for (const name in values) if (target[name] !== values[name]) target[name] = /** @type {T[typeof name]} */ (values[name]);
}

/** Gives a test of whether something is other than it was last time. Redrawing what has not changed
 * would take the focus away, and have a screen reader say it again. */
export function changes() {
  let text = "";
  /** @type {unknown} */
  let last;
  return (/** @type {unknown} */ value) => last !== (last = value) && text !== (text = JSON.stringify(value));
}

/** @param {string} selector @param {unknown} hidden */
export const hide = (selector, hidden) => part(selector).toggleAttribute("hidden", Boolean(hidden));

/** @type {Set<() => unknown>} */
const chores = new Set();
const painted = new MessageChannel();
painted.port1.onmessage = () => {
  for (const chore of [...chores]) if (chores.delete(chore)) chore();
};

/** What nobody is looking at is done once the tap has shown. A hidden page never paints. @param {() => unknown} chore */
export function afterPaint(chore) {
  if (document.hidden) return chore();
  if (!chores.size) requestAnimationFrame(() => painted.port2.postMessage(null));
  chores.add(chore);
}

/** A long text gets smaller type, so that the seats and keys stay where they are. On a page that
 * scrolls anyway, its box grows instead. */
export function fitTexts() {
  const [page, form] = [document.documentElement, part("#round")];
  const box = form.matches(".previewing, .by-cards") ? find(".told", part("#preview")) : part(".news > div");
  form.classList.toggle("crowded", false);
  if (!box) return;
  set(box.classList, { value: box.matches(".told") ? "told" : "" });
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  if (!overflows()) return;
  for (const step of page.scrollHeight > page.clientHeight ? ["grown"] : ["dense", "denser", "cut"]) if (overflows()) box.classList.add(step);
  form.classList.toggle("crowded", box.matches(".news > .cut"));
}
addEventListener("resize", fitTexts);
