// @ts-check
// Lays this phone's story beside the server's, and turns the referee's ticks into a queue. No DOM.
import { same } from "../../judge/events.js";
import { isSameRow, storyOf } from "./conflict.js";

/** @typedef {import("./conflict.js").ComparedEntry} ComparedEntry */
/** @typedef {import("./conflict.js").Question} Question */
/** @typedef {import("./machine.js").Item} Item */
/** @typedef {import("./machine.js").Key} Key */
/** @typedef {import("./played.js").Played} Played */
/** @typedef {{mine?: ComparedEntry, theirs?: ComparedEntry}} Sides */
/**
 * One line of the comparison. With both sides it counts once, and ticking it keeps both.
 * `orphan` marks a correction that cannot be kept, because its round is not.
 * @typedef {Sides & {id: string, ticked: boolean, orphan: boolean}} Line
 */
/** @typedef {ComparedEntry & {stored?: boolean}} ChosenEntry `stored` marks one of the server's rows. */

/** Two phones at one table enter the same round within this time. */
const SAME_ROUND_MS = 90_000;

/**
 * Returns the lines of a question, each ticked as the referee has chosen or else as is likeliest.
 * @param {Played} game The server's.
 * @param {Question} question
 * @returns {Line[]}
 */
export function linesOf(game, { from, mine, times, doubted, ticks }) {
  const story = storyOf(game);
  const theirs = story.slice(from).map((entry) => ({ ...entry, made: times[entry.key] }));
  const lines = splitAtPairs(paired(mine, theirs))
    .flatMap((run) => withUsualTicks(run, doubted))
    .map((line) => ({ ...line, ticked: ticks[line.id] ?? line.ticked }));
  const kept = [...story.slice(0, from), ...lines.filter(isKept).flatMap(entriesOf)];
  return inTimeOrder(lines).map((line) => {
    const { event, target } = entriesOf(line)[0];
    const orphan = event.type === "correct" && !kept.some(({ key }) => key === target);
    return { ...line, orphan, ticked: line.ticked && !orphan };
  });
}

/** @param {Sides} line */
const entriesOf = ({ mine, theirs }) => [mine ?? [], theirs ?? []].flat();

/** @param {Sides} line */
export const isPair = ({ mine, theirs }) => Boolean(mine && theirs);

/** @param {Line} line */
const isKept = (line) => !line.orphan && (line.ticked || isPair(line));

/** @param {Pick<ComparedEntry, "event">} entry */
const hasCards = ({ event }) => "hands" in event;

/**
 * Returns false if either time is unknown.
 * @param {ComparedEntry} one
 * @param {ComparedEntry} other
 */
function areMinutesApart(one, other) {
  return Math.abs((one.made ?? NaN) - (other.made ?? NaN)) > SAME_ROUND_MS;
}

/**
 * Returns the lines in the server's order. An entry that only this phone has follows its earlier ones.
 * @param {ComparedEntry[]} mine
 * @param {ComparedEntry[]} theirs
 */
function paired(mine, theirs) {
  const onBothSides = mine.filter((entry) => theirs.some((other) => isSameRow(entry, other)));
  const shared = new Set(onBothSides.map(({ key }) => key));
  /** @type {(one: ComparedEntry, other: ComparedEntry) => boolean} */
  const match = (one, other) => {
    if (shared.has(one.key) || shared.has(other.key)) return one.key === other.key;
    return one.sign === other.sign && !(one.event.type === "round" && areMinutesApart(one, other));
  };
  /** @type {Sides[]} */
  const lines = theirs.map((entry) => ({ theirs: entry }));
  // best[m][t] is the most pairs that mine[m..] and theirs[t..] have in the same order.
  const best = Array.from({ length: mine.length + 1 }, () => new Uint32Array(theirs.length + 1));
  for (let m = mine.length - 1; m >= 0; m--) {
    for (let t = theirs.length - 1; t >= 0; t--) {
      const withPair = match(mine[m], theirs[t]) ? best[m + 1][t + 1] + 1 : 0;
      best[m][t] = Math.max(withPair, best[m + 1][t], best[m][t + 1]);
    }
  }
  for (let m = 0, t = 0; best[m][t];) {
    if (match(mine[m], theirs[t])) lines[t++].mine = mine[m++];
    else if (best[m][t + 1] >= best[m + 1][t]) t++;
    else m++;
  }
  let place = 0;
  for (const entry of mine) {
    // The two phones may also have the same entry at different places.
    const line =
      lines.find((one) => one.mine === entry) ??
      lines.find((one) => !one.mine && one.theirs && match(entry, one.theirs));
    if (line) {
      line.mine = entry;
      place = Math.max(place, lines.indexOf(line) + 1);
    } else lines.splice(place++, 0, { mine: entry });
  }
  return lines;
}

/**
 * Returns each pair as a run of its own, and the lines between two pairs as another.
 * @template {Sides} T
 * @param {T[]} lines
 */
function splitAtPairs(lines) {
  /** @type {T[][]} */
  const runs = [[]];
  for (const line of lines) {
    if (isPair(line)) runs.push([line], []);
    else runs[runs.length - 1].push(line);
  }
  return runs;
}

/**
 * Ticks what only one phone has, unless it is doubted. Where the phones name different losers for
 * the same round, what is saved stands.
 * @param {Sides[]} run
 * @param {Key[]} doubted
 * @returns {Line[]}
 */
function withUsualTicks(run, doubted) {
  const [mine, theirs] = [run.map((line) => line.mine), run.map((line) => line.theirs)].map(
    (side) => side.flatMap((entry) => (entry?.event.type === "round" ? entry : [])),
  );
  const isUndone = (/** @type {ComparedEntry} */ { key }) =>
    typeof key === "number" && doubted.includes(key);
  const isLikely = (/** @type {ComparedEntry} */ { key }) => !doubted.includes(key);
  // A round entered after undoing one is no rival of the next. If soon after, it takes its place.
  const undoneHere = theirs.filter(isUndone);
  const replacements = mine.filter(isLikely).slice(0, undoneHere.length);
  const rivals = theirs.filter(isLikely).slice(mine.filter(isUndone).length);

  return run.map((line) => {
    const [entry] = entriesOf(line);
    const id = `${line.mine ? "mine" : ""} ${line.theirs ? "theirs" : ""} ${entry.key}`;
    const usual = { ...line, id, ticked: !isPair(line) && isLikely(entry), orphan: false };
    if (isPair(line) || !mine.includes(entry)) return usual;
    const replaced = undoneHere[replacements.indexOf(entry)];
    if (replaced && areMinutesApart(entry, replaced)) return usual;
    if (replaced) return { ...usual, mine: { ...entry, sortTime: replaced.made } };
    // Each of the other phone's rounds unticks at most one of this phone's.
    const rival = rivals.findIndex((one) => !areMinutesApart(entry, one));
    if (!usual.ticked || rival < 0) return usual;
    rivals.splice(rival, 1);
    return { ...usual, ticked: false };
  });
}

/**
 * Merges the two sides by time between the pairs. Each side keeps its own order.
 * @template {Sides} T
 * @param {T[]} lines
 */
function inTimeOrder(lines) {
  return splitAtPairs(lines).flatMap((run) => {
    const mine = run.filter((line) => line.mine);
    const theirs = run.filter((line) => !line.mine);
    const merged = [];
    while (mine.length && theirs.length) {
      const { made = NaN, sortTime = made, target } = entriesOf(mine[0])[0];
      const waitsForItsRound = theirs.some((line) => line.theirs?.key === target);
      const isFirst = sortTime < (theirs[0].theirs?.made ?? NaN) && !waitsForItsRound;
      merged.push(...(isFirst ? mine : theirs).splice(0, 1));
    }
    return [...merged, ...theirs, ...mine];
  });
}

/**
 * Returns the story that the ticks give. A pair is the server's row, with either phone's cards.
 * @param {Line[]} lines
 * @returns {ChosenEntry[]}
 */
export function chosen(lines) {
  /** @type {(line: Line) => Sides[]} */
  const sidesOf = (line) =>
    isPair(line) && line.ticked ? [{ theirs: line.theirs }, { mine: line.mine }] : [line];
  const kept = lines.filter(isKept).flatMap(sidesOf);
  /** @type {Map<Key | undefined, Key>} What each of this phone's entries is called in the story. */
  const keys = new Map();
  return inTimeOrder(kept).map(({ mine, theirs }) => {
    if (mine) keys.set(mine.key, theirs?.key ?? `mine ${mine.key}`);
    if (theirs) {
      const event = mine && hasCards(mine) && !hasCards(theirs) ? mine.event : theirs.event;
      return { ...theirs, event, stored: true };
    }
    const entry = /** @type {ComparedEntry} */ (mine);
    return { ...entry, key: `mine ${entry.key}`, target: keys.get(entry.target) ?? entry.target };
  });
}

/**
 * Returns the queue items that replace the table's entries, after the first `from`, with `story`.
 * The server's rows keep their revisions, so what another phone has queued still finds them.
 * @param {Played} game
 * @param {number} from
 * @param {ChosenEntry[]} story
 * @param {number} revision
 * @param {() => string} newId
 * @returns {Item[]}
 */
export function rewriting(game, from, story, revision, newId) {
  const present = storyOf(game).slice(from);
  const inPlace = (/** @type {number} */ index) =>
    story[index]?.stored &&
    story[index].key === present[index]?.key &&
    same(story[index].event, present[index].event);
  let unchanged = 0;
  while (inPlace(unchanged)) unchanged++;
  const firstChanged = present.slice(unchanged).find(({ number }) => number)?.number ?? Infinity;
  const withdraw = game.rows.slice(firstChanged - 1).flatMap(({ key, act }) => (act ? [] : key));

  /** @type {Map<Key | undefined, string>} */
  const ids = new Map();
  const items = story.slice(unchanged).map(({ key, event, target, name, made, seen, stored }) => {
    const id = newId();
    if (!stored) ids.set(key, id);
    const about = ids.get(target) ?? target;
    const item = { id, event: withMend(event), target: about, name, made, seen, agreed: revision };
    return stored ? { ...item, keeps: key } : item;
  });
  if (!withdraw.length && !items.length) return [];
  return [{ id: newId(), withdraw, seen: revision, agreed: revision }, ...items];
}

/**
 * The later rounds may now be different, and only a correction with `mend` allows for that.
 * @param {import("../../judge/index.js").Entry} event
 */
function withMend(event) {
  if (event.type !== "correct" || event.adjust) return event;
  return { ...event, keep_dealers: undefined, mend: true };
}
