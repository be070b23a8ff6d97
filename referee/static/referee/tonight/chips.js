// @ts-check
// Beside each choice of chips, the rounds and minutes that such a game usually takes.
import { dataIn } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { fill } from "../../site/sentences.js";
import { pace } from "./pace.js";

const facts = dataIn("chips-facts");
const field = /** @type {HTMLFieldSetElement} */ (document.getElementById("chips"));
const form = /** @type {HTMLFormElement} */ (field.form);
const line = /** @type {HTMLElement} */ (document.getElementById("length"));
const plainLine = line.textContent ?? "";

export function drawLengths() {
  const fields = new FormData(form);
  const preset = String(fields.get("rules"));
  const ante = fields.get("ante") || facts.antes[preset];
  const players = Number(form.querySelector("[data-table-size]")?.getAttribute("data-table-size"));
  const { seconds, timed } = pace();
  let sentence = plainLine;
  for (const choice of field.querySelectorAll("input")) {
    const rounds = facts.rounds[`${preset} ${ante} ${choice.value}`]?.[players - facts.fewest];
    const exact = (rounds * seconds) / 60;
    const minutes = exact < 20 ? Math.ceil(exact) : Math.round(exact / 5) * 5;
    /** @type {Element} */ (choice.nextElementSibling).textContent = rounds ? fill(facts.minutes, { minutes }) : "";
    if (rounds && choice.checked) sentence = fill(timed ? facts.timed : facts.guessed, { players, rounds, seconds });
  }
  // A screen reader would repeat the line at every write.
  if (line.textContent !== sentence) write(line, sentence);
}

for (const type of ["change", "draft:filled", "htmx:afterSettle"]) form.addEventListener(type, drawLengths);
document.addEventListener("ruleschosen", drawLengths);
drawLengths();
