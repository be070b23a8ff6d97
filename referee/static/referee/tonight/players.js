// @ts-check
// The pocket edition's part of the start form: it reads the names and offers the dealer, as a server would.
import { newGame, readRules, Refusal, replay, tellApart } from "../../judge/index.js";
import { draftOf } from "../../site/drafts.js";
import { blank, find } from "../../site/elements.js";
import { write } from "../../site/phrases.js";
import { drawLengths } from "./chips.js";
import { facts, form, reading, showRefusal, typed, typeNames } from "./start.js";

const dealers = find("#dealers .choices", form);
const ways = /** @type {HTMLSelectElement} */ (find("#list_column", form));
/** By name, so that the choice stays with the person when the list changes. */
let dealer = new URLSearchParams(draftOf(form)?.pairs).get("dealer");

function seated() {
  const listed = tellApart(reading().names);
  const names = listed.length ? listed : facts.seats.slice(0, Number(new FormData(form).get("count") ?? 4));
  return { names, numbered: !listed.length, dealer: names.find((name) => name === dealer) ?? names[0] };
}

function draw() {
  const [{ names, numbered, dealer }, read] = [seated(), reading()];
  find("#counts", form).hidden = !numbered;
  find("#ways", form).hidden = !read.ways.length;
  for (const option of [...ways.options].slice(1)) option.hidden = option.disabled = !read.ways.some(({ key }) => key === option.value && key !== read.usual);
  ways.options[0].text = [...ways.options].find(({ value }) => value === read.usual)?.text ?? "";
  if (ways.selectedOptions[0].disabled) ways.value = "";
  dealers.dataset.tableSize = String(names.length);
  dealers.replaceChildren(...names.map((name, place) => {
    const label = blank("dealer");
    label.dataset.person = name;
    Object.assign(find("input", label), { id: `dealer-${place}`, value: name, checked: name === dealer });
    find("bdi", label).textContent = name;
    return label;
  }));
  complain("");
  drawLengths();
}

/** @param {string} text */
function complain(text) {
  write(find("#names-error", form), text);
  typed.setAttribute("aria-invalid", String(Boolean(text)));
}

/** @param {(log: import("../../judge/index.js").Log, minutes: number) => void} started */
export function onStart(started) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [fields, { names, dealer }] = [new FormData(form), seated()];
    try {
      started(replay(newGame(names, dealer, readRules(fields).rules)), Number(fields.get("minutes")));
      typeNames("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
      showRefusal();
    }
  });
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "dealer") dealer = target.value;
  else draw();
});
form.addEventListener("draft:filled", draw);
draw();
