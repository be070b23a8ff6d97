// @ts-check
// <time-left data-until="seconds since 1970"> counts down, also after htmx has swapped it in.
// At zero it shows its data-up text, gets the class "up", and sends the event "timeup".

/** How far the server's clock is ahead of this phone's, in milliseconds. */
let ahead = 0;

document.addEventListener("htmx:afterRequest", (event) => {
  const sent = Date.parse(/** @type {CustomEvent} */ (event).detail.xhr?.getResponseHeader("Date"));
  // The header has whole seconds, so following every answer would make the count jump.
  if (Math.abs(sent - Date.now() - ahead) > 3000) ahead = sent - Date.now();
});

/** 4:05, or 1:04:05. @param {number} seconds */
function clockText(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

class TimeLeft extends HTMLElement {
  static observedAttributes = ["data-until"];
  timer = 0;

  connectedCallback() {
    this.timer = setInterval(() => this.draw(), 1000);
    this.draw();
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  attributeChangedCallback() {
    this.draw();
  }

  draw() {
    const { until, left = "", up = "" } = this.dataset;
    if (!until) return;
    // A deadline that a script set is already in this phone's time.
    const now = Date.now() + ("local" in this.dataset ? 0 : ahead);
    const seconds = Math.max(0, Math.ceil(Number(until) - now / 1000));
    const text = seconds ? left.replace("{time}", clockText(seconds)) : up;
    if (text !== this.textContent) this.textContent = text;
    const wasUp = this.classList.contains("up");
    if (this.classList.toggle("up", !seconds) && !wasUp) this.dispatchEvent(new Event("timeup", { bubbles: true }));
  }
}

customElements.define("time-left", TimeLeft);
