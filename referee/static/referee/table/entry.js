// @ts-check
// The form for one round. A tap changes the draft, and the form is drawn from the draft, never read back.
import { isOver, person, playing } from "../../judge/index.js";
import { toast } from "../../site/toast.js";
import { attachKeyboard } from "../keyboard.js";
import { among, asksDeclarer, chooseKind, holderOf, pairsOf, readDraft, takeBack, tapCard, tapSeat, unread, withHand } from "./draft.js";
import { drawHands } from "./hands.js";
import { fill, find, inputs, say } from "./page.js";
import { drawPreview, objectionText } from "./preview.js";
import { isObjection, roundOf, verdictOf } from "./round.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("./round.js").Game} Game */

/** @param {HTMLFormElement} form @param {(pairs: Pairs | null) => void} drafted Must keep the draft, and `show` it. */
export function attachEntry(form, drafted) {
  /** @type {Game} */
  let game;
  /** @type {import("./preview.js").Verdict | Error} */
  let verdict;
  let draft = readDraft(null);
  find("#unscripted").remove();
  if (find("#typing:checked")) type(find("#typing"));
  const keyboard = attachKeyboard(find(".keyboard"), { onCard, onTakeBack: () => change(takeBack(draft, playing(game))) });

  /** @param {Draft} changed */
  function change(changed) {
    draft = changed;
    drafted(pairsOf(draft));
  }

  /** @param {string} card */
  function onCard(card) {
    const holder = () => person(game, holderOf(draft, card) ?? "")?.name;
    const tapped = tapCard(draft, playing(game), card);
    if (typeof tapped === "string") return toast(say(tapped, { name: holder() }));
    change(tapped);
    find("#picked").textContent = holder() ? say("labelled", { title: holder(), text: keyboard.name(card) }) : "";
  }

  /** The server knows the rarer spellings. Without it the text stays as it was typed. @param {HTMLInputElement} field */
  async function askServer(field) {
    const [player, text] = [field.name.slice("hand:".length), field.value];
    if (!unread(draft, player)) return;
    const query = new URLSearchParams({ text, pack: game.rules.pack });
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
    if (target instanceof HTMLInputElement && target.matches("[data-hand] input")) askServer(target);
  });
  form.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const place = [...form.querySelectorAll(".slots")].findIndex((slots) => slots.contains(target));
    if (place >= 0) change({ ...draft, at: playing(game)[place], taps: [] });
    else if (target.closest("[data-take-back]")) change(takeBack(draft, playing(game)));
  });

  return {
    /**
     * Says whether the preview stands in place of the news.
     * @param {Game} shown @param {Pairs | null} pairs
     * @param {{warning?: string, tappable?: string[]}} more `tappable` is given for a correction, which may name someone who is out.
     */
    show(shown, pairs, { warning = "", tappable }) {
      if (JSON.stringify(pairs) !== JSON.stringify(pairsOf(draft))) draft = readDraft(pairs);
      game = tappable && draft.kind !== "cards" ? withEveryoneIn(shown, tappable) : shown;
      draft = among(draft, playing(game));
      const ended = !tappable && isOver(game);
      const byCards = draft.kind === "cards" && !ended;
      for (const radio of inputs("kind", form)) fill(radio, radio.value === draft.kind);
      for (const box of inputs("loser", form)) fill(box, draft.losers.includes(box.value));
      for (const box of inputs("declarer", form)) fill(box, draft.declarer === box.value);
      fill(inputs("safe", form)[0], draft.safe);
      verdict = judge(game, draft);
      // Hidden hands are drawn once, to empty them.
      if (byCards || !form.classList.contains("by-seats")) drawHands(game, draft, verdict instanceof Error ? [] : verdict.outcome.losers, keyboard);
      const previewing = drawPreview(game, draft, verdict, { warning: ended ? "" : warning, past: Boolean(tappable) }) && !ended;
      const classes = { "by-cards": byCards, "by-seats": !byCards, declaring: asksDeclarer(draft), ended, previewing };
      for (const [name, on] of Object.entries(classes)) form.classList.toggle(name, on);
      return previewing;
    },

    /** The round, or null and a word on why it cannot be recorded. */
    finished() {
      if (!(verdict instanceof Error)) return roundOf(game, draft);
      toast(objectionText(verdict));
      return null;
    },
  };
}

/** The draft that the form came with. @param {HTMLFormElement} form */
export const fieldsOf = (form) => pairsOf(readDraft(/** @type {Pairs} */ ([...new FormData(form)])));

/** A table on which any of these can be named. Only who pays is read from it. @param {Game} game @param {string[]} players @returns {Game} */
const withEveryoneIn = (game, players) => ({
  ...game,
  timedOut: false,
  players: game.players.map((one) => (players.includes(one.player) ? { ...one, chips: one.chips || 1 } : one)),
});

/** @param {Game} game @param {Draft} draft */
function judge(game, draft) {
  try {
    return verdictOf(game, draft);
  } catch (error) {
    if (isObjection(error)) return /** @type {Error} */ (error);
    throw error;
  }
}
