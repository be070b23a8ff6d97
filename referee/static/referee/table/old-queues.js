// @ts-check
// Converts what earlier releases left on a phone, so that no other module knows their formats.
// 1.0.0 and 1.1.0 queued the fields of a form. 1.2.0 wrapped any that it found in `item.form`.
import { same } from "../../judge/events.js";
import { playing, readCards, readHand, Refusal, score } from "../../judge/index.js";
import { attempt } from "../../judge/log.js";
import { withLabels } from "../tonight/labels.js";
import { blankState, withRevisions } from "./machine.js";
import { playRows } from "./played.js";
import { hasForms } from "./queue-store.js";
import { storedRows, UndoStacks, withQueue } from "./rows.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("./machine.js").Item} Item */
/** @typedef {import("./machine.js").ServerState} ServerState */
/** @typedef {import("./rows.js").Row} Row */
/** @typedef {{action: string, pairs: [string, string][]}} Form */
/** @typedef {Item & {form?: Form}} OldItem */

/**
 * Returns the stored state in today's format.
 * @param {any} stored
 * @param {ServerState} server The table as the upgraded server has it.
 * @returns {import("./machine.js").State}
 */
export function convertOldState(stored, server) {
  const state = stored.version === 2 ? stored : fromVersion1(stored);
  const draft = state.draft?.map(withStoredSpelling) ?? null;
  if (!hasForms(state)) return { server, ...state, draft };
  const question = state.question && {
    ...state.question,
    mine: convertQuestionEntries(state.question, server),
  };
  const { queue, lastArrived } = convertQueue(state.queue, storedRows(server), server);
  const draftSeen = Math.max(state.draftSeen, lastArrived);
  const { revision } = server;
  return { ...state, server, revision, queue, draft, draftSeen, question, answered: null };
}

/**
 * Spells a typed hand of a half-entered round as tapped cards are, if the phone can read it.
 * @param {[string, string]} field
 */
function withStoredSpelling([name, text]) {
  if (!name.startsWith("hand:")) return [name, text];
  const cards = attempt(() => readCards(text));
  return [name, cards instanceof Refusal ? "" : cards.join(" ")];
}

/** @param {any} stored */
function fromVersion1({ author, base = 0, queue = [], draft = null, stop = null }) {
  return {
    ...blankState(author),
    queue: queue.map((/** @type {Form & {id: string}} */ { id, action, pairs }) => ({
      id,
      form: { action, pairs },
      seen: base,
      agreed: base,
    })),
    // While a refused round was being changed, the draft of the next one was put aside.
    draft: (stop?.editing ? stop.putAside : draft) ?? null,
    draftSeen: base,
  };
}

/**
 * Turns forms into events, and drops those that reached the server although no answer came back.
 *
 * The server stored a form under an id made with its secret key, so the id cannot tell. But forms
 * were taken in order, and only on top of the revision that the phone had seen. So those that
 * arrived are the first of the queue, and equal the table's next entries after that revision.
 * @param {OldItem[]} items
 * @param {Row[]} stored
 * @param {ServerState} server
 */
function convertQueue(items, stored, server) {
  const base = Math.min(...items.map(({ agreed }) => agreed));
  const shown = stored.filter(({ key }) => Number(key) <= base);
  const later = stored.filter(({ key, act }) => Number(key) > base && !act);

  /** @type {Item[]} */
  const converted = [];
  for (const { form, ...item } of items) {
    const fields = form ? readForm(form, withQueue(shown, converted), server) : {};
    if (fields) converted.push({ ...item, ...fields });
  }

  /** @type {Map<import("./machine.js").Key, number>} The revision of each item that arrived. */
  const arrived = new Map();
  for (const { id, event } of converted.filter((item) => item.event)) {
    const row = later[arrived.size];
    if (!row || !isSameEvent(event, row.event)) break;
    arrived.set(id, Number(row.key));
  }
  const lastArrived = Math.max(0, ...arrived.values());
  const queue = converted
    // A settlement is taken whole, so its withdrawal arrived with its entries.
    .slice(converted.findLastIndex(({ id }) => arrived.has(id)) + 1)
    .map((item) => withRevisions(item, Object.fromEntries(arrived)))
    .map((item) => ({ ...item, agreed: Math.max(item.agreed, lastArrived) }));
  return { queue, lastArrived };
}

/**
 * Converts the forms among this phone's side of a question that 1.2.0 left unanswered.
 * @param {{from: number, mine: (Row & {form?: Form})[]}} question
 * @param {ServerState} server
 */
function convertQuestionEntries({ from, mine }, server) {
  const { done } = new UndoStacks(storedRows(server));
  const firstInDoubt = done.filter(({ act }) => !act)[from];
  const rows = firstInDoubt ? done.slice(0, done.indexOf(firstInDoubt)) : done;
  return mine.flatMap(({ form, ...entry }) => {
    if (form && form.action !== "round") return [];
    const row = { ...entry, ...(form && readForm(form, rows, server)) };
    rows.push(row);
    return [row];
  });
}

/**
 * Returns the event that a form stands for, or null for an undo or a redo of nothing.
 * @param {Form} form
 * @param {Row[]} rows The table as the phone showed it.
 * @param {ServerState} server
 * @returns {Pick<Item, "event" | "target"> | null}
 */
function readForm({ action, pairs }, rows, server) {
  if (action !== "undo" && action !== "redo") {
    const { game } = withLabels(playRows(server, rows).log, server.labels);
    return { event: readRound(new URLSearchParams(pairs), game) };
  }
  const row = new UndoStacks(rows).top(action);
  return row ? { event: { type: action }, target: row.key } : null;
}

/**
 * Reads the form for a round. The server refuses an unfinished one, and the referee is then asked.
 * @param {URLSearchParams} fields
 * @param {Game} game
 * @returns {import("../../judge/index.js").Round}
 */
function readRound(fields, game) {
  const kind = fields.get("kind");
  const declarer = playerCalled(fields.get("declarer") ?? "", game);
  const losers = fields.getAll("loser").map((name) => playerCalled(name, game));
  if (kind === "cards") return readHands(fields, game);
  if (kind !== "mambassa" && kind !== "quarantuna") return { type: "round", losers };
  if (!declarer) return { type: "round", losers: [] };
  if (kind === "mambassa") return { type: "round", mambassa: declarer };
  const others = losers.filter((player) => player !== declarer);
  return { type: "round", losers: others, quarantuna: declarer };
}

/**
 * @param {URLSearchParams} fields
 * @param {Game} game
 * @returns {import("../../judge/index.js").Round}
 */
function readHands(fields, game) {
  const hands = new Map(
    [...fields]
      .filter(([field, text]) => field.startsWith("hand:") && text.trim())
      .map(([field, text]) => [playerCalled(field.slice("hand:".length), game), text]),
  );
  const safe = fields.has("safe") ? playing(game).filter((player) => !hands.has(player)) : [];
  // The form asked who declared only when several hands were a Quarantuna.
  const claimants = [...hands.keys()].filter(
    (player) =>
      attempt(() => score(readHand(hands.get(player) ?? ""), game.rules).role) === "quarantuna",
  );
  const declared = playerCalled(fields.get("declared") ?? "", game);
  return {
    type: "round",
    hands: Object.fromEntries(hands),
    ...(safe.length ? { safe } : {}),
    ...(claimants.length > 1 && claimants.includes(declared) ? { quarantuna: declared } : {}),
  };
}

/**
 * At a meetup of 1.1.0, a form named a player by the name that was shown.
 * @param {string} name
 * @param {Game} game
 */
function playerCalled(name, { players }) {
  const found =
    players.find(({ player }) => player === name) ?? players.find((one) => one.name === name);
  return found?.player ?? name;
}

/**
 * Compares a converted event with a stored one, whose hands the server has spelt in its own way.
 * @param {any} converted
 * @param {any} stored
 */
function isSameEvent(converted, stored) {
  const hands = Object.keys(stored.hands ?? {});
  if (!same(Object.keys(converted.hands ?? {}).sort(), [...hands].sort())) return false;
  const sameCards = hands.every((player) => {
    const cards = attempt(() => readHand(converted.hands[player]).sort());
    // Only the server reads the rarer spellings, so such a hand cannot be told from the stored one.
    return cards instanceof Refusal || same(cards, readHand(stored.hands[player]).sort());
  });
  const parts = ["type", "losers", "mambassa", "quarantuna", "player", "round"];
  return sameCards && parts.every((part) => same(converted[part], stored[part]));
}
