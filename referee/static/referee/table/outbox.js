// @ts-check
// Syncs one table with the server: sends queued entries, and polls while the queue is empty.
// It runs the state machine of machine.js and stores its state on the phone.
import { forget } from "../../site/drafts.js";
import { questionOf } from "./conflict.js";
import { next, opened } from "./machine.js";
import { convertOldState } from "./old-queues.js";
import { dropOldTables, isStored, loadState, needsConverting, saveState } from "./queue-store.js";
import { fetchDeletions, fetchState, send } from "./requests.js";

/** @typedef {import("./machine.js").ServerState} ServerState */
/** @typedef {import("./machine.js").State} State */
/** @typedef {import("./requests.js").Answer} Answer */
/**
 * A server that lacks the table has either "deleted" it, or it is "unknown" there, as after a restore.
 * @typedef {"online" | "offline" | "failing" | "unknown" | "deleted"} Connection
 */

const POLL_MS = 2000;

/** Fires `change` after every step, and `heard` with each fresh state from the server. */
export class Outbox extends EventTarget {
  /** @type {Connection} */
  connection = "online";
  /** Why the server would not even look at a request, if it said. */
  fault = "";
  /** Whether the phone has stored the state as it is. */
  stored = true;
  /**
   * There is one request at a time, so that answers come in order.
   * @type {{abort: AbortController, sending: boolean} | null}
   */
  #request = null;
  #timer = 0;
  /** @type {ServerState} */
  #lastHeard;

  /**
   * @param {{slug: string, address: string, token: string, deletionsAddress: string}} table
   * @param {ServerState} page
   */
  constructor(table, page) {
    super();
    this.table = table;
    this.#lastHeard = page;
    /** A phone that has only ever watched stores nothing. */
    this.storing = page.referee || isStored(table.slug);
    this.state = opened(this.#load(page), page);
    if (this.storing) this.stored = saveState(table.slug, this.state);
    dropOldTables(page.at);
  }

  /** The newest state of the server. While entries wait, `state.server` is an older one. */
  get latest() {
    const { server, queue } = this.state;
    return queue.length && this.#lastHeard.revision >= server.revision ? this.#lastHeard : server;
  }

  /**
   * Applies an event, always to the stored state, which another tab may have changed.
   * @param {import("./machine.js").Event} [event]
   */
  update(event) {
    const { slug } = this.table;
    const storing = this.storing && this.connection !== "deleted";
    const reloaded = storing && isStored(slug) ? this.#load(this.latest, this.state) : {};
    const before = { ...this.state, ...reloaded };
    this.state = event ? next(before, event) : before;
    const serverChanged = !this.stored || this.state.server !== before.server;
    if (event && storing) this.stored = saveState(slug, this.state, serverChanged);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Asks what the table would be after these items, without changing it.
   * @param {import("./machine.js").Item[]} queue
   */
  preview(queue) {
    return send(this.table.address, this.table.token, { ...this.state, queue }, true);
  }

  /** Sends what waits, or else asks for news, and goes on doing so. */
  async work() {
    const { address, token } = this.table;
    const before = this.state;
    const sending = before.queue.length > 0;
    // Sending may cut a poll short, but nothing else interrupts a request.
    const mustWait = this.#request && (this.#request.sending || !sending);
    if (mustWait || this.connection === "deleted") return;
    clearTimeout(this.#timer);
    this.#request?.abort.abort();
    const request = { abort: new AbortController(), sending };
    this.#request = request;
    const answer = await (sending
      ? send(address, token, before)
      : fetchState(address, before.server, request.abort));
    const connection = await this.#connectionAfter(answer);
    if (this.#request !== request) return;
    this.#request = null;
    this.connection = connection;
    this.fault = (answer && answer.status < 500 && answer.reason) || "";
    if (connection === "deleted") await forget(this.table.slug);
    this.update();
    if (answer?.server) this.#take({ ...answer, server: answer.server }, before);
    const more = answer?.status === 200 && this.state.queue.length > 0;
    this.#timer = setTimeout(() => this.#workAgain(), more ? 0 : POLL_MS);
  }

  /** A hidden page asks for nothing, but still sends. */
  #workAgain() {
    if (!document.hidden || this.state.queue.length) this.work();
  }

  /**
   * @param {ServerState} server
   * @param {State} [inMemory]
   */
  #load(server, inMemory) {
    const stored = loadState(this.table.slug, inMemory);
    return needsConverting(stored) ? convertOldState(stored, server) : stored;
  }

  /**
   * @param {Answer | null} answer
   * @returns {Promise<Connection>}
   */
  async #connectionAfter(answer) {
    if (!answer) return "offline";
    if (answer.status !== 404) return answer.server || answer.status === 204 ? "online" : "failing";
    const deletions = await fetchDeletions(this.table.deletionsAddress, [this.table.slug]);
    if (!deletions) return "offline";
    return deletions.gone.length ? "deleted" : "unknown";
  }

  /**
   * @param {Answer & {server: ServerState}} answer
   * @param {State} before The state when the request was made.
   */
  #take(answer, before) {
    const { status, server, saved } = answer;
    const sent = before.queue.map(({ id }) => id);
    // Another tab has heard from the server during this poll, so this answer may be the older one.
    if (!sent.length && this.state.server.at !== before.server.at) return;
    this.#lastHeard = server;
    if (saved) this.update({ type: "saved", sent, saved, server });
    else if (status === 409 || status === 422) {
      const question = this.state.queue.length ? questionOf(this.state, answer) : null;
      this.update({ type: "refused", sent, server, question });
    } else this.update({ type: "heard", server, now: Date.now() });
    this.dispatchEvent(new CustomEvent("heard", { detail: server }));
  }
}
