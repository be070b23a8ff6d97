// @ts-check
// The checker: every change makes a new question, which the judge answers on the spot.
import { explain, readRules, rulesQuery } from "../../judge/index.js";
import { setRules } from "../../reference/ask.js";
import { setting, showRules } from "../../rules/setting.js";
import { guardLastTap } from "../../site/double-tap.js";
import { toast } from "../../site/toast.js";
import { attachKeyboard } from "../keyboard.js";
import { runningRules } from "../running.js";
import { showVerdict } from "../verdict/screen.js";
import { loadQrLibrary } from "../verdict/send.js";
import { drawAnswer } from "./answer.js";
import { drawHands, placeOf } from "./hands.js";
import { byId, page, say } from "./page.js";
import { HAND_SIZE, handsOf, queryOf, readQuestion, withHand } from "./question.js";
import { addHand, begin, takeBack, tap } from "./tapping.js";
import { learn } from "./typed-cards.js";

/** @typedef {import("./tapping.js").Entering} Entering */

const form = /** @type {HTMLFormElement} */ (byId("question"));
const whatIf = /** @type {HTMLDialogElement} */ (byId("what-if"));
const keyboard = attachKeyboard(/** @type {HTMLElement} */ (form.querySelector(".keyboard")), {
  onCard,
  onTakeBack: () => change(takeBack(state)),
});
let state = fromAddress();
let typing = false;

/** A blank checker has the rules of the running game, or else the phone's setting. */
function fromAddress() {
  const query = new URLSearchParams(location.search);
  query.delete("openExternalBrowser");
  const running = runningRules();
  return begin(readQuestion(String(query) ? query : running ? rulesQuery(running) : setting()));
}

/** The hands to judge, or null while one is unfinished or wrong: it could be the one that pays. */
function showdown() {
  const { rules, names, declarer, faults } = state.question;
  const hands = handsOf(state.question).filter(({ text }) => text.trim());
  const ready = hands.length && !faults.length && hands.every(({ cards, error }) => cards.length === HAND_SIZE && !error);
  return ready ? { hands: hands.map((hand) => ({ ...hand, name: names[Number(hand.player) - 1] ?? "" })), rules, declarer } : null;
}

function show() {
  const shown = showdown();
  if (shown) showVerdict(shown);
}

function hints() {
  const { texts, rules } = state.question;
  const running = runningRules();
  const ofGame = running && String(rulesQuery(running)) === String(rulesQuery(rules));
  return [...(texts.some(Boolean) ? [] : [say("hint")]), ...(ofGame ? [say("running")] : [])];
}

function draw() {
  const { question, active } = state;
  const [hands, shown] = [handsOf(question), showdown()];
  const answer = shown && explain(shown.hands, shown.rules, shown.declarer);
  keyboard.usePack(question.rules.pack);
  keyboard.show(hands.flatMap(({ cards }) => cards), hands[active].cards);
  drawHands(hands, { active, rules: question.rules, typing, answer, keyboard });
  drawAnswer(question, hands, { showdown: shown, claimants: answer?.claimants ?? [], hints: hints() });

  const query = rulesQuery(question.rules);
  showRules(query);
  setRules(query);
  byId("clear").setAttribute("href", `?${query}`);
  byId("add-hand").toggleAttribute("disabled", hands.length === page.mostHands);
  byId("show-verdict").toggleAttribute("disabled", !answer);
  if (hands.some(({ text }) => text)) loadQrLibrary();
}

/** @param {Entering} next @param {"replaceState" | "pushState"} step With pushState, Back gives the old question. */
function change(next, step = "replaceState") {
  state = next;
  typing = false;
  draw();
  writeAddress(step);
}

/** @param {"replaceState" | "pushState"} step */
function writeAddress(step) {
  const search = `?${queryOf(state.question)}`;
  if (search !== location.search) history[step]({}, "", search);
  linkOtherLanguage();
}

/** The fragment tells the other language's checker that this is no sent link. */
function linkOtherLanguage() {
  Object.assign(byId("language"), { search: location.search, hash: "top" });
}

/** @param {string} card */
function onCard(card) {
  const { name } = handsOf(state.question)[state.active];
  const next = tap(state, card);
  if ("refused" in next) return toast(say(next.refused, next));
  change(next);
  byId("entered").textContent = next.taps.at(-1) === card ? say("entered", { title: name, text: keyboard.name(card) }) : "";
  byId("hands").children[next.active].scrollIntoView({ block: "nearest" });
}

async function finishTyping() {
  writeAddress("replaceState");
  const { texts } = state.question;
  await learnSpellings();
  if (state.question.texts === texts) change(begin(state.question));
  else draw();
}

function learnSpellings() {
  const { texts, rules } = state.question;
  return Promise.all(texts.map((text) => learn(text, rules.pack)));
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const asked = target.closest('#question a[href^="?"]');
  if (asked instanceof HTMLAnchorElement && !event.metaKey && !event.ctrlKey) {
    event.preventDefault();
    change(begin(readQuestion(new URLSearchParams(asked.search))), "pushState");
    scrollTo(0, 0);
  } else if (target.closest(".slots")) {
    change({ ...state, active: placeOf(target), taps: [] });
  }
});

byId("take-back").addEventListener("click", () => change(takeBack(state)));
byId("show-verdict").addEventListener("click", show);
byId("ask").addEventListener("click", () => {
  whatIf.showModal();
  guardLastTap();
});
// A tap on the backdrop reaches the dialog itself.
whatIf.addEventListener("click", ({ target }) => target === whatIf && whatIf.close());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter === byId("add-hand")) return change(addHand(state));
  finishTyping();
});

// Safari limits how often the address may change, so typing is written there only when it ends.
byId("hands").addEventListener("input", ({ target }) => {
  typing = true;
  state = begin(withHand(state.question, placeOf(target), /** @type {HTMLInputElement} */ (target).value));
  draw();
});
byId("hands").addEventListener("change", finishTyping);

// Several pasted lines are several hands.
byId("hands").addEventListener("paste", (event) => {
  const lines = (event.clipboardData?.getData("text") ?? "").split(/[\r\n]+/).filter((line) => line.trim());
  const first = placeOf(event.target);
  if (lines.length < 2 || first + lines.length > page.mostHands) return;
  event.preventDefault();
  state = begin(lines.reduce((question, line, at) => withHand(question, first + at, line.trim()), state.question));
  finishTyping();
});

document.addEventListener("ruleschosen", (event) => {
  const { rules } = readRules(/** @type {CustomEvent} */ (event).detail);
  change({ ...state, question: { ...state.question, rules, faults: [] } });
});

/** Reads the address again. The page may have been kept for use offline, and not made for this one. */
async function reopen() {
  state = fromAddress();
  typing = false;
  draw();
  linkOtherLanguage();
  if (!handsOf(state.question).some(({ unknown }) => unknown)) return;
  await learnSpellings();
  draw();
}
addEventListener("popstate", reopen);
// A browser refills fields from its own memory of the page, some only after this event.
// A blank checker also follows a setting or a game that changed while it was away.
addEventListener("pageshow", ({ persisted }) => setTimeout(persisted && !location.search ? reopen : draw));

// Only a link from elsewhere arrives with no state, and it opens on the verdict's screen.
const sent = !history.state && !location.hash;
if (sent) history.replaceState({}, "");
reopen().then(() => sent && show());
