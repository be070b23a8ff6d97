// @ts-check
// Draws an example of each role with its points: in the help, and beside a wide screen's entry.
import { book } from "../../judge/book.js";
import { score } from "../../judge/index.js";
import { tile } from "../tiles.js";
import { blank, find } from "./page.js";

/** @typedef {import("../../judge/index.js").Rules} Rules */

/** @param {Rules} rules */
export function drawRoles(rules) {
  for (const list of document.querySelectorAll("[data-role-examples]")) {
    list.replaceChildren(...book.roleExamples.map((hand) => roleItem(hand, rules)));
  }
}

/** @param {string[]} hand @param {Rules} rules */
function roleItem(hand, rules) {
  const item = blank("role");
  const { roleName, points, counting } = score(hand, rules);
  const cards = hand.filter((card) => counting.includes(card));
  find(".hand", item).append(...cards.map((card) => tile(card, rules.pack)));
  find(".name", item).textContent = roleName;
  find("b", item).textContent = String(points);
  return item;
}
