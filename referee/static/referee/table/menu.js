// @ts-check
// Fits the table's menu to the game: which changes can be made, and under which rules it is played.
import { rulesQuery, rulesText } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { CHANGES, titleOf } from "./changes.js";
import { find } from "./page.js";

/** @param {import("../../judge/index.js").Log} log @param {boolean} halted */
export function drawMenu({ game }, halted) {
  for (const [kind, { offered }] of Object.entries(CHANGES)) {
    const link = find(`#menu [data-opens="change-${kind}"]`);
    if (!link) continue;
    link.parentElement?.toggleAttribute("hidden", halted || !offered(game));
    write(find("span", link), titleOf(kind, game));
  }
  find("#changes")?.toggleAttribute("hidden", halted);
  write(find("#table-rules small"), rulesText(game.rules));
  for (const link of document.querySelectorAll("#menu a[data-with-rules]")) Object.assign(link, { search: String(rulesQuery(game.rules)) });
}
