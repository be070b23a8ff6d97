// @ts-check
// Answers a lesson's form from the stored replies, in place of a server.
import { showProgress, tried } from "./progress.js";
import { drawn, keepInAddress, sentBy, stored } from "./replies.js";

/**
 * @typedef {object} Question
 * @property {string[]} picks What can be ticked. Each is one bit of an index into `answers`.
 * @property {Record<string, number[]>} answers The number of each answer's reply, by "button.option" and then by ticks.
 * @property {(Right | Other)[]} replies
 * @property {number[]} forms The question at each level of help.
 */
/** @typedef {{form: number}} Right */
/** @typedef {{verdict: string, said: number, help: number[]}} Other `help` is the level that follows each level. */

const STUCK = 0;
const SOLUTION = 3;
const step = () => /** @type {HTMLFormElement | null} */ (document.getElementById("step"));
const formOf = (/** @type {number} */ part) => /** @type {HTMLFormElement} */ (drawn(part).firstElementChild);

/**
 * The form that a server would send back, or nothing if the fields fit no question.
 * @param {URLSearchParams} sent
 */
function reply(sent) {
  /** @type {Question | undefined} */
  const question = stored(step()?.dataset.id, ...sent.getAll("past"));
  const found = question?.replies[sent.has("stuck") ? STUCK : replyNumber(question, sent)];
  if (!question || !found) return null;
  const form = "form" in found ? formOf(found.form) : askedAgain(question, found, sent);
  if (sent.has("helped") && !form.querySelector("[name=helped]")) form.insertAdjacentHTML("afterbegin", '<input type="hidden" name="helped" value="1">');
  return form;
}

/** @type {(question: Question, sent: URLSearchParams) => number} */
function replyNumber({ picks, answers }, sent) {
  const button = sent.get("do") ?? "";
  const row = answers[`${button}.${sent.get("option") ?? ""}`] ?? answers[`${button}.`] ?? [];
  const ticks = picks.reduce((bits, key, at) => bits | (Number(sent.getAll("pick").includes(key)) << at), 0);
  // A second button, such as Challenge, takes no cards.
  return row[ticks] ?? row[0];
}

/** @type {(question: Question, reply: Other, sent: URLSearchParams) => HTMLFormElement} */
function askedAgain({ forms }, { verdict, said, help }, sent) {
  const level = help[Number(sent.get("help"))] ?? help[0];
  const form = formOf(forms[level]);
  form.dataset.verdict = verdict;
  form.querySelector("#coach")?.prepend(drawn(said));
  if (level === SOLUTION) return form;
  for (const name of ["pick", "option"].filter((one) => sent.has(one))) {
    for (const control of form.querySelectorAll(`[name=${name}]`)) {
      const tapped = sent.getAll(name).includes(control.getAttribute("value") ?? "");
      control.toggleAttribute(control.matches("button") ? "data-marked" : "checked", tapped);
    }
  }
  return form;
}

/**
 * Swapped by htmx, so that the lesson's own scripts see what they see with a server.
 * @param {HTMLFormElement} form
 */
function show(form) {
  const { htmx } = /** @type {any} */ (window);
  htmx.trigger(step(), "htmx:beforeSwap");
  htmx.swap(step(), form.outerHTML, { swapStyle: "outerHTML" });
}

function record() {
  const form = step();
  if (form) tried(form.dataset.id ?? "", { done: Boolean(form.querySelector("#onward")), helped: new FormData(form).has("helped") });
  showProgress();
}

// In the capture phase, so that htmx never hears of it and sends no request.
addEventListener("submit", (event) => {
  if (event.target !== step()) return;
  event.preventDefault();
  event.stopPropagation();
  const sent = sentBy(event);
  const form = reply(sent);
  if (!form) return;
  show(form);
  keepInAddress(sent);
  record();
}, true);

const inAddress = new URLSearchParams(location.search);
const resumed = inAddress.get("under") === document.documentElement.dataset.choice?.split("-")[0] && reply(inAddress);
if (resumed) {
  step()?.replaceWith(resumed);
  /** @type {HTMLAnchorElement} */ (document.getElementById("language")).search = location.search;
}
record();
