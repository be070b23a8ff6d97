// @ts-check
// The requests that a table's script makes.

/** @typedef {import("./machine.js").ServerState} ServerState */
/**
 * What `state/` or `sync/` answered. referee/tables/views/play.py writes it.
 * @typedef {object} Answer
 * @property {number} status
 * @property {ServerState} [server]
 * @property {Record<string, number>} [saved] The revision of each entry that was sent.
 * @property {string} [reason]
 * @property {string} [blamed] The item that the reason is about.
 * @property {boolean} [blamesLater] The reason is about all later items too.
 * @property {Record<string, number>} [arrived] The revision of each item that was stored earlier.
 * @property {Record<string, number>} [ages] The age of each stored row, in seconds.
 * @property {boolean} [restored] The server has lost rows that this phone had.
 */

const TIMEOUT_MS = 8000;

/**
 * Sends everything that waits, in one request. Only differences of the phone's clock are sent.
 * @param {string} address
 * @param {string} token
 * @param {import("./machine.js").StoredState} state
 * @param {boolean} [preview] Asks what the table would be, and stores nothing.
 */
export function send(address, token, { author, server, queue }, preview = false) {
  const items = queue.map(({ made, ...item }) => ({
    ...item,
    restores: undefined,
    age: made === undefined ? null : (Date.now() - made) / 1000,
  }));
  return request(`${address}sync/${preview ? "?preview" : ""}`, {
    method: "POST",
    headers: { "X-CSRFToken": token, "Content-Type": "application/json" },
    body: JSON.stringify({ author, after: server?.last, items }),
  });
}

/**
 * Asks for the table. The status is 204 if it is still as `known`.
 * @param {string} address
 * @param {ServerState} [known]
 * @param {AbortController} [abort]
 */
export function fetchState(address, known, abort) {
  const query = known ? `?v=${known.revision}&at=${known.stamp}` : "";
  return request(`${address}state/${query}`, {}, abort);
}

/**
 * Asks which of these tables and meetups were deleted, and how many names were erased from the
 * others. Returns null if no answer came.
 * @param {string} address
 * @param {string[]} slugs
 * @returns {Promise<{gone: string[], erased: Record<string, number>} | null>}
 */
export function fetchDeletions(address, slugs) {
  const query = new URLSearchParams(slugs.map((slug) => ["slug", slug]));
  return fetch(`${address}?${query}`, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.json())
    .catch(() => null);
}

/**
 * Returns null when no answer of ours came, as behind a wifi login page. What was sent may then
 * have been saved or not.
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<Answer | null>}
 */
async function request(address, options, abort = new AbortController()) {
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...options, signal: abort.signal });
    const { status } = response;
    const text = await response.text();
    if (status === 204 && !options.method) return { status };
    if (text.startsWith('{"server"')) return { status, ...JSON.parse(text) };
    const problem = new DOMParser().parseFromString(text, "text/html").getElementById("problem");
    return problem && { status, reason: problem.textContent ?? "" };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
