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
 * @property {number[]} counted The numbers of the questions answered, the latest last.
 */

const PENALTY = 3;
const MOST_OWED = 9;
const RECENT = 4;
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
 * Returns the questions to leave out: all those answered, or the latest if none is left.
 * @param {Question[]} stock
 * @param {Progress} progress
 */
function usedQuestions(stock, { counted }) {
  const used = [...new Set(counted)].flatMap((number) =>
    stock.filter((question) => question.number === number),
  );
  return used.length === stock.length ? used.slice(-RECENT) : used;
}

/**
 * Counts an answer, unless its question has been answered already.
 * @param {Question[]} stock
 * @param {Progress} before
 * @param {Question} question
 * @param {boolean} right
 * @returns {Progress}
 */
function answered(stock, before, question, right) {
  const used = usedQuestions(stock, before);
  if (used.includes(question)) return before;
  const { topic } = question;
  const streak = right ? before.streak + 1 : 0;
  const owed = Math.max(0, Math.min((before.owed[topic] ?? 0) + (right ? -1 : PENALTY), MOST_OWED));
  return {
    asked: before.asked + 1,
    right: before.right + Number(right),
    streak,
    best: Math.max(before.best, streak),
    owed: { ...before.owed, [topic]: owed },
    counted: [...used, question].map(({ number }) => number),
  };
}

/**
 * Returns the topics that may come next.
 * Each topic saves enough questions to keep coming until the others have run out too.
 * @param {Question[]} used
 * @param {Question[]} left
 * @param {Progress["owed"]} owed
 */
function nextTopics(used, left, owed) {
  const everyTopic = [...new Set([...used, ...left].map(({ topic }) => topic))];
  const longestGap = everyTopic.length + 1;
  const topics = everyTopic.filter(
    (topic) => left.filter((one) => one.topic === topic).length * longestGap >= left.length,
  );
  const recent = used.slice(-RECENT).map(({ topic }) => topic);
  const overdue = topics.filter((topic) => owed[topic] && !recent.includes(topic));
  if (overdue.length) return overdue;
  const others = topics.filter((topic) => topic !== recent.at(-1));
  return others.length ? others : topics;
}

/**
 * Chooses a question that is not used yet. A missed topic is likelier.
 * @param {Question[]} stock
 * @param {Progress} progress
 */
function nextQuestion(stock, progress) {
  const used = usedQuestions(stock, progress);
  const left = stock.filter((question) => !used.includes(question));
  const weighted = nextTopics(used, left, progress.owed).flatMap((topic) =>
    Array(1 + (progress.owed[topic] ?? 0)).fill(topic),
  );
  const topic = anyOf(weighted);
  return anyOf(left.filter((question) => question.topic === topic));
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
    if (given.length) save(`drill ${kind}`, answered(stock, progressOf(kind), question, given.join(" ") === question.right));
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
