// @ts-check
// A table's finish time: the countdown in its title row, and the sheet that sets it.
import { write } from "../../site/phrases.js";
import { load, save } from "../../site/storage.js";
import "./countdown.js";
import { dataIn } from "../../site/elements.js";

const [MINUTE, DAY] = [60_000, 24 * 3600_000];
const FURTHEST = DAY / 2;

const { words } = dataIn("evening-facts");
const sheet = document.getElementById("timing");
const picker = /** @type {HTMLInputElement | null} */ (document.getElementById("finish-at"));
/** Only a server's referee has one. It holds the table's slug, so the key is forgotten with the table. */
const address = sheet?.dataset.address;
const KEY = `clock:${address?.match(/[a-z2-7]{24}/)}`;

/** In this phone's time. @type {number | null} */
let until = null;
/** A time set here that the server has not confirmed. */
let unsent = false;
let sending = false;

/** Returns the time to finish, in this phone's time, or null. */
export const finishTime = () => until;

/** @param {number | null} time */
export function showDeadline(time) {
  until = time;
  document.getElementById("clock")?.toggleAttribute("hidden", time === null);
  sheet?.classList.toggle("timed", time !== null);
  if (time !== null) for (const clock of document.querySelectorAll("time-left")) clock.setAttribute("data-until", String(time / 1000));
  if (picker && document.activeElement !== picker) picker.value = time === null ? "" : new Date(time).toTimeString().slice(0, 5);
  if (address) save(KEY, time === null && !unsent ? null : { until, unsent });
}

/** Takes the time from a server's answer. @param {number | null} seconds @param {boolean} [fixed] A meetup's organiser has set it. */
export function setTimeLeft(seconds, fixed = false) {
  sheet?.classList.toggle("fixed", fixed);
  const time = seconds === null ? null : Date.now() + seconds * 1000;
  if (unsent) send();
  // Answers take a varying time to arrive, and the count must not jump with each.
  else if (Math.abs((time ?? 0) - (until ?? 0)) > 2000) showDeadline(time);
}

async function send() {
  if (!address || sending) return;
  const asked = until;
  const seconds = asked === null ? "" : String(Math.max(0, Math.round((asked - Date.now()) / 1000)));
  const token = /** @type {HTMLInputElement} */ (document.querySelector("[name=csrfmiddlewaretoken]")).value;
  const body = new URLSearchParams({ seconds, csrfmiddlewaretoken: token });
  sending = true;
  const answer = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(8000) }).catch(() => null);
  const told = answer?.ok ? await answer.json().catch(() => null) : null;
  sending = false;
  if (asked !== until) return send();
  // Without a network, the time stands here and is sent with the next answer.
  if (!answer || answer.status >= 500) return;
  unsent = false;
  const left = told ? told.timeLeft : null;
  showDeadline(left === null ? null : Date.now() + left * 1000);
  if (left !== null && (asked === null || left < Number(seconds) - 2)) note(words.sooner);
}

/** @param {string} text */
const note = (text) => write(/** @type {Element} */ (document.getElementById("timing-note")), text);

/** The pocket edition stores the time when it hears "deadline". @param {number | null} time */
function choose(time) {
  if (time !== null && time - Date.now() > FURTHEST) return note(words.past);
  note("");
  unsent = Boolean(address);
  showDeadline(time);
  document.dispatchEvent(new CustomEvent("deadline", { detail: time }));
  send();
}

sheet?.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.id === "no-limit") choose(null);
  else if (button?.dataset.minutes) choose(Math.max(until ?? 0, Date.now()) + Number(button.dataset.minutes) * MINUTE);
});

picker?.addEventListener("change", () => {
  if (!picker.value) return choose(null);
  const [hours, minutes] = picker.value.split(":").map(Number);
  const time = new Date();
  time.setHours(hours, minutes, 0, 0);
  // A day is not 24 hours on the night the clocks change.
  if (time.getTime() <= Date.now()) time.setDate(time.getDate() + 1);
  choose(time.getTime());
});

const remembered = address && load(KEY);
if (remembered) {
  unsent = remembered.unsent;
  showDeadline(remembered.until);
}
addEventListener("online", () => unsent && send());
