// @ts-check
// Draws the table's history dialog by cloning the empty item in _history.html.
import { historyItems, isOver, listed, nameOf, nextLine, readHand, roundsToMend, score } from "../../judge/index.js";
import { write } from "../../site/phrases.js";
import { tile } from "../tiles.js";
import { drawShortVerdict } from "../verdict/short.js";
import { blank, drawLines, element, find, outdated, say, showIf } from "./page.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("../../judge/index.js").HistoryItem} Item */

/** @param {import("../../judge/index.js").Log} log @param {boolean} mayCorrect */
export function drawHistory(log, mayCorrect) {
  const [sheet, { game }] = [find("#history"), log];
  if (!outdated(sheet, [log.entries, game.players, mayCorrect])) return;
  const [items, misfits] = [historyItems(log), roundsToMend(log)];
  showIf("#ending", isOver(game));
  find("#ending span").replaceChildren(element("span", nextLine(game).text));
  showIf("#ending a", mayCorrect);
  showIf("#to-mend", misfits.length);
  showIf("#to-mend a", mayCorrect);
  if (misfits.length) {
    write(find("#to-mend p"), say("misfits", { rounds: listed(misfits.map(({ round }) => String(round))) }));
    write(find("#to-mend a span"), say("correcting", { round: misfits[0].round }));
    find("#to-mend a").dataset.corrects = String(misfits[0].number);
  }
  showIf(".empty", !items.length, sheet);
  find(".history", sheet).replaceChildren(...items.reverse().map((item) => itemOf(item, game, mayCorrect)));
}

/** @param {Item} item @param {Game} game @param {boolean} mayCorrect */
function itemOf(item, game, mayCorrect) {
  const row = blank("history");
  const [link, model] = [find(".heading a", row), find(".earlier", row)];
  row.classList.toggle("undone", item.undone);
  if (item.number) row.id = `entry-${item.number}`;
  else row.removeAttribute("id");
  write(find("h2 > span", row), item.title);
  find("h2 small", row).replaceChildren(element("span", item.dealer && say("dealt", { name: item.dealer })));
  link.dataset.corrects = String(item.number);
  link.setAttribute("href", link.getAttribute("href")?.replace(/\/1\/$/, `/${item.number}/`) ?? "");
  find(".visually-hidden", link).textContent = item.title;
  if (!item.number || !mayCorrect) link.remove();
  if (!item.earlier.length) find(".badge", row).remove();
  if (!item.title) find(".heading", row).remove();
  model.replaceWith(
    ...item.earlier.map((version, at) => {
      const earlier = /** @type {HTMLElement} */ (model.cloneNode(true));
      if (at) write(find("h3", earlier), say("earlier"));
      drawVersion(find(".version", earlier), version, game, false);
      return earlier;
    }),
  );
  drawVersion(find(".version", row), item, game, !item.undone);
  return row;
}

/** @param {HTMLElement} box @param {Pick<Item, "lines" | "round">} version @param {Game} game @param {boolean} explained */
function drawVersion(box, { lines, round }, game, explained) {
  const { rules } = game;
  const hands = Object.entries(round?.hands ?? {}).map(([player, text]) => ({ player, name: nameOf(game, player), cards: readHand(text) }));
  const [list, model] = [find(".shown", box), find(".shown li", box)];
  drawLines(find(".lines", box), lines);
  list.replaceChildren(
    ...hands.map(({ name, cards }) => {
      const [row, scored] = [/** @type {HTMLElement} */ (model.cloneNode(true)), score(cards, rules)];
      find("bdi", row).textContent = name;
      find("bdi", row).after(Object.assign(element("span", "", "hand tiles"), { translate: false }));
      find(".hand", row).append(...cards.map((card) => tile(card, rules.pack, scored.counting)));
      write(find("small", row), scored.text);
      return row;
    }),
  );
  if (!hands.length) list.remove();
  if (round?.safe) box.append(element("p", say("safeOnes", { names: listed(round.safe.map((player) => nameOf(game, player))) }), "muted"));
  const declarer = round?.mambassa ?? round?.quarantuna;
  const shown = hands.some(({ player }) => player === declarer);
  // Hands say nothing about a Mambassa that is not among them.
  if (explained && hands.length && (shown || !round?.mambassa)) drawShortVerdict(box.appendChild(element("div", "")), { hands, rules, declarer: shown ? declarer : undefined });
}
