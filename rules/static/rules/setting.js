// @ts-check
// The device's one setting for rules and pack, and the control that changes it (rules/_setting.html).
// With a server it is a cookie, so that pages arrive drawn under it. The pocket edition uses localStorage.
import { load, save } from "../site/storage.js";

const COOKIE = "mambassa_setting";
const LASTING_SECONDS = 400 * 24 * 3600;
/** Fields of a lesson's address that pin the rules of an answer. */
const PINS = ["under", "cards"];

// Looked up each time, because htmx may replace the part of the page that holds it.
const control = () => /** @type {HTMLDetailsElement | null} */ (document.getElementById("setting"));
const fields = () => /** @type {HTMLInputElement[]} */ ([...(control()?.querySelectorAll("[type=radio], select") ?? [])]);
const ownForm = () => control()?.querySelector("form");

/** @returns {URLSearchParams} The setting, as a query that `readRules` reads. */
export function setting() {
  const cookie = document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1].replaceAll("%3D", "=").replaceAll("%26", "&");
  const drawn = control()?.dataset.stored;
  const stored = new URLSearchParams(drawn ? (cookie ?? drawn) : (load("choice") ?? {}));
  return new URLSearchParams({ rules: "meetup", pack: "french", ...Object.fromEntries(stored) });
}

/** @param {URLSearchParams} query */
function store(query) {
  if (!control()?.dataset.stored) save("choice", Object.fromEntries(query));
  else document.cookie = `${COOKIE}=${encodeURIComponent(String(query))}; path=/; max-age=${LASTING_SECONDS}; samesite=lax`;
}

/** What the control shows. House rules for which it has no field are as in the setting. */
function shown() {
  const query = setting();
  for (const { name, value, type, checked } of fields()) {
    if (!value) query.delete(name);
    else if (type !== "radio" || checked) query.set(name, value);
  }
  return query;
}

/** @type {(query: URLSearchParams) => string} The house rules that differ from the preset and change a verdict. */
const houseRules = (query) =>
  fields()
    .filter(({ name, dataset }) => dataset.usual && name !== "chips" && query.get(name))
    .filter(({ name, dataset }) => query.get(name) !== new URLSearchParams(dataset.usual).get(query.get("rules") ?? ""))
    .map(({ name }) => `${name}=${query.get(name)}`)
    .join();

/** @type {(one: URLSearchParams, other: URLSearchParams) => boolean} */
const same = (one, other) =>
  ["rules", "pack"].every((name) => one.get(name) === other.get(name)) && houseRules(one) === houseRules(other);

function drawName() {
  const part = (/** @type {string} */ name) => document.getElementById(`setting-${name}`);
  const labels = fields().filter(({ checked }) => checked).map((field) => field.parentNode?.lastChild?.textContent);
  part("name")?.replaceChildren(labels.join(" · "));
  part("house")?.toggleAttribute("hidden", !houseRules(shown()));
  part("here")?.toggleAttribute("hidden", same(shown(), setting()));
}

/** @param {URLSearchParams} query */
function tickChoices(query) {
  for (const field of fields()) {
    if (field.type !== "radio") field.value = query.get(field.name) ?? "";
    else if (query.get(field.name) === field.value) field.checked = true;
  }
  drawName();
}

const addressNamesRules = () => [...new URLSearchParams(location.search).keys()].some((key) => PINS.includes(key) || fields().some(({ name }) => name === key));
const drawnUnder = new URLSearchParams(control()?.dataset.stored ?? shown());
/** False when the page shows the rules of a link or a game, which the setting must not replace. */
let followsSetting = !addressNamesRules() && same(shown(), drawnUnder);

/** Shows rules that came from elsewhere, such as a link or a running game. Saves nothing.
 * @param {URLSearchParams} query */
export function showRules(query) {
  followsSetting = false;
  tickChoices(query);
}

/** The address names the rules, so that a copy kept for use offline can answer it.
 * @param {URLSearchParams} query */
function reopenUnder(query) {
  const address = new URL(location.href);
  if (control()?.hasAttribute("data-bare")) address.search = "";
  for (const name of fields().map((field) => field.name).concat(PINS)) address.searchParams.delete(name);
  for (const { name } of fields()) if (query.has(name)) address.searchParams.set(name, query.get(name) ?? "");
  // A listener may set the fragment, to keep the reader's place.
  document.dispatchEvent(new CustomEvent("rulesreopening", { detail: address }));
  location.replace(address);
}

/** A page from the browser's or the worker's cache, or a restored draft, may predate the last choice. */
function catchUp() {
  if (!followsSetting || same(shown(), setting())) drawName();
  else if (ownForm()) reopenUnder(setting());
  else tickChoices(setting());
}

let changed = false;

function choose() {
  const query = shown();
  store(query);
  drawName();
  document.dispatchEvent(new CustomEvent("ruleschosen", { detail: query }));
}

function close() {
  const details = /** @type {HTMLDetailsElement} */ (control());
  details.open = false;
  details.querySelector("summary")?.focus();
  if (details.dataset.renew) fetch(details.dataset.renew, { keepalive: true }).catch(() => {});
  if (changed && ownForm()) reopenUnder(shown());
  changed = false;
}

// In the capture phase, so that the choice is saved before a page's own listeners redraw it.
document.addEventListener("change", ({ target }) => {
  if (!fields().some((field) => field === target)) return;
  changed = true;
  choose();
}, true);

document.addEventListener("click", (event) => {
  const pressed = /** @type {Element} */ (event.target).closest("#setting-done, #setting[open] > summary");
  if (!pressed) return;
  event.preventDefault();
  if (pressed.id === "setting-done") choose();
  close();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !control()?.open) return;
  event.preventDefault();
  close();
});

document.addEventListener("draft:filled", catchUp, true);
document.addEventListener("htmx:afterSettle", drawName);
addEventListener("pageshow", catchUp);
drawName();
