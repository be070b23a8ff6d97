// @ts-check
// Fits the table's menu and links to the game: which changes can be made, and under which rules.
import { nameOf, rulesQuery, rulesText } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { CHANGES } from "./changes.js";
import { find, outdated } from "./page.js";

/** @param {import("../../judge/index.js").Log} log @param {boolean} halted */
export function drawMenu({ game }, halted) {
  for (const [kind, { offered }] of Object.entries(CHANGES)) {
    const row = find(`#menu [data-opens="change-${kind}"]`)?.parentElement;
    row?.toggleAttribute("hidden", halted || !offered(game));
  }
  for (const group of document.querySelectorAll("#menu li:has(> details)")) {
    group.toggleAttribute("hidden", !group.querySelector("li:not([hidden])"));
  }
  for (const link of document.querySelectorAll("#menu a[data-with-rules]")) {
    Object.assign(link, { search: String(rulesQuery(game.rules)) });
  }
  write(find("#table-rules small"), rulesText(game.rules));
}

/** Folds the menu's groups, so that it opens the same way each time. */
export function foldMenu() {
  for (const group of document.querySelectorAll("#menu details[open]"))
    group.removeAttribute("open");
}

/** Points the link to the checker at these players and the table's rules.
 * @param {import("../../judge/index.js").Game} game @param {string[]} players */
export function drawCheckerLink(game, players) {
  const link = /** @type {HTMLAnchorElement} */ (find("#to-checker"));
  const names = players.map((player) => ["n", nameOf(game, player)]);
  if (!outdated(link, [names, game.rules, location.href])) return;
  // The fragment keeps the names out of a server's log.
  const way = ["table", location.pathname + location.hash];
  link.hash = String(new URLSearchParams([...names, ...rulesQuery(game.rules), way]));
}
