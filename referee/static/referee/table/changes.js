// @ts-check
// The forms of the table's menu (join, leave, chips and so on), filled in and read on the phone.
// Their markup is in _changes.html.
import { book } from "../../judge/book.js";
import { same } from "../../judge/events.js";
import {
  chipCount,
  isOver,
  latecomerChips,
  look,
  nameOf,
  person,
  playing,
  plus,
  Refusal,
  tellApart,
  toRank,
} from "../../judge/index.js";
import { fillForm, readForm } from "../../site/drafts.js";
import { write } from "../../site/phrases.js";
import { attachOrder } from "../order.js";
import { attachDraw, dealerIn } from "./dealer.js";
import { blank, element, find, inputs, outdated, say, showIf } from "./page.js";
import { Unfinished } from "./round.js";
import { amendView, closeSheets, view } from "./sheets.js";

/** @typedef {import("../../judge/index.js").Game} Game */
/** @typedef {import("../../judge/index.js").Entry} Entry */
/**
 * @typedef {object} Change
 * @property {(game: Game) => boolean} offered
 * @property {(form: HTMLFormElement, game: Game) => void} [prepare]
 * @property {(fields: URLSearchParams, game: Game, form: HTMLFormElement) => Entry | Entry[]} read Throws `Unfinished`.
 */

const ASKING_MS = 1500;
const running = (/** @type {Game} */ game) => !isOver(game);
const present = (/** @type {Game} */ game) =>
  game.seats.filter((player) => !person(game, player).left);
const everyone = (/** @type {Game} */ game) => game.players.map(({ player }) => player);
// A game that was played to its end has only the winner left to rank.
const toPlace = (/** @type {Game} */ game) =>
  toRank(game).length > 1 ? toRank(game) : everyone(game);
/** @type {(game: Game, players: string[]) => [string, string][]} */
const named = (game, players) => players.map((player) => [player, nameOf(game, player)]);
/** @type {(fields: URLSearchParams, name: string) => string} */
const typed = (fields, name) => (fields.get(name) ?? "").trim().replace(/\s+/g, " ");

/** @type {Record<string, Change>} */
export const CHANGES = {
  join: {
    offered: running,
    prepare(form, game) {
      const after = game.seats.length < book.limits.most ? game.seats : [];
      const seats = [
        ...after.map(
          (player) =>
            new Option(
              say("after", { name: nameOf(game, player) }),
              `after:${player}`,
              false,
              player === after.at(-1),
            ),
        ),
        ...game.seats
          .filter((player) => !person(game, player).chips)
          .map(
            (player) =>
              new Option(say("instead", { name: nameOf(game, player) }), `replaces:${player}`),
          ),
      ];
      find("select", form).replaceChildren(
        ...(seats.length ? seats : [new Option(say("noSeat"), `after:${game.dealer}`)]),
      );
      inputs("chips", form)[0].value = String(latecomerChips(game));
      offerFree(form, []);
      askMeetup("").then((known) => known && offerFree(form, known.free));
    },
    read(fields, game) {
      const name = typed(fields, fields.get("same") === "yes" ? "asked" : "name");
      const back =
        fields.get("same") === "yes" && game.players.find((one) => !one.chips && one.name === name);
      const player = back ? back.player : tellApart([name], named(game, everyone(game)).flat())[0];
      const [, where, neighbour] = (fields.get("seat") ?? "").split(/^(\w+):/);
      return [
        ...reseating(game, player, where, neighbour),
        { type: "join", player, chips: count(fields), [where]: neighbour },
      ];
    },
  },
  leave: {
    offered: running,
    prepare: (form, game) => offer(form, "player", named(game, playing(game))),
    read: (fields) => ({ type: "leave", player: tapped(fields) }),
  },
  chips: {
    offered: (game) => !game.ranked,
    prepare: (form, game) =>
      offer(
        form,
        "player",
        named(game, present(game)).map(([player, name]) => [
          player,
          say("holding", { name, chips: chipCount(person(game, player).chips) }),
        ]),
      ),
    read: (fields) => ({
      type: "chips",
      player: tapped(fields),
      chips: count(fields) * (fields.get("direction") === "take" ? 1 : -1),
      note: typed(fields, "note"),
    }),
  },
  dealer: {
    offered: running,
    prepare(form, game) {
      offer(form, "dealer", named(game, playing(game)));
      inputs("dealer", form)[playing(game).indexOf(game.dealer)].checked = true;
      attachDraw(form, named(game, playing(game)));
    },
    read: (fields, game, form) => ({
      type: "dealer",
      player: dealerIn(form, named(game, playing(game))),
    }),
  },
  rename: {
    offered: () => true,
    prepare: (form, game) => offer(form, "player", named(game, everyone(game))),
    read(fields, game) {
      const [player, name] = [tapped(fields), typed(fields, "name")];
      if (fields.get("same") === "yes")
        throw new Unfinished("merge", { name: typed(fields, "asked") });
      // The judge refuses only the very same spelling, as stored games may have names that look alike.
      const twin = game.players.find(
        (one) => one.player !== player && look(one.name) === look(name),
      );
      return { type: "rename", player, name: twin?.name ?? name };
    },
  },
  seats: {
    offered: () => true,
    prepare: (form, game) => attachOrder(find("#order", form), named(game, present(game))),
    read(fields, game) {
      const order = JSON.parse(fields.get("order") || "[]")
        .flat()
        .filter((/** @type {string} */ player) => present(game).includes(player));
      if (order.length < present(game).length - 1) throw new Unfinished("tapEveryone");
      return { type: "seats", seats: [...new Set([...order, ...present(game), ...game.seats])] };
    },
  },
  result: {
    offered: isOver,
    prepare: (form, game) => attachOrder(find("#order", form), named(game, toPlace(game))),
    read(fields, game) {
      /** @type {string[][]} */
      const groups = JSON.parse(fields.get("order") || "[]");
      if (!groups.length) throw new Unfinished("tapFirstOut");
      const rest = toPlace(game).filter((player) => !groups.flat().includes(player));
      return { type: "result", order: rest.length ? [...groups, rest] : groups };
    },
  },
};

/**
 * Returns the entry that moves someone who comes back to the seat chosen for them, if they need one.
 * A `join` leaves whoever still has a seat in it.
 * @param {Game} game @param {string} player @param {string} where `after` or `replaces` @param {string} neighbour
 * @returns {Entry[]}
 */
function reseating({ seats }, player, where, neighbour) {
  if (!seats.includes(player) || neighbour === player) return [];
  const swapped = seats.map((one) =>
    one === player ? neighbour : one === neighbour ? player : one,
  );
  const inserted = seats
    .filter((one) => one !== player)
    .flatMap((one) => (one === neighbour ? [one, player] : [one]));
  const wanted = where === "after" ? inserted : swapped;
  return same(wanted, seats) ? [] : [{ type: "seats", seats: wanted }];
}

/** @param {URLSearchParams} fields */
function tapped(fields) {
  const player = fields.get("player");
  if (player === null) throw new Unfinished("tapName");
  return player;
}

/** @param {URLSearchParams} fields */
function count(fields) {
  if (!/^[1-9]\d{0,8}$/.test(fields.get("chips") ?? "")) throw new Unfinished("wholeChips");
  return Number(fields.get("chips"));
}

/** Repeats a field's first choice for each of these. @param {HTMLFormElement} form @param {string} name @param {[string, string][]} choices */
function offer(form, name, choices) {
  const [model, ...more] = inputs(name, form).flatMap(
    (input) => input.closest("label:not(.whole)") ?? [],
  );
  model.before(
    ...choices.map(([value, text]) => {
      const label = /** @type {HTMLElement} */ (model.cloneNode(true));
      Object.assign(find("input", label), { value, checked: false }).removeAttribute("id");
      find("bdi", label).textContent = text;
      return label;
    }),
  );
  for (const old of [model, ...more]) old.remove();
}

/** @param {HTMLFormElement} form @param {string[]} free */
function offerFree(form, free) {
  inputs("free", form)[0]?.closest("fieldset")?.toggleAttribute("hidden", !free.length);
  if (free.length)
    offer(
      form,
      "free",
      free.map((name) => [name, name]),
    );
}

/** Null at a table that is in no meetup, or without a network.
 * @param {string} name @returns {Promise<{free: string[], namesake: string | null} | null>} */
async function askMeetup(name) {
  const { people } = find("#board").dataset;
  if (!people) return null;
  const asked = fetch(`${people}?${new URLSearchParams({ name })}`, {
    signal: AbortSignal.timeout(ASKING_MS),
  });
  return asked.then((answer) => (answer.ok ? answer.json() : null)).catch(() => null);
}

/** Whether a typed name may be someone else's, and the referee has yet to say.
 * @param {HTMLFormElement} form @param {URLSearchParams} fields @param {Game} game */
async function mustAsk(form, fields, game) {
  const name = typed(fields, "name");
  if (!name) return false;
  const away =
    !fields.has("player") &&
    game.players.find((one) => !one.chips && look(one.name) === look(name));
  const namesake = away ? away.name : ((await askMeetup(name))?.namesake ?? "");
  if (namesake && namesake === fields.get("asked") && fields.has("same")) return false;
  fields.delete("same");
  if (!namesake || namesake === nameOf(game, fields.get("player") ?? "")) return false;
  for (const answer of inputs("same", form)) answer.checked = false;
  inputs("asked", form)[0].value = namesake;
  drawNamesake(form);
  inputs("same", form)[0].focus();
  return true;
}

/** Someone who comes back has their old seat, unless another has been chosen. @param {HTMLFormElement} form @param {Game} game */
function offerOldSeat(form, game) {
  const select = /** @type {HTMLSelectElement | null} */ (
    form.querySelector("[name=seat]:not([data-chosen])")
  );
  const player = game.seats.find((one) => nameOf(game, one) === inputs("asked", form)[0].value);
  if (select && player && !person(game, player).chips) select.value = `replaces:${player}`;
}

/** @param {HTMLFormElement} form */
function drawNamesake(form) {
  const [name, question] = [
    inputs("asked", form)[0]?.value,
    inputs("same", form)[0]?.closest("fieldset"),
  ];
  question?.toggleAttribute("hidden", !name);
  if (question && name)
    find("legend", question).replaceChildren(element("span", say("samePerson", { name })));
}

/** Gives the function that draws the open change.
 * @param {() => import("../../judge/index.js").Log} logNow @param {(entry: Entry, name?: string) => void} enter */
export function attachChanges(logNow, enter) {
  const [sheet, form] = [find("#changing"), /** @type {HTMLFormElement} */ (find("#change"))];
  const kindNow = () => view().sheet?.match(/^change-(.+)/)?.[1];

  /** @param {string} text */
  function complain(text) {
    find(".reasons", sheet).replaceChildren(element("p", text));
    showIf(".reasons", text, sheet);
  }

  form.addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (field.name === "free") inputs("name", form)[0].value = field.value;
    if (field.name === "name")
      for (const free of inputs("free", form)) free.checked = free.value === field.value;
    if (field.name === "seat") field.dataset.chosen = "";
    if (field.name === "same" && field.value === "yes") offerOldSeat(form, logNow().game);
    complain("");
    amendView({ fields: readForm(form) });
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [kind, fields] = [kindNow(), new URLSearchParams(readForm(form))];
    // The sheet may have closed during the wait, as after a double tap.
    if (
      !kind ||
      (fields.has("name") && (await mustAsk(form, fields, logNow().game))) ||
      kind !== kindNow()
    )
      return;
    try {
      const entries = [CHANGES[kind].read(fields, logNow().game, form)].flat();
      const name = typed(fields, fields.get("same") === "yes" ? "asked" : "name");
      // None is entered unless the judge accepts them all.
      plus(logNow(), ...entries);
      for (const entry of entries) enter(entry, entry.type === "seats" ? undefined : name);
      closeSheets();
    } catch (error) {
      if (error instanceof Unfinished) complain(say(error.message, error.facts));
      else if (error instanceof Refusal) complain(error.message);
      else throw error;
    }
  });

  return () => {
    const [kind, { game }] = [kindNow(), logNow()];
    if (
      !outdated(form, kind && [kind, game.seats, game.players, game.dealer, game.timedOut]) ||
      !kind
    )
      return;
    if (!CHANGES[kind]?.offered(game)) return closeSheets();
    const body = blank(`change-${kind}`);
    write(find("h2", sheet), find(`#blank-change-${kind}`).dataset.title ?? "");
    find(".primary", sheet).textContent = find(`#blank-change-${kind}`).dataset.button ?? "";
    form.replaceChildren(body);
    CHANGES[kind].prepare?.(form, game);
    const { fields } = view();
    if (fields) fillForm(form, fields);
    form.dispatchEvent(new Event("draft:filled"));
    drawNamesake(form);
    complain("");
  };
}
