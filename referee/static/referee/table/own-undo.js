// @ts-check
// Undo and Redo when the last entry is an organiser's act. They are about the table's own last
// entry, which the server then leaves out of the record or puts back. No DOM.
import { say } from "../../judge/book.js";
import { editTitle, listed, tableMoves } from "../../judge/index.js";
import { lastDone } from "../../judge/undoing.js";

/** @typedef {import("./played.js").Played} Played */
/** @typedef {Pick<import("./machine.js").Item, "event" | "target" | "restores">} Step */

/**
 * Returns whether the last entry in force is an organiser's act.
 * @param {Played} game
 */
export function endsWithAct({ log, rows }) {
  return Boolean(rows[(log.done.at(-1)?.number ?? 0) - 1]?.act);
}

/** @param {Played} game */
function lastOwnEdits({ log, rows }) {
  return lastDone(
    log,
    log.done.filter(({ number }) => !rows[number - 1].act),
  );
}

/**
 * Returns the undos that take back the table's own last entry. There may be none.
 * @param {Played} game
 * @returns {Step[]}
 */
export function ownUndos(game) {
  const undos = lastOwnEdits(game).map(({ number }) => {
    const row = game.rows[number - 1];
    const before = game.rows.slice(number).find(({ act }) => act)?.key ?? "";
    return /** @type {Step} */ ({
      event: { type: "undo" },
      target: row.key,
      restores: { row, before },
    });
  });
  return undos.reverse();
}

/**
 * Returns the redos that bring back what the last such Undo took.
 * @param {import("./machine.js").Item[]} redoable
 * @returns {Step[]}
 */
export function ownRedos(redoable) {
  const undos = [...redoable].reverse();
  const end = undos.findIndex(
    ({ restores }, index) => index > 0 && !("with_previous" in (restores?.row.event ?? {})),
  );
  return undos
    .slice(0, end < 0 ? undefined : end)
    .map(({ target, restores }) => ({ event: { type: "redo" }, target, restores }));
}

/**
 * Says what such an Undo or Redo did, and which chips to move. The log's own news is about the act.
 * @param {"undo" | "redo"} type
 * @param {Played} before
 * @param {Played} after
 */
export function ownUndoNews(type, before, after) {
  const withEntry = type === "undo" ? before : after;
  const what = listed(lastOwnEdits(withEntry).map((edit) => editTitle(withEntry.log, edit)));
  const lines = tableMoves(before.log.game, after.log.game, type === "undo");
  return { title: say(type, { what }), lines };
}
