// @ts-check
// Asks the browser never to delete the games. Until it agrees, the result offers a way to keep them.
import { find } from "../../site/elements.js";

/** @param {Promise<boolean> | undefined} answer Plain http has no `navigator.storage`. */
async function showAnswer(answer) {
  find("#keep-games").hidden = (await answer?.catch(() => false)) ?? false;
}

/** Call it when the host has stored something, as some browsers ask for permission. */
export const askToKeepGames = () => showAnswer(navigator.storage?.persist?.());

showAnswer(navigator.storage?.persisted?.());
