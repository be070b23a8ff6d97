// @ts-check
// Syncs one table with the server: sends queued entries, and polls while the queue is empty.
// It runs the state machine of machine.js and stores its state on the phone.
import { forget } from "../../site/drafts.js";
import { questionOf } from "./comparing.js";
import { next, opened } from "./machine.js";
import { convertOldState } from "./old-queues.js";
import { dropOldTables, isStored, loadState, needsConverting, saveState } from "./queue-store.js";
import { poll, send } from "./requests.js";

/** @typedef {import("./machine.js").State} State */
/** @typedef {"online" | "offline" | "failing" | "gone"} Connection */

const PAUSE_MS = 2000;

/** Fires `change` after every step, and `heard` with each fresh state from the server. */
export class Outbox extends EventTarget {
  /** @type {Connection} */
  connection = "online";
  /** Why the server would not even look at a request, if it said. */
  fault = "";
  /** Whether the phone has stored the state as it is. */
  stored = true;
  /** There is one request at a time, so that answers come in order.
   * @type {{abort: AbortController, sending: boolean} | null} */
  #request = null;
  #timer = 0;

  /** @param {{slug: string, address: string, token: string}} table @param {State["server"]} page */
  constructor(table, page) {
    super();
    this.table = table;
    /** A phone that has only ever watched stores nothing. */
    this.storing = page.referee || isStored(table.slug);
    const stored = loadState(table.slug);
    this.state = opened(needsConverting(stored) ? convertOldState(stored, page) : stored, page);
    if (this.storing) this.stored = saveState(table.slug, this.state, true);
    dropOldTables(page.at);
  }

  /** Always starts from storage, which another tab may have changed. @param {import("./machine.js").Event} [event] */
  update(event) {
    const { slug } = this.table;
    const storing = this.storing && this.connection !== "gone";
    const before = storing && isStored(slug) ? { ...this.state, ...loadState(slug, this.state) } : this.state;
    this.state = event ? next(before, event) : before;
    if (event && storing) this.stored = saveState(slug, this.state, !this.stored || this.state.server !== before.server);
    this.dispatchEvent(new Event("change"));
  }

  /** Sends what waits, or else asks for news, and goes on doing so. */
  async work() {
    const { queue, server } = this.state;
    const sending = queue.length > 0;
    if (this.connection === "gone" || (this.#request && (this.#request.sending || !sending))) return;
    clearTimeout(this.#timer);
    this.#request?.abort.abort();
    const request = (this.#request = { abort: new AbortController(), sending });
    const answer = await (sending ? send(this.table.address, this.table.token, this.state) : poll(this.table.address, server, request.abort));
    if (this.#request !== request) return;
    this.#request = null;
    this.connection = !answer ? "offline" : answer.status === 404 ? "gone" : answer.server || answer.status === 204 ? "online" : "failing";
    this.fault = (answer && answer.status < 500 && answer.reason) || "";
    this.update();
    if (this.connection === "gone") return forget(this.table.slug);
    if (answer?.server) this.#take({ ...answer, server: answer.server }, queue.map(({ id }) => id));
    const more = answer?.status === 200 && this.state.queue.length > 0;
    // A hidden page asks for nothing, but still sends.
    this.#timer = setTimeout(() => (document.hidden && !this.state.queue.length) || this.work(), more ? 0 : PAUSE_MS);
  }

  /** @param {import("./requests.js").Answer & {server: State["server"]}} answer @param {string[]} sent */
  #take(answer, sent) {
    const { status, server, saved } = answer;
    if (saved) this.update({ type: "saved", sent, saved, server });
    else if (status === 409 || status === 422) this.update({ type: "refused", sent, server, question: this.state.queue.length ? questionOf(this.state, answer) : null });
    else this.update({ type: "heard", server });
    this.dispatchEvent(new CustomEvent("heard", { detail: server }));
  }
}
