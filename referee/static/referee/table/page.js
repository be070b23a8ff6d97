// @ts-check
// Finding and filling the parts of the table's page. All words come from the page.
import { fill } from "../../judge/book.js";
import { blank, dataIn, find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";

export { blank, dataIn, find };

/** @param {string} name @param {ParentNode} within */
export const inputs = (name, within = document) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(`input[name="${name}"]`)]);

/** @type {Record<string, string>} */
const words = dataIn("words");

/** @param {string} word @param {Record<string, string | number>} facts */
export const say = (word, facts = {}) => fill(words[word], facts);

/** Matches the players' names inside a sentence. */
let anyName = /($^)/;

/** @param {string[]} names These are kept from a browser's own translation, in whatever `element` writes. */
export function protectNames(names) {
  const patterns = [...names].sort((one, other) => other.length - one.length).map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  anyName = new RegExp(`((?<![A-Za-z0-9])(?:${patterns.join("|")})(?![A-Za-z0-9]))`);
}

/** @param {string} tag @param {string} text @param {string} className */
export function element(tag, text, className = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  text.split(anyName).forEach((piece, at) => {
    const span = document.createElement("span");
    write(span, piece);
    if (at % 2) span.translate = false;
    made.append(...(at % 2 ? [span] : span.childNodes));
  });
  return made;
}

/** @param {HTMLElement} list @param {{kind: string, text: string}[]} lines */
export const drawLines = (list, lines) => list.replaceChildren(...lines.flatMap(({ kind, text }) => [element("li", text, kind), " "]));

/** WebKit resets a form just after Back has shown it, so what is shown is made the default too.
 * @param {HTMLInputElement} field @param {string | boolean} value */
export function setField(field, value) {
  if (typeof value === "boolean") field.defaultChecked = field.checked = value;
  // Setting the same text again would move the caret.
  else if (field.value !== value || field.defaultValue !== value) field.defaultValue = field.value = value;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Whether a part must be drawn, because its facts have changed. Drawing the same thing again would
 * take the focus away, and have a screen reader repeat it. @param {Element} part @param {unknown} facts */
export function outdated(part, facts) {
  const [before, now] = [drawnFrom.get(part), JSON.stringify(facts)];
  drawnFrom.set(part, now);
  return before !== now;
}

/** Runs `work` after the next frame is painted, so it does not delay that frame. A hidden tab runs it only when shown. @param {() => unknown} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/** @param {string} selector @param {unknown} shown @param {ParentNode} within */
export const showIf = (selector, shown, within = document) => find(selector, within)?.toggleAttribute("hidden", !shown);
