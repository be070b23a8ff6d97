// @ts-check
// The form for one round, on the table screen and in a correction. A tap changes the draft, and
// the form is drawn from the draft, never read back.
import { isOver, person, playing } from "../../judge/index.js";
import { toast } from "../../site/toast.js";
import { attachKeyboard } from "../keyboard.js";
import { loadQrLibrary } from "../verdict/send.js";
import { among, asksDeclarer, chooseKind, holderOf, pairsOf, readDraft, takeBack, tapCard, tapSeat, unread, withHand } from "./draft.js";
import { drawHands } from "./hands.js";
import { afterPaint, changes, fill, find, inputs, part, say } from "./page.js";
import { drawPreview, objectionText } from "./preview.js";
import { isObjection, verdictOf } from "./round.js";
import { drawSeats } from "./seats.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("./round.js").Game} Game */

/** @param {HTMLFormElement} form @param {(pairs: Pairs | null) => void} drafted is to keep the draft, and `show` it */
export function attachEntry(form, drafted) {
  /** @type {Game} */
  let game;
  /** @type {import("./preview.js").Verdict | Error} */
  let verdict;
  let draft = readDraft(null);
  const [kinds, [safe]] = [inputs("kind"), inputs("safe")];
  const [moved, edited] = [changes(), changes()];
  find("#unscripted").remove();
  if (find("#typing:checked")) type(find("#typing"));
  const keyboard = attachKeyboard(find(".keyboard"), { onCard, onTakeBack: () => change(takeBack(draft, playing(game))) });

  /** @param {Draft} changed */
  function change(changed) {
    draft = changed;
    drafted(pairsOf(draft));
  }

  function showHands() {
    drawHands(game, draft, verdict instanceof Error ? [] : verdict.outcome.losers, keyboard);
  }

  /** @param {string} card */
  function onCard(card) {
    const holder = () => person(game, holderOf(draft, card) ?? "")?.name;
    const tapped = tapCard(draft, playing(game), card);
    if (typeof tapped === "string") return toast(say(tapped, { name: holder() }));
    change(tapped);
    if (tapped.taps.length === 1) afterPaint(loadQrLibrary);
    part("#picked").textContent = holder() ? say("labelled", { title: holder(), text: keyboard.name(card) }) : "";
  }

  /** The server knows the other spellings. Without it the text stays as it was typed. @param {HTMLInputElement} field */
  async function spell(field) {
    const [player, text] = [field.name.slice("hand:".length), field.value];
    if (!unread(draft, player)) return;
    const query = new URLSearchParams({ text, pack: keyboard.pack });
    const read = await fetch(`${find("#typing").dataset.spell}?${query}`).then((reply) => reply.json()).catch(() => ({}));
    if (draft.hands.get(player) !== text) return;
    if (read.cards) change(withHand(draft, player, read.cards));
    find(".error", field.closest("[data-hand]") ?? form).textContent = read.error ?? "";
  }

  /** @param {HTMLInputElement} box */
  function type(box) {
    fill(box, box.checked);
    form.classList.toggle("typing", box.checked);
  }

  form.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const { name, value } = field;
    if (name === "kind") change(chooseKind(draft, value));
    else if (name === "loser" || name === "declarer") change(tapSeat(draft, value));
    else if (name === "declared") change({ ...draft, declared: value });
    else if (name === "safe") change({ ...draft, safe: field.checked });
    else if (field.id === "typing") type(field);
    else if (field.matches("[data-hand] input")) change({ ...withHand(draft, name.slice("hand:".length), value), at: undefined });
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches("[data-hand] input")) spell(target);
  });
  form.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const place = [...form.querySelectorAll(".slots")].findIndex((slots) => slots.contains(target));
    if (place >= 0) change({ ...draft, at: playing(game)[place], taps: [] });
    else if (target.closest("[data-take-back]")) change(takeBack(draft, playing(game)));
  });

  return {
    /** Says whether anything is new. @param {Game} shown @param {Pairs | null} pairs @param {string} warning */
    show(shown, pairs, warning = "") {
      game = shown;
      if (JSON.stringify(pairs) !== JSON.stringify(pairsOf(draft))) draft = readDraft(pairs);
      draft = among(draft, playing(game));
      const [anew, byCards] = [moved(game), draft.kind === "cards" && !isOver(game)];
      if (!edited([pairsOf(draft), draft.at, warning]) && !anew) return false;
      for (const radio of kinds) fill(radio, radio.value === draft.kind);
      fill(safe, draft.safe);
      const classes = { "by-cards": byCards, "by-seats": !byCards, declaring: asksDeclarer(draft), ended: isOver(game) };
      for (const [name, on] of Object.entries(classes)) form.classList.toggle(name, on);
      drawSeats(game, draft);
      verdict = judge(game, draft);
      if (byCards) showHands();
      else afterPaint(showHands);
      drawPreview(game, draft, verdict, keyboard, isOver(game) ? "" : warning);
      return true;
    },

    /** The round's fields, or null and a word on why it cannot be recorded. */
    finished() {
      if (!(verdict instanceof Error)) return pairsOf(draft);
      toast(objectionText(verdict));
      return null;
    },
  };
}

/** The draft that the form came with. @param {HTMLFormElement} form */
export const fieldsOf = (form) => pairsOf(readDraft(/** @type {Pairs} */ ([...new FormData(form)])));

/** @param {Game} game @param {Draft} draft */
function judge(game, draft) {
  try {
    return verdictOf(game, draft);
  } catch (error) {
    if (isObjection(error)) return /** @type {Error} */ (error);
    throw error;
  }
}
