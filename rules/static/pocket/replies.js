// @ts-check
// Reads the replies that `publish` stored for a lesson's or a drill's page (rules/pocket/replies.py).

/** @type {{pieces: string[], blocks: number[][], parts: number[][], questions: Record<string, any>}} */
const { pieces, blocks, parts, questions } = /** @type {any} */ (self).REPLIES ?? { questions: {} };
// Addresses in the replies climb from their script to the edition's root, where the worker is.
const UP = "../../../";
const worker = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=service-worker]"));
const ROOT = new URL(".", new URL(worker.content, location.href));

/** @type {(...path: unknown[]) => any} What is stored for a step or a drill, under this page's preset and pack. */
export const stored = (...path) => questions[[document.documentElement.dataset.choice, ...path].join(" ")];

/** @param {number} part */
export function drawn(part) {
  const template = document.createElement("template");
  const html = parts[part].flatMap((block) => blocks[block].map((piece) => pieces[piece])).join("");
  template.innerHTML = html.replaceAll(`"${UP}`, `"${ROOT}`);
  return template.content;
}

/** @param {SubmitEvent} event */
export function sentBy({ target, submitter }) {
  const sent = new URLSearchParams(/** @type {any} */ (new FormData(/** @type {HTMLFormElement} */ (target))));
  if (submitter instanceof HTMLButtonElement && submitter.name) sent.append(submitter.name, submitter.value);
  return sent;
}

/**
 * Puts the learner's place in the address, so that a reload or the other language finds it.
 * @param {URLSearchParams} place
 */
export function keepInAddress(place) {
  const linked = [...new URLSearchParams(location.search)].filter(([name]) => ["rules", "pack"].includes(name));
  history.replaceState(history.state, "", `?${new URLSearchParams([...linked, ...place])}`);
  /** @type {HTMLAnchorElement} */ (document.getElementById("language")).search = location.search;
}
