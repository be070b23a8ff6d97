// @ts-check
// The requests that a table's script makes.

/** @typedef {import("./machine.js").ServerState} ServerState */
/** @typedef {{status: number, server?: ServerState, saved?: Record<string, number>, reason?: string, blamed?: string, ages?: Record<string, number>}} Answer */

const TIMEOUT_MS = 8000;

/** Everything that waits, in one request. Only differences of the phone's clock are sent.
 * @param {string} address @param {string} token @param {import("./machine.js").StoredState} state */
export function send(address, token, { author, server, queue }) {
  const items = queue.map(({ made, ...item }) => ({ ...item, age: made === undefined ? null : (Date.now() - made) / 1000 }));
  const headers = { "X-CSRFToken": token, "Content-Type": "application/json" };
  return ask(`${address}sync/`, { method: "POST", headers, body: JSON.stringify({ author, after: server?.last, items }) });
}

/** @param {string} address @param {ServerState} server @param {AbortController} abort */
export const poll = (address, { revision, stamp }, abort) => ask(`${address}state/?v=${revision}&at=${stamp}`, {}, abort);

/** @param {string} address */
export const fetchState = (address) => ask(`${address}state/`, {});

/** Null when no answer of ours came, as behind a wifi login page. What was sent may then be saved or not.
 * @param {string} address @param {RequestInit} options @returns {Promise<Answer | null>} */
async function ask(address, options, abort = new AbortController()) {
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...options, signal: abort.signal });
    const [status, text] = [response.status, await response.text()];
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
