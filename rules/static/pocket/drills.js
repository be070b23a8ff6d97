// @ts-check
// The pocket edition's drills: questions from the stored stock, and a record in localStorage.
// It does for a phone what rules/drills/progress.py does for a server.
import { guardLastTap } from "../site/double-tap.js";
import { load, save } from "../site/storage.js";
import { drawn, keepInAddress, sentBy, stored } from "./replies.js";

/** @typedef {{number: number, topic: string, right: string, asking: number, replies: Record<string, number>}} Question */
/**
 * @typedef {object} Progress
 * @property {number} asked
 * @property {number} right
 * @property {number} streak
 * @property {number} best
 * @property {Record<string, number>} owed How much likelier each topic is, after mistakes.
 * @property {number[]} counted The numbers of the latest questions answered.
 */

const PENALTY = 3;
const MOST_OWED = 9;
const REMEMBERED = 20;
const WEAK_SPOTS = 3;

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(kind?: string) => Progress} */
const progressOf = (kind) => ({ asked: 0, right: 0, streak: 0, best: 0, owed: {}, counted: [], ...load(`drill ${kind}`) });
/** @type {(progress: Progress) => string} Rounded down: 100% means no mistake. */
const accuracy = ({ asked, right }) => (asked ? `${Math.floor((100 * right) / asked)}%` : "–");
/** @type {<T>(items: T[]) => T} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * Only the first answer to a question counts.
 * @param {Progress} before
 * @param {Question} question
 * @param {boolean} right
 * @returns {Progress}
 */
function answered(before, { number, topic }, right) {
  if (before.counted.includes(number)) return before;
  const streak = right ? before.streak + 1 : 0;
  const owed = Math.max(0, Math.min((before.owed[topic] ?? 0) + (right ? -1 : PENALTY), MOST_OWED));
  return {
    asked: before.asked + 1,
    right: before.right + Number(right),
    streak,
    best: Math.max(before.best, streak),
    owed: { ...before.owed, [topic]: owed },
    counted: [...before.counted, number].slice(-REMEMBERED),
  };
}

/**
 * A topic that was missed comes more often. A question answered lately would not count, so it waits.
 * @param {Question[]} stock
 * @param {Progress} progress
 */
function nextQuestion(stock, { owed, counted }) {
  const fresh = stock.filter(({ number }) => !counted.includes(number));
  const topics = [...new Set(fresh.map(({ topic }) => topic))];
  const topic = anyOf(topics.flatMap((name) => Array(1 + (owed[name] ?? 0)).fill(name)));
  return anyOf(fresh.filter((question) => question.topic === topic)) ?? anyOf(stock);
}

/** @param {HTMLElement} form */
function runDrill(form) {
  const { kind } = form.dataset;
  /** @type {Question[]} */
  const stock = stored(kind);
  const address = new URLSearchParams(location.search);
  let question = stock.find(({ number }) => String(number) === address.get("question")) ?? nextQuestion(stock, progressOf(kind));

  /** @param {string[] | null} given Null until the form is sent. */
  function show(given) {
    const key = given?.sort().join(" ");
    const [bar] = form.children;
    while (bar.nextSibling) bar.nextSibling.remove();
    form.append(drawn(question.replies[String(key)] ?? question.asking));
    const progress = progressOf(kind);
    const [streak, share] = all("#streak, #accuracy");
    streak.replaceChildren(String(progress.streak));
    streak.classList.toggle("grown", key === question.right);
    share.replaceChildren(accuracy(progress));
    keepInAddress(new URLSearchParams([["question", String(question.number)], ...(given ?? []).map((one) => ["answer", one])]));
    all("#drill [autofocus]")[0]?.focus();
    guardLastTap();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const given = sentBy(event).getAll("answer").sort();
    if (given.length) save(`drill ${kind}`, answered(progressOf(kind), question, given.join(" ") === question.right));
    show(given);
  });
  // In the capture phase, so that htmx never hears of it and sends no request.
  form.addEventListener("click", (event) => {
    if (!(/** @type {Element} */ (event.target).closest("#next"))) return;
    event.preventDefault();
    event.stopPropagation();
    question = nextQuestion(stock, progressOf(kind));
    show(null);
    scrollTo(0, 0);
  }, true);
  show(address.get("question") === String(question.number) && address.has("answer") ? address.getAll("answer") : null);
}

/** Draws each drill's record on the list of drills, and the rules most often missed. */
function showRecords() {
  const [sentence, weak, reset] = ["record", "weak", "reset"].map((id) => all(`#${id}`)[0]);
  for (const old of all(".drills .record, #weak .rules")) old.remove();
  for (const link of all("a[data-kind]")) {
    const progress = progressOf(link.dataset.kind);
    /** @type {Record<string, unknown>} */
    const facts = { ...progress, accuracy: accuracy(progress) };
    const record = sentence.innerHTML.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
    if (progress.asked) link.lastElementChild?.insertAdjacentHTML("beforeend", record);
  }
  const owing = all("[data-topic]").map(({ dataset: { topic = "", rule = "" }, innerHTML }) => {
    const [kind, name] = topic.split(" ");
    return { owed: progressOf(kind).owed[name], rule, innerHTML };
  });
  const worst = owing.filter(({ owed }) => owed).sort((one, other) => other.owed - one.owed || other.rule.localeCompare(one.rule));
  const citations = [...new Set(worst.map(({ innerHTML }) => innerHTML))].slice(0, WEAK_SPOTS);
  weak.insertAdjacentHTML("beforeend", citations.join(""));
  weak.hidden = !citations.length;
  reset.hidden = !all(".drills .record").length;
}

const form = document.getElementById("drill");
if (form) runDrill(form);
else {
  showRecords();
  addEventListener("pageshow", showRecords);
  all("#reset form")[0].addEventListener("submit", (event) => {
    event.preventDefault();
    for (const link of all("a[data-kind]")) save(`drill ${link.dataset.kind}`, null);
    all("#reset")[0].removeAttribute("open");
    showRecords();
  });
}
