// @ts-check
// The pocket edition's course progress: kept in localStorage, and drawn onto pages published blank.
// It does for a phone what rules/learn/progress.py does for a server.
import { load, save } from "../site/storage.js";

/** @typedef {{steps: Record<string, string>, last: string}} Progress Each step's mark, and the step last visited. */

const KEY = "learn";
const DONE = ["clean", "helped"];

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @type {(id: string) => DocumentFragment} */
const cloneTemplate = (id) => document.importNode(/** @type {HTMLTemplateElement} */ (document.getElementById(id)).content, true);

/** @returns {Progress} */
function read() {
  const { steps, last } = load(KEY) ?? {};
  return { steps: { ...steps }, last };
}

/**
 * Only the first try can be clean, however the learner comes back to the step.
 * @param {string} id
 * @param {{done: boolean, helped: boolean}} attempt
 */
export function tried(id, { done, helped }) {
  const { steps, last } = read();
  helped ||= id in steps;
  if (!DONE.includes(steps[id]) && (done || helped)) steps[id] = !done ? "missed" : helped ? "helped" : "clean";
  save(KEY, { steps, last: location.pathname.includes("/learn/step/") ? id : last });
}

export function showProgress() {
  const { steps, last } = read();
  const isDone = (id = "") => DONE.includes(steps[id]);
  for (const link of all("[data-step]")) {
    const { step = "" } = link.dataset;
    link.querySelector(".earned")?.remove();
    delete link.dataset.mark;
    if (!isDone(step)) continue;
    link.dataset.mark = steps[step];
    link.append(cloneTemplate(`earned-${steps[step]}`));
  }
  for (const lesson of all("[data-lesson], .step-bar")) {
    const done = all("[data-step]", lesson).map((link) => isDone(link.dataset.step));
    all(".track i", lesson).forEach((dash, at) => dash.classList.toggle("done", done[at] && !dash.matches(".here")));
    lesson.querySelector("summary .badge")?.replaceChildren(`${done.filter(Boolean).length}/${done.length}`);
  }
  for (const total of all(".total")) {
    const count = String(total.dataset.steps?.split(" ").filter(isDone).length);
    total.querySelector("progress")?.setAttribute("value", count);
    total.querySelector("[data-count]")?.replaceChildren(count);
  }
  document.querySelector("#tally [data-count]")?.replaceChildren(String(all("#step [data-mark=clean]").length));
  document.getElementById("reset")?.toggleAttribute("hidden", !Object.keys(steps).length);
  if (beginning) document.getElementById("resume")?.replaceWith(resumeButton(beginning, last));
}

const beginning = document.getElementById("resume");

/**
 * Leads to the step last visited, or to the next one that is not done.
 * @param {HTMLElement} first The button as published, for a course not yet begun.
 * @param {string} last
 */
function resumeButton(first, last) {
  const links = all("#course [data-step]");
  const from = Math.max(links.findIndex((link) => link.dataset.step === last), 0);
  const next = [...links.slice(from), ...links].find((link) => !link.dataset.mark);
  if (!next) return cloneTemplate("resume-done");
  if (next === links[0] && !links.some((link) => link.dataset.mark)) return first.cloneNode(true);
  const [button] = all("a", cloneTemplate("resume-later"));
  button.innerHTML = button.innerHTML.replace("{title}", all(".title", next)[0].innerHTML);
  button.setAttribute("href", next.getAttribute("href") ?? "");
  return button;
}

document.querySelector("#reset form")?.addEventListener("submit", (event) => {
  event.preventDefault();
  save(KEY, null);
  document.getElementById("reset")?.removeAttribute("open");
  showProgress();
  scrollTo(0, 0);
});

// The Back button can bring a page out of the browser's cache, with the progress of then.
addEventListener("pageshow", showProgress);
