// @ts-check
// The checker's controls. Every change makes a new question, which the judge answers on the spot.
import { readRules, rulesQuery } from "../../judge/index.js";
import { setting } from "../../rules/setting.js";
import { guardLastTap } from "../../site/double-tap.js";
import { find } from "../../site/elements.js";
import { toast } from "../../site/toast.js";
import { attachKeyboard } from "../keyboard.js";
import { runningRules } from "../running.js";
import { tappedPlayer } from "../showdown/showdown.js";
import { showVerdict } from "../verdict/screen.js";
import { loadQrLibrary } from "../verdict/send.js";
import { placeOf } from "./hands.js";
import { page, say } from "./page.js";
import { addressOf, cleared, fieldsOf, handsOf, readQuestion, withHand } from "./question.js";
import { addHand, begin, choose, takeBack, tap } from "./tapping.js";
import { learn } from "./typed-cards.js";
import { drawChecker, showdownOf } from "./view.js";

/** A field of the fragment which says that the address came from the language switch. */
const SWITCHED = "top";

const form = find("#question");
const fields = find("#fields");
const whatIf = /** @type {HTMLDialogElement} */ (find("#what-if"));
const keyboard = attachKeyboard(find(".keyboard"), {
  onCard,
  onTakeBack: () => change(takeBack(state)),
  listening: () => !document.querySelector("#typing:checked, #setting[open]"),
});
let state = fromAddress();
let typing = false;

/** Reads the address. A blank one has the running game's rules, or else the phone's setting. */
function fromAddress() {
  const asked = fieldsOf(location);
  const running = runningRules();
  if (["h", "rules", "pack"].some((name) => asked.has(name))) return begin(readQuestion(asked));
  const usual = running ? rulesQuery(running) : setting();
  return begin(readQuestion(new URLSearchParams([...usual, ...asked])));
}

function draw() {
  drawChecker(state, keyboard, typing);
  if (state.question.texts.some(Boolean)) loadQrLibrary();
}

function showEveryone(both = false) {
  const showdown = showdownOf(state.question);
  if (showdown?.final) showVerdict({ ...showdown, both });
}

/**
 * @param {import("./tapping.js").Entering} next
 * @param {"replaceState" | "pushState"} step With pushState, Back gives the old question.
 */
function change(next, step = "replaceState") {
  state = next;
  typing = false;
  draw();
  writeAddress(step);
}

/** @param {"replaceState" | "pushState"} step */
function writeAddress(step) {
  const address = addressOf(state.question);
  if (address !== location.search + location.hash) history[step]({}, "", address);
  linkOtherLanguage();
}

function linkOtherLanguage() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  fragment.set(SWITCHED, "");
  Object.assign(find("#language"), { search: location.search, hash: String(fragment) });
}

/** @param {string} card */
function onCard(card) {
  const next = tap(state, card);
  if ("refused" in next) return toast(say(next.refused, next));
  change(next);
  const holder = handsOf(next.question).find(({ cards }) => cards.includes(card));
  const entered = holder ? say("entered", { title: holder.name, text: keyboard.name(card) }) : "";
  find("#entered").textContent = entered;
  find("#hands").children[next.active].scrollIntoView({ block: "nearest" });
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

/** Reads the address again. The page may be a copy for use offline, and not made for this one. */
async function reopen() {
  state = fromAddress();
  typing = false;
  draw();
  linkOtherLanguage();
  if (!handsOf(state.question).some(({ unknown }) => unknown)) return;
  await learnSpellings();
  draw();
}

find("#hands").addEventListener("click", (event) => {
  const player = tappedPlayer(event);
  if (player) change(choose(state, Number(player) - 1));
});
find("#claimants").addEventListener("click", ({ target }) => {
  const declarer = /** @type {Element} */ (target).closest("button")?.value;
  if (declarer) change(begin({ ...state.question, declarer }), "pushState");
});
find("#clear").addEventListener("click", (event) => {
  event.preventDefault();
  change(begin(cleared(state.question)), "pushState");
});
// Following this link would replace the fragment, which holds the names.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("#hands button").focus();
});
find("#take-back").addEventListener("click", () => change(takeBack(state)));
find("#why").addEventListener("click", () => showEveryone());
find("#show-verdict").addEventListener("click", () => showEveryone());
find("#typing").addEventListener("change", draw);
find("#ask").addEventListener("click", () => {
  whatIf.showModal();
  guardLastTap();
});
// A tap on the backdrop reaches the dialog itself.
whatIf.addEventListener("click", ({ target }) => target === whatIf && whatIf.close());

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter === find("#add-hand")) change(addHand(state));
  else finishTyping();
});

// Safari limits how often the address may change, so typing is written there only when it ends.
fields.addEventListener("input", ({ target }) => {
  const text = /** @type {HTMLInputElement} */ (target).value;
  typing = true;
  state = begin(withHand(state.question, placeOf(target), text));
  draw();
});
fields.addEventListener("change", finishTyping);

// Several pasted lines are several hands.
fields.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const lines = pasted.split(/[\r\n]+/).filter((line) => line.trim());
  const first = placeOf(event.target);
  if (lines.length < 2 || first + lines.length > page.mostHands) return;
  event.preventDefault();
  for (const [offset, line] of lines.entries()) {
    state = begin(withHand(state.question, first + offset, line.trim()));
  }
  finishTyping();
});

// keyboard.js reads the cards that are typed on a real keyboard, and Backspace.
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const elsewhere = target.closest("dialog, [type=text], #setting[open]");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Delete") find("#clear").click();
  if (event.key === "Enter" && target === document.body) {
    // The same key press would otherwise reach the screen that it opens.
    event.preventDefault();
    showEveryone();
  }
});

document.addEventListener("ruleschosen", (event) => {
  const { rules } = readRules(/** @type {CustomEvent} */ (event).detail);
  change({ ...state, question: { ...state.question, rules, faults: [] } });
});

addEventListener("resize", draw);
addEventListener("popstate", reopen);
// A browser refills fields from its own memory of the page, some only after this event.
// A blank checker also follows a setting or a game that changed while it was away.
addEventListener("pageshow", ({ persisted }) => {
  setTimeout(persisted && !location.search ? reopen : draw);
});

// Only a link from elsewhere arrives with no state, and it opens on the verdict's screen.
const arrival = fieldsOf(location);
const wasSent = !history.state && !arrival.has(SWITCHED);
if (wasSent) history.replaceState({}, "");
reopen().then(() => wasSent && showEveryone(arrival.has("both")));
