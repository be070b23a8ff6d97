// What this device has done: { version: 1, steps: { id: "clean" | "helped" }, last: id }.
// Ids that this release does not know are kept, and ignored.
import { load, save } from "../site/storage.js";

const KEY = "learn";
const MARKS = ["clean", "helped"];

export function readProgress() {
  const stored = load(KEY);
  const marks = Object.entries(stored?.steps ?? {}).filter(([, mark]) => MARKS.includes(mark));
  return { version: 1, steps: Object.fromEntries(marks), last: stored?.last };
}

export function visit(id) {
  save(KEY, { ...readProgress(), last: id });
}

/** Doing a step again can only improve its mark. */
export function earn(id, mark) {
  const progress = readProgress();
  if (progress.steps[id] !== "clean") progress.steps[id] = mark;
  save(KEY, progress);
}

export function forget() {
  save(KEY, null);
}

/** Of these ids: the step last visited, or the next one not done. Nothing if all are done. */
export function resumeAt(ids) {
  const { steps, last } = readProgress();
  const from = Math.max(ids.indexOf(last), 0);
  return [...ids.slice(from), ...ids].find((id) => !steps[id]);
}
