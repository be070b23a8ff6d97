// Tapping cards into hands. Each hand's text field is the truth; this only writes codes into it.
import { toast } from "../site/toast.js";
import { steerByKeyboard } from "./picker-keys.js";

const HAND_SIZE = 4;

/** Returns a function that redraws, for when the form's hands were replaced or refilled. */
export function attachPicker(form) {
  const picker = form.querySelector(".picker");
  const keys = new Map([...picker.querySelectorAll("[data-card]")].map((key) => [key.dataset.card, key]));
  let active = 0;
  let taps = [];

  const rows = () => [...form.querySelectorAll("[data-hand]")];
  const input = (row) => row.querySelector("input");
  const words = (row) => input(row).value.split(/\s+/).filter(Boolean);
  const cards = (row) => words(row).filter((code) => keys.has(code));
  const holder = (code) => rows().find((row) => cards(row).includes(code));
  const nameOf = (row) => row.querySelector("bdi").textContent;

  function write(row, text) {
    input(row).value = text;
    input(row).dispatchEvent(new Event("input", { bubbles: true }));
  }

  function tile(code) {
    const tile = document.createElement("span");
    tile.className = "tile";
    if (!code) return tile;
    const { pack } = picker.dataset;
    tile.classList.add(`${pack}-${code[1]}`);
    tile.setAttribute("role", "img");
    tile.setAttribute("aria-label", keys.get(code).dataset[pack]);
    tile.innerHTML = `${code[0]}<svg><use href="${picker.dataset[pack]}#${code[1]}"/></svg>`;
    return tile;
  }

  function draw() {
    usePack(form.elements.pack?.value ?? picker.dataset.pack);
    const all = rows();
    all.forEach((row, place) => {
      const held = cards(row);
      const unread = held.length < words(row).length || held.length > HAND_SIZE;
      // A field must not jump about while it is being typed in.
      if (input(row) !== document.activeElement) row.classList.toggle("unread", unread);
      row.querySelector(".slots").setAttribute("aria-current", place === active);
      row.querySelector(".hand").replaceChildren(...Array.from({ length: HAND_SIZE }, (_, at) => tile(held[at])));
    });
    const used = all.flatMap(cards);
    const own = all[active] ? cards(all[active]) : [];
    for (const [code, key] of keys) {
      key.setAttribute("aria-pressed", used.includes(code));
      key.classList.toggle("own", own.includes(code));
    }
  }

  function usePack(pack) {
    if (pack === picker.dataset.pack) return;
    picker.dataset.pack = pack;
    for (const [code, key] of keys) {
      key.querySelector("use").setAttribute("href", `${picker.dataset[pack]}#${code}`);
      key.setAttribute("aria-label", key.dataset[pack]);
    }
  }

  function moveOn(from) {
    const all = rows();
    const open = all.map((_, step) => (from + step) % all.length).find((at) => words(all[at]).length < HAND_SIZE);
    active = open ?? Math.min(active, all.length - 1);
  }

  function pick(code) {
    const row = rows()[active];
    const held = holder(code);
    if (held && (held === row || code === taps.at(-1))) return takeBack(code);
    if (held) return toast(picker.dataset.held.replace("{name}", () => nameOf(held)));
    if (words(row).length >= HAND_SIZE) return toast(picker.dataset.full);
    taps.push(code);
    write(row, [...words(row), code].join(" "));
    moveOn(active);
    draw();
    rows()[active].scrollIntoView({ block: "nearest" });
    form.querySelector("[data-picked]").textContent = `${nameOf(row)}: ${keys.get(code).ariaLabel}`;
  }

  function takeBack(code) {
    code ??= taps.findLast(holder) ?? rows().slice(0, active + 1).flatMap(cards).at(-1);
    const row = holder(code);
    if (!row) return;
    taps = taps.filter((tapped) => tapped !== code);
    active = rows().indexOf(row);
    write(row, words(row).filter((word) => word !== code).join(" "));
  }

  // The server knows the spellings. Without a network the text stays as it was typed.
  async function spell(row) {
    const text = input(row).value;
    if (cards(row).length === words(row).length) return;
    const query = new URLSearchParams({ text, pack: picker.dataset.pack });
    const read = await fetch(`${picker.dataset.spell}?${query}`).then((reply) => reply.json(), () => ({}));
    if (input(row).value !== text) return;
    if (read.cards) write(row, read.cards);
    if (read.error) row.querySelector(".error").textContent = read.error;
  }

  form.addEventListener("click", ({ target }) => {
    const code = target.closest("[data-card]")?.dataset.card;
    if (code) pick(code);
    else if (target.closest("[data-take-back]")) takeBack();
    else if (target.closest(".slots")) {
      active = rows().indexOf(target.closest("[data-hand]"));
      taps = [];
      draw();
    }
  });

  form.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-hand]");
    if (row) {
      row.querySelector(".error").textContent = "";
      target.removeAttribute("aria-invalid");
    }
    if (target.id === "typing") moveOn(0);
    draw();
  });

  form.addEventListener("change", ({ target }) => {
    if (target.matches("[data-hand] input")) spell(target.closest("[data-hand]"));
  });

  // Several pasted lines are several hands.
  form.addEventListener("paste", (event) => {
    const lines = event.clipboardData.getData("text").split(/[\r\n]+/).filter((line) => line.trim());
    const following = rows().slice(rows().indexOf(event.target.closest("[data-hand]")));
    if (lines.length < 2 || lines.length > following.length || !event.target.closest("[data-hand]")) return;
    event.preventDefault();
    lines.forEach((line, at) => {
      write(following[at], line.trim());
      spell(following[at]);
    });
  });

  steerByKeyboard(picker, keys, takeBack);

  function redraw() {
    const begun = rows().findIndex((row) => words(row).length % HAND_SIZE);
    moveOn(Math.max(begun, 0));
    draw();
  }
  redraw();
  return redraw;
}
