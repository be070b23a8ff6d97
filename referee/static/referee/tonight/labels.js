// @ts-check
// The names that a host gives to the players of someone else's game. They are kept beside its record.

/** @typedef {import("../../judge/index.js").Log} Log */
/** @typedef {Log & {labels?: Record<string, string>}} LabelledLog */

/**
 * Returns the log with the host's labels in place of the players' names. Its record is unchanged.
 * @param {Log} log
 * @param {Record<string, string>} labels
 * @returns {LabelledLog}
 */
export function withLabels(log, labels = {}) {
  const players = log.game.players.map((one) =>
    Object.hasOwn(labels, one.player) ? { ...one, name: labels[one.player] } : one,
  );
  return { ...log, labels, game: { ...log.game, players } };
}
