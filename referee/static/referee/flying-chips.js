// Chips slide between a seat and the centre when the board changes.
const counts = () =>
  new Map([...document.querySelectorAll(".seat")].map((seat) => [seat.dataset.player, Number(seat.querySelector("[data-chips]")?.dataset.chips ?? 0)]));

let before = counts();

function spot(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { left: `${x + width / 2 - 10}px`, top: `${y + height / 2 - 10}px` };
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "board") return;
  const [old, now] = [before, counts()];
  before = now;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const seat of document.querySelectorAll(".seat")) {
    const change = now.get(seat.dataset.player) - old.get(seat.dataset.player);
    if (!change || !seat.offsetParent) continue;
    const path = [spot(seat), spot(document.querySelector(".heap"))];
    for (let count = 0; count < Math.min(Math.abs(change), 6); count += 1) {
      const chip = document.body.appendChild(Object.assign(document.createElement("i"), { className: "chip flying" }));
      const timing = { duration: 450, delay: count * 70, easing: "ease-in-out", fill: "both", direction: change < 0 ? "normal" : "reverse" };
      chip.animate(path, timing).onfinish = () => chip.remove();
    }
  }
});
