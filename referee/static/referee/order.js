// @ts-check
// Tapping people in order with no wait for the server. It takes the steps of forms/order.py.
import "../site/site.js";

/** @param {HTMLElement} part From _order.html. @param {[player: string, name: string][]} [people] To fill a blank one with. */
export function attachOrder(part, people) {
  const field = /** @type {HTMLInputElement} */ (part.querySelector("[name=order]"));
  const together = /** @type {HTMLInputElement | null} */ (part.querySelector("[name=together]"));
  const model = /** @type {HTMLButtonElement} */ (part.querySelector("button"));
  if (people) model.parentElement?.replaceChildren(...people.map((one) => buttonFor(model, ...one)));
  const buttons = [...part.querySelectorAll("button")];
  const players = buttons.map((button) => button.value);

  /** @param {(player: string) => boolean} wanted @returns {string[][]} */
  function tapped(wanted = (player) => players.includes(player)) {
    /** @type {string[][]} */
    const groups = JSON.parse(field.value || "[]");
    return groups.map((group) => group.filter(wanted)).filter((group) => group.length);
  }

  function draw() {
    const groups = tapped();
    const rest = players.filter((player) => !groups.flat().includes(player));
    const numbers = new Map();
    field.value = JSON.stringify(groups);
    // The last one needs no tap.
    for (const group of rest.length === 1 ? [...groups, rest] : groups) {
      const count = numbers.size + group.length;
      for (const player of group) numbers.set(player, part.matches(".by-place") ? players.length - count + 1 : count);
    }
    for (const button of buttons) {
      const number = numbers.get(button.value);
      button.setAttribute("aria-pressed", String(!rest.includes(button.value)));
      button.querySelector("b")?.replaceChildren(String(number ?? ""));
      if (number) button.dataset.number = number;
      else delete button.dataset.number;
    }
  }

  /** @param {string} player */
  function tap(player) {
    let groups = tapped();
    if (groups.flat().includes(player)) groups = tapped((other) => other !== player);
    else if (together?.checked && groups.length) groups[groups.length - 1].push(player);
    else groups.push([player]);
    if (together) together.checked = false;
    field.value = JSON.stringify(groups);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    draw();
  }

  for (const button of buttons) {
    button.type = "button";
    button.addEventListener("click", () => tap(button.value));
  }
  field.form?.addEventListener("draft:filled", draw);
  draw();
}

/** @param {HTMLButtonElement} model @param {string} player @param {string} name */
function buttonFor(model, player, name) {
  const button = Object.assign(/** @type {HTMLButtonElement} */ (model.cloneNode(true)), { value: player });
  button.querySelector("bdi")?.replaceChildren(name);
  return button;
}

const drawnByServer = document.getElementById("order");
if (drawnByServer) attachOrder(drawnByServer);
