// @ts-check
// The keys with which a whole game is refereed on a laptop. keyboard.js reads typed cards.
import { modeOf } from "./draft.js";

/** @type {Record<string, string>} */
const DECLARATIONS = { q: "quarantuna", m: "mambassa" };
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {import("./entry.js").RoundEntry} entry @param {(action: string) => void} press */
export function attachShortcuts(entry, press) {
  // A card or a row that is clicked takes no focus, so Enter still means Record.
  entry.form.addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest(".keyboard, #hands")) event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const covered = document.querySelector("dialog[open]") || !entry.inView;
    if (covered || event.altKey || event.repeat || event.defaultPrevented) return;
    const action = actionFor(event, target);
    if (!action) return;
    event.preventDefault();
    action();
  });

  /** @param {KeyboardEvent} event @param {HTMLElement} target */
  function actionFor({ key = "", ctrlKey, metaKey }, target) {
    if (ctrlKey || metaKey) return key === "z" ? () => press("undo") : null;
    if (entry.stage === "result") return null;
    if (key === "Enter") return target.closest("a, button") ? null : () => press("record");
    const mode = modeOf(entry.draft);
    if (mode === "cards") {
      return key in STEPS && !target.matches("input")
        ? () => entry.moveActiveHand(STEPS[key])
        : null;
    }
    if (mode === "losers" && key in DECLARATIONS) return () => entry.chooseKind(DECLARATIONS[key]);
    const seat = /^[1-8]$/.test(key) && document.querySelectorAll(".oval .seat")[Number(key) - 1];
    const box = seat && seat.querySelector("input");
    if (!box) return null;
    return () => {
      target.blur();
      entry.tapSeat(box.value);
    };
  }
}
