// @ts-check
// The search box of reference/_ask.html. It fetches its index once the page has loaded, and
// needs no network after that.
import { write } from "../site/phrases.js";
import { searcher } from "./search.js";

const RETRY_MS = 4000;
const box = /** @type {HTMLElement} */ (document.getElementById("search"));
const word = /** @type {HTMLInputElement} */ (document.getElementById("word"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));
const tally = /** @type {HTMLElement} */ (document.getElementById("tally"));
const { index: address = "", presets = "", reference } = box.dataset;

let rules = new URLSearchParams(box.dataset.query);
/** @type {import("./search.js").Index | undefined} */
let index;
/** @type {ReturnType<typeof searcher> | undefined} */
let search;

/** @param {string} when A query such as "preset=meetup&ace_low=true". */
function holds(when) {
  const preset = rules.get("rules") ?? "meetup";
  const values = { preset, pack: "french", ...JSON.parse(presets)[preset], ...Object.fromEntries(rules) };
  return [...new URLSearchParams(when)].every(([name, value]) => values[name] === value);
}

/** Makes the search, and the parts of the help that have `data-when`, follow these rules.
 * @param {URLSearchParams} query As `rulesQuery` gives it. */
export function setRules(query) {
  if (String(query) !== String(rules)) search = undefined;
  rules = query;
  for (const part of document.querySelectorAll("[data-when]")) part.toggleAttribute("hidden", !holds(part.getAttribute("data-when") ?? ""));
  if (!search) showFound();
}

export function showFound() {
  const question = word.value.trim();
  if (question && index) search ??= searcher(index, holds);
  const results = (question && search?.(question)) || [];
  found.replaceChildren(...results.map(row));
  found.hidden = results.length === 0;
  const { some, none, waiting } = tally.dataset;
  write(tally, !question ? "" : results.length ? `${some} ${results.length}` : String(index ? none : waiting));
}

/** @param {import("./search.js").Result} result */
function row({ id, cites, title, lines, answer }) {
  const link = Object.assign(document.createElement("a"), { href: reference ? `${reference}?${rules}#${id}` : `#${id}` });
  if (cites.length) link.dataset.rules = cites.join(" ");
  if (reference && lines.length > 1) link.setAttribute("aria-expanded", "false");
  const words = link.appendChild(document.createElement("span"));
  write(words.appendChild(document.createElement("b")), title);
  for (const line of lines) {
    write(words.appendChild(Object.assign(document.createElement("small"), { className: line === answer ? "" : "more" })), line);
  }
  const item = document.createElement("li");
  item.append(link);
  return item;
}

async function fetchIndex() {
  try {
    index = await (await fetch(address)).json();
    box.dataset.ready = "";
    showFound();
  } catch {
    setTimeout(fetchIndex, RETRY_MS);
  }
}

word.addEventListener("input", showFound);
word.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  // Moving the focus puts the phone's keyboard away.
  event.preventDefault();
  found.querySelector("a")?.focus();
});

box.addEventListener("click", (event) => {
  const pressed = /** @type {Element} */ (event.target).closest("button, a");
  if (pressed instanceof HTMLButtonElement) {
    word.value = pressed.textContent ?? "";
    showFound();
    box.scrollIntoView({ block: "nearest" });
    found.querySelector("a")?.focus();
  } else if (pressed && reference) {
    // The rest of the rule opens in place: with no network, a table that was left would not reopen.
    event.preventDefault();
    const open = pressed.getAttribute("aria-expanded");
    if (open) pressed.setAttribute("aria-expanded", String(open === "false"));
  }
});

if (document.readyState === "complete") fetchIndex();
else addEventListener("load", fetchIndex);
