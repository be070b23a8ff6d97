// Shows and records progress, and moves the felt after each answer. The server does the judging.
import { toast } from "../site/toast.js";
import { glideFrom, snapshot } from "./motion.js";
import { earn, forget, readProgress, resumeAt, visit } from "./progress.js";

const all = (selector) => [...document.querySelectorAll(selector)];

function showCount(element, ids, counts) {
  const count = ids.trim().split(" ").filter(counts).length;
  element.querySelector("[data-count]").textContent = count;
  element.querySelector("progress")?.setAttribute("value", count);
}

function showResume(button, steps) {
  const links = all("#course a[data-step]");
  const id = resumeAt(links.map((link) => link.dataset.step));
  const link = links.find((link) => link.dataset.step === id);
  const { begin, resume, finished, finishedUrl } = button.dataset;
  button.href = link?.href ?? finishedUrl;
  if (!link) button.textContent = finished;
  else if (link === links[0] && !links.some((link) => steps[link.dataset.step])) button.textContent = begin;
  else button.textContent = resume.replace("{title}", link.querySelector("[data-title]").textContent);
}

function refresh() {
  const step = document.getElementById("step")?.dataset;
  if (step && "course" in step) visit(step.id);
  if (step?.earned) earn(step.id, step.earned);
  const { steps } = readProgress();
  for (const mark of all("[data-step]")) mark.dataset.mark = steps[mark.dataset.step] ?? "";
  for (const sum of all("[data-done]")) showCount(sum, sum.dataset.done, (id) => steps[id]);
  for (const sum of all("[data-tally]")) showCount(sum, sum.dataset.tally, (id) => steps[id] === "clean");
  for (const button of all("#resume")) showResume(button, steps);
}

refresh();
// The Back button can bring a page out of the browser's cache, with the progress of then.
addEventListener("pageshow", refresh);

document.addEventListener("click", (event) => {
  if (!event.target.closest("#lesson-menu")) document.getElementById("lesson-menu")?.removeAttribute("open");
  const reset = event.target.closest("[data-reset]");
  if (!reset) return;
  forget();
  refresh();
  reset.closest("details").open = false;
  document.getElementById("resume").focus();
  toast(reset.dataset.reset);
});

let before;
document.addEventListener("htmx:beforeSwap", () => (before = snapshot()));
document.addEventListener("htmx:afterSwap", (event) => {
  if (event.target.id !== "step") return;
  refresh();
  // Focus makes a screen reader say the verdict, and leaves the buttons one Tab away.
  const coach = document.getElementById("coach");
  coach.focus({ preventScroll: true });
  coach.scrollIntoView({ block: "nearest" });
  glideFrom(before);
});
