// Showing what is still in the outbox. It repeats what was tapped, and judges nothing.
const box = document.getElementById("outbox");
const texts = box.dataset;
const part = (selector) => box.querySelector(selector);
const seats = () => [...document.querySelectorAll(".seat")];

function tapped(item) {
  const fields = new URLSearchParams(item.pairs);
  const kind = fields.get("kind");
  return {
    lost: ["losers", "quarantuna"].includes(kind) ? fields.getAll("loser") : [],
    declared: ["mambassa", "quarantuna"].includes(kind) ? fields.getAll("declarer") : [],
  };
}

function describe(item) {
  if (item.action !== "round") return texts[item.action];
  const name = (player) => seats().find((seat) => seat.dataset.player === player)?.querySelector("bdi").textContent ?? player;
  const parts = Object.entries(tapped(item)).filter(([, players]) => players.length);
  return parts.map(([what, players]) => `${texts[what]}: ${players.map(name).join(", ")}`).join(" / ") || texts.byCards;
}

function markSeats(queue) {
  const rounds = [];
  for (const item of queue) {
    if (item.action === "round") rounds.push(tapped(item));
    if (item.action === "undo") rounds.pop();
  }
  for (const seat of seats()) {
    seat.querySelector(".waiting")?.remove();
    const count = (what) => rounds.filter((round) => round[what].includes(seat.dataset.player)).length;
    const marks = ["lost", "declared"].filter(count).map((what) => `${texts[`${what}Mark`]} ×${count(what)}`);
    if (!marks.length) continue;
    seat.append(Object.assign(document.createElement("span"), { className: "badge waiting", textContent: marks.join(" ") }));
  }
}

export function showOutbox({ queue, stop }, { online, failed, slow, byCards, over }) {
  const lingering = queue.length > 0 && (!online || failed || slow || Boolean(stop));
  markSeats(lingering ? queue : []);
  box.classList.toggle("behind", lingering && !stop);
  box.hidden = online && !lingering;
  part(".queue").hidden = Boolean(stop) && queue.length < 2;
  part("[data-count]").textContent = queue.length ? texts.waiting.replace("{count}", queue.length) : "";
  part("[data-offline]").hidden = online;
  part("[data-failed]").hidden = !online || !failed;
  part("[data-later]").hidden = !online || failed || Boolean(stop);
  part("[data-do=by-loser]").hidden = online || !byCards;

  part(".stopped").hidden = !stop;
  if (!stop) return;
  const recordable = queue[0].action === "round" && !over;
  const judged = [409, 422].includes(stop.status);
  const reasons = stop.reasons.join("\n");
  // Rewriting an alert would have it read out again.
  if (part("[data-reasons]").dataset.shown !== reasons) {
    part("[data-reasons]").dataset.shown = reasons;
    part("[data-reasons]").replaceChildren(...stop.reasons.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  }
  part("[data-entry]").textContent = describe(queue[0]);
  part("[data-do=edit]").hidden = !recordable || !judged || Boolean(stop.editing);
  part("[data-do=insist]").hidden = !recordable || stop.status !== 409 || Boolean(stop.editing);
  part("[data-do=retry]").hidden = judged;
}
