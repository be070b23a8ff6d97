// @ts-check
// The form for one round. A tap changes the draft, and the form is drawn from the draft, never read back.
import { HAND_SIZE, isOver, nameOf, playing } from "../../judge/index.js";
import { guardLastTap } from "../../site/double-tap.js";
import { load, save } from "../../site/storage.js";
import { toast } from "../../site/toast.js";
import { attachKeyboard } from "../keyboard.js";
import { tappedPlace, tappedPlayer } from "../showdown/showdown.js";
import * as drafts from "./draft.js";
import * as goingOut from "./going-out.js";
import { drawEnteredHands, lastShowdown } from "./hands.js";
import { find, inputs, outdated, say, setField } from "./page.js";
import { clearPreview, drawGoingOutHint, drawPreview } from "./preview.js";
import { objectionText, recordLabel } from "./preview.js";
import { isObjection, outcomeOf, roundOf, Unfinished } from "./round.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Pairs} Pairs */
/** @typedef {import("./round.js").Game} Game */
/** @typedef {import("./screen.js").Stage} Stage */
/**
 * @typedef {object} Scene What the form is drawn for.
 * @property {import("../../judge/index.js").Log} log
 * @property {Game} game The table on which the round is played.
 * @property {Pairs | null} pairs
 * @property {string} [warning]
 * @property {string[]} [wentHome]
 * @property {string[]} [tappable] Given for a correction, which may name someone who is out.
 */
/**
 * @typedef {object} Listeners
 * @property {(pairs: Pairs) => void} drafted Must keep the draft, and draw it.
 * @property {(round: import("../../judge/index.js").Round) => void} recorded
 * @property {(result: import("../../judge/events.js").Result) => void} finished
 */

/** A new table starts in the mode that was last chosen on this phone. */
const MODE_KEY = "entry-mode";

export class RoundEntry {
  draft = drafts.readDraft(null);
  /** @type {Stage} */
  stage = "seats";
  /** @type {Game} */
  #game = /** @type {any} */ (null);
  #correcting = false;
  /** @type {string[]} */
  #wentHome = [];
  #sameRound = /** @type {HTMLInputElement} */ (find("#same-round"));
  #listeners;
  #keyboard;

  /** @param {HTMLFormElement} form @param {Listeners} listeners */
  constructor(form, listeners) {
    this.form = form;
    this.#listeners = listeners;
    this.#keyboard = attachKeyboard(find(".keyboard"), {
      onCard: (card) => this.#tapCard(card),
      onTakeBack: () => this.takeBack(),
      listening: () => this.inView && ["keys", "showdown", "recorded"].includes(this.stage),
    });
    form.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      if (name === "loser" || name === "declarer") this.tapSeat(value);
      if (name === "declared") this.#change({ ...this.draft, declared: value });
    });
    form.addEventListener("click", (event) => {
      const target = /** @type {HTMLInputElement} */ (event.target);
      const player = tappedPlayer(event);
      if (player !== null) this.#tapHand(player, tappedPlace(event));
      else if (target.name === "kind") this.chooseKind(target.value);
      else if (target.closest("[data-take-back]")) this.takeBack();
      else if (target.closest("#did-not-play")) this.finishOrder();
      else if (target.closest("#hands") && this.stage === "recorded") this.#beginRound();
    });
  }

  /** Draws the form, and returns whether the preview stands in place of the news. @param {Scene} scene */
  draw({ log, game, pairs, warning = "", wentHome = [], tappable }) {
    this.#correcting = Boolean(tappable);
    this.#wentHome = wentHome;
    const stored = drafts.readDraft(pairs, load(MODE_KEY) ?? "cards");
    // The draft in memory also knows the active hand, so it stays unless storage has another.
    const changed = String(drafts.pairsOf(stored)) !== String(drafts.pairsOf(this.draft));
    if (changed) this.draft = stored;
    this.#game = tappable && this.draft.kind !== "cards" ? withEveryoneIn(game, tappable) : game;
    const order = goingOut.stillToPlace(this.draft.order, game, wentHome);
    this.draft = { ...drafts.among(this.draft, playing(this.#game)), order };
    this.stage = this.#stageFor(log);

    if (this.stage === "result" || this.stage === "recorded") {
      clearPreview();
      setLabel(say("nextRound"));
      return false;
    }
    if (this.draft.kind === "order") {
      drawGoingOutHint(game, this.draft, goingOut.unplaced(order, wentHome));
      return order.length > 0 || log.entries.at(-1)?.type === "round";
    }
    return this.#drawRound(warning);
  }

  /** Does what the main button says. */
  submit() {
    if (this.stage === "recorded") return this.#beginRound();
    if (this.stage === "result" || this.draft.kind === "order") return;
    const next = drafts.nextRound(this.draft);
    try {
      const round = roundOf(this.#game, this.draft, this.#fewestHands);
      const outcome = outcomeOf(this.#game, this.draft, this.#fewestHands);
      if (outcome instanceof Error) throw outcome;
      this.#listeners.recorded(round);
      if (!this.#correcting) this.#change(next);
    } catch (error) {
      if (!isObjection(error)) throw error;
      toast(objectionText(/** @type {Error} */ (error)));
    }
  }

  /** Tapping the chosen declaration again takes it back. @param {string} kind */
  chooseKind(kind) {
    // Those marked as out still have chips in the record, so one of them could win by rounds.
    if (this.ordering && kind !== "order") {
      toast(say("orderBegun"));
      return this.drawFields();
    }
    const isMode = drafts.MODES.includes(kind);
    if (kind === "cards" && this.stage === "recorded") return this.#beginRound();
    if (isMode && !this.#correcting) save(MODE_KEY, kind);
    const again = !isMode && kind === this.draft.kind;
    this.#change(drafts.chooseKind(this.draft, again ? "losers" : kind));
  }

  /** @param {string} player */
  tapSeat(player) {
    if (this.draft.kind !== "order") return this.#change(drafts.tapSeat(this.draft, player));
    const order = goingOut.toggleOut(this.draft.order, player, this.#sameRound.checked);
    setField(this.#sameRound, false);
    this.#change({ ...this.draft, order });
    const remaining = goingOut.stillToTap(order, this.#game, this.#wentHome);
    if (remaining.length <= 1) this.finishOrder(remaining);
    guardLastTap();
  }

  /** Makes the hand so many places on the active one. @param {number} step */
  moveActiveHand(step) {
    const players = playing(this.#game);
    const active = drafts.activePlayer(this.draft, players);
    const place = active ? players.indexOf(active) + step : Math.min(step, 0);
    this.#change({
      ...this.draft,
      at: players.at(place % players.length),
      selected: undefined,
      taps: [],
    });
  }

  /** The pocket edition hides the table behind its other pages, and a question halts the form. */
  get inView() {
    return Boolean(this.form.closest(".screen:not([hidden], [data-mode=watching])"));
  }

  /** Whether any card of the coming round is on the screen. */
  get holdsCards() {
    const entering = this.stage === "keys" || this.stage === "showdown";
    return entering && [...this.draft.hands.values()].some((cards) => cards.length);
  }

  /** Whether someone has been tapped as out, and the result is still to come. */
  get ordering() {
    return this.draft.kind === "order" && this.draft.order.length > 0 && !this.#game.ranked;
  }

  /** Enters the result. By default, those who are still in share first place. */
  finishOrder(winners = goingOut.stillIn(this.draft.order, this.#game)) {
    this.#listeners.finished(goingOut.resultOf(this.draft.order, winners));
    this.setOrder([]);
  }

  /** @param {string[][]} order */
  setOrder(order) {
    this.#change({ ...this.draft, order });
  }

  get #fewestHands() {
    return this.#correcting ? 1 : 2;
  }

  /** @param {import("../../judge/index.js").Log} log @returns {Stage} */
  #stageFor(log) {
    const { draft } = this;
    // A reshuffle ends the game, and the table may still finish its result.
    if (this.ordering) return "seats";
    if (!this.#correcting && isOver(log.game)) return "result";
    if (draft.kind !== "cards") return "seats";
    const begun = this.#correcting || draft.at || [...draft.hands.values()].flat().length;
    if (!begun && lastShowdown(log)) return "recorded";
    return drafts.activePlayer(draft, playing(this.#game)) ? "keys" : "showdown";
  }

  /** Ticks the mode and the seats. Call it after the seats are drawn. */
  drawFields() {
    const { draft, form } = this;
    const ticked = draft.kind === "order" ? draft.order.flat() : draft.losers;
    const declarer = draft.kind === "order" ? "" : draft.declarer;
    for (const radio of inputs("kind", form)) setField(radio, radio.value === draft.kind);
    for (const box of inputs("loser", form)) setField(box, ticked.includes(box.value));
    for (const box of inputs("declarer", form)) setField(box, box.value === declarer);
    form.classList.toggle("declaring", drafts.asksDeclarer(draft));
    this.#sameRound.disabled = !draft.order.length;
  }

  /** @param {string} warning */
  #drawRound(warning) {
    const { draft } = this;
    const [game, past] = [this.#game, this.#correcting];
    const outcome = outcomeOf(game, draft, this.#fewestHands);
    drawPreview(game, draft, outcome, { warning, past });
    setLabel(recordLabel(game, draft, outcome, past));
    const begun = Boolean(warning) || !(outcome instanceof Unfinished);
    if (draft.kind !== "cards") return begun;

    const active = drafts.activePlayer(draft, playing(game));
    const used = [...draft.hands.values()].flat();
    drawEnteredHands(game, draft, outcome instanceof Error ? null : outcome, active);
    this.#keyboard.usePack(game.rules.pack);
    this.#keyboard.show(used, active ? drafts.cardsOf(draft, active) : []);
    return begun || used.length > 0;
  }

  /** @param {Draft} changed */
  #change(changed) {
    const before = this.stage;
    this.draft = changed;
    this.#listeners.drafted(drafts.pairsOf(changed));
    if (this.stage === before) return;
    // The keys and the showdown take each other's place under the finger.
    if (before !== "seats" && this.stage !== "seats") guardLastTap();
    if (before === "keys" && document.activeElement?.closest(".keyboard")) find("#record").focus();
  }

  #beginRound() {
    this.#change({ ...this.draft, at: playing(this.#game)[0] });
  }

  /**
   * Makes a hand the active one, and selects the card that was tapped if the hand is full.
   * The same tap again brings the showdown back.
   * @param {string} player @param {number} place
   */
  #tapHand(player, place) {
    const cards = drafts.cardsOf(this.draft, player);
    const whole = cards.length === HAND_SIZE;
    const selected = whole ? cards[place] : undefined;
    const again =
      whole && this.draft.at === player && (!selected || selected === this.draft.selected);
    const chosen = again ? { at: undefined, selected: undefined } : { at: player, selected };
    this.#change({ ...this.draft, ...chosen, taps: [] });
  }

  /** @param {string} card */
  #tapCard(card) {
    const holder = () => drafts.holderOf(this.draft, card);
    const name = () => nameOf(this.#game, holder() ?? "");
    const tapped = drafts.tapCard(this.draft, playing(this.#game), card);
    if (typeof tapped === "string") return toast(say(tapped, { name: name() }));
    this.#change(tapped);
    const picked = say("labelled", { title: name(), text: this.#keyboard.name(card) });
    find("#picked").textContent = holder() ? picked : "";
  }

  takeBack() {
    this.#change(drafts.takeBack(this.draft, playing(this.#game)));
  }
}

/** @param {string} text */
function setLabel(text) {
  const button = find("#record");
  if (outdated(button, text)) button.textContent = text;
}

/** Returns a table on which any of these can be named. Only who pays is read from it.
 * @param {Game} game @param {string[]} players @returns {Game} */
const withEveryoneIn = (game, players) => ({
  ...game,
  timedOut: false,
  players: game.players.map((one) =>
    players.includes(one.player) ? { ...one, chips: one.chips || 1 } : one,
  ),
});
