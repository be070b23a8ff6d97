// A table's entries on their way to the server: kept on the device, sent once and in order.
//
// `base` is the last revision that this referee has seen and built on. It stands still while
// anything is being entered, so a round recorded meanwhile on another phone stops the queue.
import { load, newId, save } from "../site/storage.js";

const RETRY_MS = 2000;
const TIMEOUT_MS = 8000;

export class Outbox {
  sending = false;
  failed = false;
  /** The entry that the referee has just made, until its first attempt ends. */
  justMade = null;

  /** `hooks` are changed(), answered(boardHtml), reached(online) and slipped(state). */
  constructor(form, hooks) {
    this.form = form;
    this.hooks = hooks;
    this.key = `table:${form.dataset.table}`;
  }

  get state() {
    return load(this.key) ?? { version: 1, base: 0, queue: [], draft: null, stop: null };
  }

  // Always through storage, which another tab may have changed.
  update(change) {
    const { state } = this;
    change(state);
    save(this.key, state.queue.length || state.draft ? state : null);
    this.hooks.changed();
  }

  /** Like `update`, for a change that may begin an entry on the revision now shown. */
  begin(revision, change) {
    this.update((state) => {
      if (!state.queue.length && !state.draft) state.base = revision;
      change(state);
    });
  }

  add(revision, action, pairs = []) {
    this.begin(revision, (state) => {
      const item = { id: newId(), action, pairs };
      const last = state.queue.at(-1);
      if (!last) this.justMade = item.id;
      // Undo and redo are about the table as it is shown, whatever is half entered.
      if (!last && action !== "round") state.base = revision;
      if (action === "undo" && last?.action === "round" && !last.tried) state.queue.pop();
      else if (action === "round" && state.stop?.editing) {
        state.queue[0] = item;
        state.draft = state.stop.putAside;
        state.stop = null;
        return;
      } else state.queue.push(item);
      if (action === "round") state.draft = null;
    });
    this.send();
  }

  /** What the referee decided about a refused entry: discard, edit, insist or retry. */
  decide(decision) {
    this.update((state) => {
      const { stop, queue } = state;
      if (!stop) return;
      // The entries behind a discarded one may be doubles too, so each is asked about.
      if (decision !== "discard") state.base = stop.revision ?? state.base;
      state.stop = null;
      if (stop.editing) state.draft = stop.putAside;
      if (decision === "discard") {
        const gone = queue.shift();
        // That undo was meant for this entry, and would now hit someone else's.
        if (gone.action === "round" && queue[0]?.action === "undo") queue.shift();
      } else if (decision === "edit") {
        if (queue.length > 1 || state.draft) state.stop = { ...stop, editing: true, putAside: state.draft };
        state.draft = (state.stop ? queue[0] : queue.shift()).pairs;
      }
    });
    this.send();
  }

  async send() {
    const { queue, stop, base } = this.state;
    if (this.sending || stop || !queue.length) return;
    const [item] = queue;
    this.sending = true;
    this.update((state) => (state.queue[0].tried = true));
    const reply = await this.post(item, base);
    const atOnce = this.justMade === item.id;
    this.justMade = null;
    this.sending = false;
    this.failed = reply?.status >= 500;
    this.hooks.reached(Boolean(reply));
    clearTimeout(this.timer);
    if (!reply || this.failed) {
      this.timer = setTimeout(() => this.send(), RETRY_MS);
      return this.hooks.changed();
    }
    if (reply.board) this.hooks.answered(reply.board);
    this.update((state) => {
      if (state.queue[0]?.id !== item.id) return;
      if (reply.saved) {
        state.queue.shift();
        state.base = reply.saved;
      } else {
        const stale = reply.status === 409;
        state.stop = { reasons: reply.reasons, status: reply.status, revision: stale ? reply.revision : null };
      }
    });
    const now = this.state;
    // A slip just made goes straight back into the form. One that waited stays on show, since
    // the phone may be in a pocket by now.
    if (atOnce && now.stop?.status === 422 && now.queue.length === 1 && !now.draft) this.hooks.slipped(now);
    this.send();
  }

  /** Null when no answer of ours came: the entry may or may not have been saved. */
  async post(item, revision) {
    const body = new URLSearchParams(item.pairs);
    body.set("write_id", item.id);
    body.set("revision", revision);
    body.set("csrfmiddlewaretoken", this.form.elements.csrfmiddlewaretoken.value);
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    try {
      const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: abort.signal };
      const response = await fetch(`${this.form.dataset.url}${item.action}/`, options);
      const [status, text, verdict] = [response.status, await response.text(), response.headers.get("Mambassa-Write")];
      if (verdict) return { status, board: text, ...JSON.parse(verdict) };
      const problem = new DOMParser().parseFromString(text, "text/html").getElementById("problem");
      return problem ? { status, reasons: [problem.textContent] } : null;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
