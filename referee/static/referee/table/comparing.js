// @ts-check
// Compares and merges this phone's entries with the server's after a refused sync. No DOM.
// A "story" is one side's entries, oldest first, without undone ones or the organiser's.
import { played } from "./played.js";

/** @typedef {import("./machine.js").Item} Item */
/** @typedef {import("./machine.js").Key} Key */
/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./played.js").Played} Played */
/** @typedef {import("./rows.js").Row & {sign: string, number?: number}} Told `sign` is equal for two entries that say the same. */
/**
 * @typedef {object} Question
 * @property {number} from How many entries both stories begin with.
 * @property {Told[]} mine This phone's story after those.
 * @property {Key[]} doubted Entries that start unticked: one phone undid them, or the server refused them.
 * @property {Record<string, number>} times When the server's new entries were made, by this phone's clock.
 * @property {string} reason Why the server refused, unless the cause is another phone.
 * @property {Record<string, boolean>} ticks What the referee has changed, by each line's id.
 * @property {Told[]} [theirs] Once it is answered, the server's story as it was.
 */
/**
 * One line of the comparison. With both sides it is kept once, and ticking it keeps both.
 * @typedef {{id: string, mine?: Told, theirs?: Told, ticked: boolean}} Line
 */

const SAME_ROUND_MS = 60_000;

/** @param {Played} game @returns {Told[]} */
export function storyOf({ log, rows, skipped }) {
  const told = log.done.map(({ number, new: [{ outcome }] }) => {
    const row = rows[number - 1];
    const entry = log.entries[number - 1];
    // A round by cards and a round by its loser are the same if the same people pay.
    const facts = entry.type === "round" ? [outcome?.losers, outcome?.spared, outcome?.declaration?.player, outcome?.declaration?.role] : entry;
    return { ...row, number, sign: JSON.stringify(entry.type === "correct" ? [row.target, entry.round] : entry.type === "join" ? entry.player : facts) };
  });
  const unjudged = skipped.filter(({ event }) => event?.type !== "undo" && event?.type !== "redo").map((row) => ({ ...row, sign: String(row.key) }));
  return [...told.filter(({ act }) => !act), ...unjudged];
}

/**
 * Null if there is nothing to decide, as when both phones undid the same round.
 * @param {State} state
 * @param {{server: State["server"], reason?: string, blamed?: string, ages?: Record<string, number>}} answer
 * @returns {Question | null}
 */
export function questionOf({ server, queue }, { server: latest, reason = "", blamed, ages = {} }) {
  const agreed = Math.min(...queue.map((item) => item.agreed));
  const own = storyOf(played(server, queue)).filter(({ key }) => typeof key === "string" || key <= agreed);
  const theirs = storyOf(played(latest, []));
  let from = 0;
  while (own[from] && own[from].key === theirs[from]?.key && own[from].sign === theirs[from].sign) from++;
  const mine = own.slice(from);
  if (!reason && !mine.length && theirs.length === from) return null;
  const undoneHere = theirs.slice(from).filter(({ key }) => !reason && server.revisions.some((one) => one === key && one <= agreed));
  const undoneThere = mine.filter(({ key }) => latest.revisions.some((one) => one === key));
  const refused = mine.filter(({ key }) => (blamed ? key === blamed : reason));
  const times = Object.fromEntries(Object.entries(ages).map(([key, age]) => [key, Date.now() - age * 1000]));
  return { from, mine, times, doubted: [...undoneHere, ...undoneThere, ...refused].map(({ key }) => key), reason, ticks: {} };
}

/** Pairs the longest run of entries that both stories have in the same order. @param {Played} game @param {Question} question @returns {Line[]} */
export function linesOf(game, { from, mine, times, doubted, ticks }) {
  const theirs = storyOf(game).slice(from).map((told) => ({ ...told, made: told.made ?? times[told.key] }));
  const common = Array.from({ length: mine.length + 1 }, () => new Uint16Array(theirs.length + 1));
  for (let m = mine.length - 1; m >= 0; m--) {
    for (let t = theirs.length - 1; t >= 0; t--) {
      common[m][t] = mine[m].sign === theirs[t].sign ? common[m + 1][t + 1] + 1 : Math.max(common[m + 1][t], common[m][t + 1]);
    }
  }
  /** @type {{mine?: Told, theirs?: Told}[][]} The lines between one pair and the next, and each pair on its own. */
  const runs = [[]];
  for (let m = 0, t = 0; m < mine.length || t < theirs.length; ) {
    if (mine[m] && mine[m].sign === theirs[t]?.sign) runs.push([{ mine: mine[m++], theirs: theirs[t++] }], []);
    else if (t < theirs.length && (!mine[m] || common[m][t + 1] >= common[m + 1][t])) runs[runs.length - 1].push({ theirs: theirs[t++] });
    else runs[runs.length - 1].push({ mine: mine[m++] });
  }
  const round = (/** @type {Told | undefined} */ told) => told?.event?.type === "round" && !doubted.includes(told.key);
  return runs.flatMap((run) =>
    inOrder(run, (line) => line.mine ?? line.theirs).map((line) => {
      const { key } = /** @type {Told} */ (line.mine ?? line.theirs);
      const id = `${line.mine ? "mine" : ""} ${line.theirs ? "theirs" : ""} ${key}`;
      // Where the phones name different losers at the same point, what is saved stands until the referee says otherwise.
      const contradicted = round(line.mine) && run.some((other) => round(other.theirs) && !wellApart(line.mine, other.theirs));
      const usual = !(line.mine && line.theirs) && !contradicted && !doubted.includes(key);
      return { ...line, id, ticked: ticks[id] ?? usual };
    }),
  );
}

/** @type {(one?: Told, other?: Told) => boolean} Two phones enter one round within this time. */
const wellApart = (one, other) => Math.abs((one?.made ?? NaN) - (other?.made ?? NaN)) > SAME_ROUND_MS;

/** By time, if all have one. @type {<T>(items: T[], told: (item: T) => Told | undefined) => T[]} */
const inOrder = (items, told) =>
  items.every((item) => told(item)?.made) ? [...items].sort((one, other) => Number(told(one)?.made) - Number(told(other)?.made)) : items;

/** The story that the ticks give. A pair keeps its cards, whichever phone has them. @param {Line[]} lines @returns {Told[]} */
export function chosen(lines) {
  const merged = lines.flatMap(({ mine, theirs, ticked }) => (mine && theirs && !ticked ? [[theirs.key, mine.key]] : []));
  const keys = new Map(/** @type {[Key, Key][]} */ (merged));
  const kept = lines.flatMap(({ mine, theirs, ticked }) => {
    if (ticked) return [theirs ?? [], mine ?? []].flat();
    return mine && theirs ? { ...mine, event: hasCards(theirs) && !hasCards(mine) ? theirs.event : mine.event } : [];
  });
  // Pairs fix the order. Without any, only the times can tell it.
  const story = merged.length ? kept : inOrder(kept, (told) => told);
  return story.map((told) => ({ ...told, target: told.target && (keys.get(told.target) ?? told.target) }));
}

/** @param {Told} told */
export const hasCards = ({ event }) => "hands" in event;

/**
 * The queue items that replace the table's entries, after the first `from`, with `story`.
 * @param {Played} game @param {number} from @param {Told[]} story @param {number} revision @param {() => string} newId
 * @returns {Item[]}
 */
export function rewriting(game, from, story, revision, newId) {
  const present = storyOf(game);
  let kept = 0;
  while (story[kept] && story[kept].key === present[from + kept]?.key) kept++;
  const cut = present[from + kept]?.number ?? game.rows.length + 1;
  const withdraw = game.rows.slice(cut - 1).filter(({ act }) => !act).map(({ key }) => key);
  const keys = new Map(present.slice(0, from + kept).map(({ key }) => [key, key]));
  const items = story.slice(kept).flatMap(({ key, event, target, name, made, seen }) => {
    const correcting = event?.type === "correct";
    if (correcting && !keys.has(target ?? "")) return [];
    const id = newId();
    keys.set(key, id);
    // The merge may have changed the later rounds, so the correction is sent with `mend` set.
    const entry = correcting ? { event: event.adjust ? event : { ...event, keep_dealers: undefined, mend: true }, target: keys.get(target ?? "") } : { event };
    return { id, ...entry, name, made, seen, agreed: revision };
  });
  return withdraw.length || items.length ? [{ id: newId(), withdraw, seen: revision, agreed: revision }, ...items] : [];
}
