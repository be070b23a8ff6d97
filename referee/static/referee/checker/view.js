// @ts-check
// Draws the whole checker from the hands that are being entered.
import { rulesQuery } from "../../judge/index.js";
import { setRules } from "../../reference/ask.js";
import { showRules } from "../../rules/setting.js";
import { guardLastTap } from "../../site/double-tap.js";
import { find } from "../../site/elements.js";
import { runningRules } from "../running.js";
import { tell } from "../verdict/telling.js";
import { drawFaults, drawPrompt, drawVerdict } from "./answer.js";
import { drawFields, drawHands } from "./hands.js";
import { page, say } from "./page.js";
import { handsOf, isFinished } from "./question.js";

/** @typedef {import("./question.js").Question} Question */

/** A phone has no room for more full rows than this above the keys. */
const MOST_ROWS_ABOVE_KEYS = 4;
/** The keys stand beside the hands here, as in checker.css. */
const twoPanes = matchMedia("(min-width: 900px), (min-width: 660px) and (max-height: 440px)");
/**
 * Ways to make room, best first. `low` has the lowest rows, `brief` only the leading reasons,
 * `compact` two hands to a line, and `bare` no buttons for the rules.
 */
const LAYOUTS = [
  "",
  "brief",
  "low brief",
  "brief compact",
  "low brief compact",
  "low brief compact bare",
];
const form = find("#question");

/**
 * Returns the finished hands, or null if there are none or something is wrong. The verdict is
 * not `final` while a hand is unfinished, because that hand could be the one that pays.
 * @param {Question} question
 */
export function showdownOf(question) {
  const { rules, names, declarer, faults } = question;
  const begun = handsOf(question).filter(({ text }) => text.trim());
  const hands = begun
    .filter(isFinished)
    .map(({ player, cards }) => ({ player, cards, name: names[Number(player) - 1] ?? "" }));
  if (!hands.length || faults.length || begun.some(({ error }) => error)) return null;
  return { hands, rules, declarer, agreed: isRunning(rules), final: hands.length === begun.length };
}

/**
 * @param {import("./tapping.js").Entering} entering
 * @param {import("../keyboard.js").Keyboard} keyboard
 * @param {boolean} typing A field is being typed in.
 */
export function drawChecker({ question, active, chosen }, keyboard, typing) {
  const { rules, table } = question;
  const hands = handsOf(question);
  const showdown = showdownOf(question);
  const telling = showdown && tell(showdown);
  const verdict = showdown?.final ? telling : null;

  if (verdict) drawVerdict(verdict);
  else drawPrompt(hands, telling, hints(question));
  drawFaults(question.faults);
  drawFields(hands, typing);
  keyboard.usePack(rules.pack);
  keyboard.show(
    hands.flatMap(({ cards }) => cards),
    hands[active].cards,
  );
  showRules(rulesQuery(rules));
  setRules(rulesQuery(rules));
  Object.assign(find("#to-table"), { hidden: !table, href: table });
  find("#add-hand").toggleAttribute("disabled", hands.length === page.mostHands);
  find("#show-verdict").toggleAttribute("disabled", !verdict);

  const resting = hands.every(isFinished) && !chosen;
  const crowded = hands.length > MOST_ROWS_ABOVE_KEYS && !twoPanes.matches;
  if (crowded && resting && !form.matches(".keys-away")) guardLastTap();
  form.classList.toggle("keys-away", crowded && resting);
  fit(crowded && !resting, (compact) =>
    drawHands(hands, { rules, verdict, compact, active: resting ? null : active }),
  );
}

/**
 * Draws the hands in the first layout that needs no scrolling.
 * @param {boolean} crowded The hands must stand two to a line.
 * @param {(compact: boolean) => void} drawRows
 */
function fit(crowded, drawRows) {
  const root = document.documentElement;
  /** @param {string} layout */
  const fits = (layout) => {
    form.dataset.layout = layout;
    drawRows(crowded || layout.includes("compact"));
    return root.scrollHeight <= root.clientHeight;
  };
  // With large text, or with the fields for typing, the page scrolls in any layout.
  if (!LAYOUTS.some(fits)) fits("low");
}

/** @param {Question} question */
function hints({ texts, rules, table }) {
  if (texts.some(Boolean)) return [];
  if (table) return [say("tableHint")];
  return isRunning(rules) ? [say("hint"), say("running")] : [say("hint")];
}

/** @param {Question["rules"]} rules */
function isRunning(rules) {
  const running = runningRules();
  return running !== null && String(rulesQuery(running)) === String(rulesQuery(rules));
}
