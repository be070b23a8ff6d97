// @ts-check
// The card keyboard reports taps and shows which cards are used. It knows nothing of hands.
import { readCards, Refusal } from "../judge/index.js";
import { toast } from "../site/toast.js";
import { suitMark } from "./tiles.js";

const ROW = 10;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW };

/** @typedef {ReturnType<typeof attachKeyboard>} Keyboard */

/**
 * @param {HTMLElement} board The element from _keyboard.html.
 * @param {{onCard: (card: string) => void, onTakeBack: () => void, listening?: () => boolean}} listeners
 *   `listening` says whether typed cards count. By default they do while the keys are in view.
 */
export function attachKeyboard(board, { onCard, onTakeBack, listening = () => board.offsetHeight > 0 }) {
  const all = [...board.querySelectorAll("button")];
  const keys = new Map(all.map((key) => [key.dataset.card ?? "", key]));
  /** How each key was last drawn, so that only those that change are touched. @type {Map<string, string>} */
  const looks = new Map();
  const pack = () => board.dataset.pack ?? "";
  const name = (/** @type {string} */ card) => keys.get(card)?.dataset[pack()] ?? card;

  for (const [card, key] of keys) key.addEventListener("click", () => onCard(card));
  moveByArrows(board, all);
  pickByTyping(listening, keys, onTakeBack);
  drawKeys();

  function drawKeys() {
    for (const [card, key] of keys) {
      key.setAttribute("aria-label", name(card));
      key.querySelector(".mark")?.replaceWith(suitMark(card, pack()));
      key.parentElement?.setAttribute("class", `keys ${pack()}-${card[1]}`);
    }
  }

  return {
    name,

    /** @param {readonly string[]} used @param {readonly string[]} own The hand being entered. */
    show(used, own = []) {
      for (const [card, key] of keys) {
        const look = own.includes(card) ? "own" : used.includes(card) ? "used" : "free";
        if (looks.get(card) === look) continue;
        looks.set(card, look);
        key.setAttribute("aria-pressed", String(look !== "free"));
        key.classList.toggle("own", look === "own");
      }
    },

    /** @param {string} chosen */
    usePack(chosen) {
      if (chosen === pack()) return;
      board.dataset.pack = chosen;
      drawKeys();
    },
  };
}

/** The keys are one tab stop, and the arrows move within it.
 * @param {HTMLElement} board @param {HTMLButtonElement[]} keys */
function moveByArrows(board, keys) {
  keys[0].tabIndex = 0;
  board.addEventListener("focusin", ({ target }) => {
    for (const key of keys) key.tabIndex = key === target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys[keys.findIndex((key) => key === event.target) + ARROWS[event.key]]?.focus();
  });
}

/** On a real keyboard, "a" then "s" is the ace of spades, and Backspace takes a card back.
 * @param {() => boolean} listening @param {Map<string, HTMLButtonElement>} keys @param {() => void} onTakeBack */
function pickByTyping(listening, keys, onTakeBack) {
  let typed = "";
  document.addEventListener("keydown", (event) => {
    const writing = /** @type {Element} */ (event.target).matches("textarea, select, input:not([type=radio], [type=checkbox])");
    const covered = !listening() || document.querySelector("dialog[open]");
    if (writing || covered || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Backspace") {
      event.preventDefault();
      typed = "";
      onTakeBack();
    } else if (event.key?.length === 1) {
      // The space between two cards must not scroll the page.
      if (event.key === " " && keys.has(typed) && event.target === document.body) event.preventDefault();
      typed = typed.slice(-1) + event.key.toUpperCase();
      if (!keys.has(typed)) return refuseRemovedRank(typed.replace(/^0/, "10"));
      // The next space would otherwise press whichever button has the focus.
      /** @type {HTMLElement} */ (event.target).blur();
      keys.get(typed)?.click();
    }
  });
}

/** Says so if these letters are a card that the pack lacks, such as 9S. @param {string} typed */
function refuseRemovedRank(typed) {
  try {
    if (/^\d+[SHDC]$/.test(typed)) readCards(typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "removed_rank") toast(error.message);
  }
}
