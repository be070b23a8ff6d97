// @ts-check
// Which game a record is, and when it was played: the record's `id` and `played`.
import { Refusal, book } from "./book.js";

const HOUR_MS = 3600_000;

/** @type {(pattern: string, text: string) => boolean} */
const matchesWhole = (pattern, text) => new RegExp(`^(?:${pattern})$`).test(text);

/**
 * Returns the text if it can be a game's id, and refuses it otherwise.
 * @param {string} text
 */
export function checkId(text) {
  if (!matchesWhole(book.identity.id, text)) throw new Refusal("bad_id", null, { value: text });
  return text;
}

/**
 * Returns the text if it is a real time in ISO 8601 with an offset, and refuses it otherwise.
 * @param {string} text
 */
export function checkPlayed(text) {
  if (matchesWhole(book.identity.played, text) && isDate(text.slice(0, 10))) return text;
  throw new Refusal("bad_played", null, { value: text });
}

/**
 * Says whether the text is a day of the calendar, written as 2027-01-09.
 * @param {string} text
 */
export const isDate = (text) => new Date(text).toJSON()?.slice(0, 10) === text;

/**
 * Returns the date of a game's evening, by the clock of the place where it was played.
 * @param {string} played
 */
export function eveningOf(played) {
  const wallClock = Date.parse(`${played.slice(0, 16)}Z`);
  return new Date(wallClock - book.identity.dawn * HOUR_MS).toISOString().slice(0, 10);
}

/**
 * Writes a moment as a record's `played`, with this phone's offset.
 * @param {number} time in milliseconds since 1970
 */
export function playedAt(time) {
  const minutesAhead = -new Date(time).getTimezoneOffset();
  const wallClock = new Date(time + minutesAhead * 60_000).toISOString().slice(0, 19);
  const offset = new Date(Math.abs(minutesAhead) * 60_000).toISOString().slice(11, 16);
  return `${wallClock}${minutesAhead < 0 ? "-" : "+"}${offset}`;
}

/**
 * Reads a record's `played` as milliseconds since 1970.
 * @param {string} played
 */
export function timeOf(played) {
  // Date.parse is only sure to read an offset that is written as +09:00.
  const withColon = played.replace(/([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = "00") => {
    return `${hours}:${minutes}`;
  });
  return Date.parse(withColon);
}
