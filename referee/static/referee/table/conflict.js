// @ts-check
// Works out what to ask the referee when the server has refused this phone's queue. No DOM.
// A "story" is one side's entries, oldest first, without undone ones or the organiser's.
import { same } from "../../judge/events.js";
import { withRevisions } from "./machine.js";
import { played } from "./played.js";
import { endsUndone, isUndoOrRedo } from "./rows.js";

/** @typedef {import("./machine.js").Item} Item */
/** @typedef {import("./machine.js").Key} Key */
/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./played.js").Played} Played */
/**
 * An entry of a story. `sign` is equal for two entries that say the same, and `number` is its
 * place in the log, if it has one. `sortTime` places it elsewhere than at `made`, which must stay
 * true: the other phone may yet send the same round, and it is recognised by its time.
 * @typedef {import("./rows.js").Row & {sign: string, number?: number, sortTime?: number}} ComparedEntry
 */
/**
 * @typedef {object} Question
 * @property {number} from How many entries both stories begin with.
 * @property {ComparedEntry[]} mine This phone's story after those.
 * @property {Key[]} doubted Entries that start unticked: one phone undid them, or they were refused.
 * @property {Record<string, number>} times When the server's entries were made, by this phone's clock.
 * @property {string} reason Why the server refused, unless the cause is another phone.
 * @property {Record<string, boolean>} ticks What the referee has changed, by each line's id.
 * @property {ComparedEntry[]} [theirs] Once it is answered, the server's story as it was.
 */

/**
 * Returns a game's story, including the entries that this phone's judge refuses.
 * @param {Played} game
 * @returns {ComparedEntry[]}
 */
export function storyOf({ log, rows, skipped }) {
  const inForce = log.done.map((edit) => {
    const row = rows[edit.number - 1];
    const sign = signOf(row, log.entries[edit.number - 1], edit.new[0]);
    return { position: edit.number, entry: { ...row, sign, number: edit.number } };
  });
  const refused = skipped.map(({ row, rowsBefore }) => ({
    position: rowsBefore + 0.5,
    entry: { ...row, sign: String(row.key) },
  }));
  return [...inForce, ...refused]
    .sort((one, other) => one.position - other.position)
    .map(({ entry }) => entry)
    .filter((entry) => !entry.act && !isUndoOrRedo(entry));
}

/**
 * @param {import("./rows.js").Row} row
 * @param {import("../../judge/index.js").Entry} entry
 * @param {import("../../judge/index.js").Step} step
 */
function signOf({ target }, entry, { outcome }) {
  if (entry.type === "correct") return JSON.stringify([target, entry.round]);
  if (entry.type === "join") return JSON.stringify(entry.player);
  if (entry.type !== "round" || !outcome) return JSON.stringify(entry);
  // A round by cards and a round by its loser are the same if the same people pay.
  const { losers, spared, declaration } = outcome;
  return JSON.stringify([losers, spared, declaration?.player, declaration?.role]);
}

/**
 * Returns whether both are the same stored row. After a restore, a revision may be used again.
 * @param {ComparedEntry} one
 * @param {ComparedEntry | undefined} other
 */
export function isSameRow(one, other) {
  return one.key === other?.key && (one.sign === other.sign || same(one.event, other.event));
}

/**
 * Returns null if there is nothing to decide, as when both phones undid the same round.
 * @param {State} state
 * @param {import("./requests.js").Answer & {server: State["server"]}} answer
 * @returns {Question | null}
 */
export function questionOf(state, answer) {
  const { reason = "", ages = {}, arrived = {} } = answer;
  const agreed = Math.min(...state.queue.map((item) => item.agreed));
  // An entry whose answer was lost is the same entry as its stored row.
  const queue = state.queue.map((item) => withRevisions(item, arrived));
  const own = storyOf(played(state.server, state.queue))
    .filter(({ key }) => typeof key === "string" || key <= agreed)
    .map((entry) => ({
      ...entry,
      key: arrived[entry.key] ?? entry.key,
      target: arrived[entry.target ?? ""] ?? entry.target,
    }));
  const stored = storyOf(played(answer.server, []));
  let from = 0;
  while (own[from] && isSameRow(own[from], stored[from])) from++;
  const [mine, theirs] = [own.slice(from), stored.slice(from)];
  if (!reason && !mine.length && !theirs.length) return null;

  const refused = refusedItems(queue, answer);
  const accepted = queue.filter((item) => !refused.includes(item));
  const undoneHere = theirs.filter(({ key }) => !answer.restored && removes(accepted, key));
  const undoneThere = mine.filter(
    (entry) =>
      !answer.restored &&
      typeof entry.key === "number" &&
      !theirs.some((other) => isSameRow(entry, other)) &&
      !bringsBack(accepted, entry.key),
  );
  const doubted = [
    ...[...undoneHere, ...undoneThere].map(({ key }) => key),
    ...refused.map(({ id }) => id),
  ];
  const times = Object.entries(ages).map(([key, age]) => [key, Date.now() - age * 1000]);
  return { from, mine, doubted, times: Object.fromEntries(times), reason, ticks: {} };
}

/**
 * Returns the items that the server's reason is about. If it blames none, that is all of them.
 * @param {Item[]} queue
 * @param {import("./requests.js").Answer} answer
 */
function refusedItems(queue, { reason, blamed, blamesLater }) {
  if (!reason) return [];
  const index = queue.findIndex(({ id }) => id === blamed);
  return index < 0 ? queue : queue.slice(index, blamesLater ? undefined : index + 1);
}

/**
 * Returns whether these items take a row out of the game.
 * @param {Item[]} items
 * @param {Key} key
 */
function removes(items, key) {
  const last = items.findLast((item) => item.withdraw?.includes(key) || item.keeps === key);
  return Boolean(last?.withdraw) || endsUndone(items, key);
}

/**
 * Returns whether these items redo a row that was undone before them.
 * @param {Item[]} items
 * @param {Key} key
 */
function bringsBack(items, key) {
  return items.find((item) => item.target === key && isUndoOrRedo(item))?.event?.type === "redo";
}
