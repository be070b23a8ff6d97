// @ts-check
// Chips slide between a seat and the centre when the board changes.
const MOST_CHIPS = 6;

const seats = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".seat")]);
const counts = () => new Map(seats().map(({ dataset }) => [dataset.player, Number(dataset.chips)]));
let before = counts();

/** @param {Element} element */
function spot(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { translate: `${x + width / 2 - 10}px ${y + height / 2 - 10}px` };
}

/** Call it after new seats have been painted, because measuring them is slow. */
export function flyChips() {
  const [old, heap] = [before, document.querySelector(".heap")];
  before = counts();
  if (!heap?.getClientRects().length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const flights = seats().flatMap((seat) => {
    const change = Number(seat.dataset.chips) - Number(old.get(seat.dataset.player));
    return change && seat.offsetParent ? [{ change, path: [spot(seat), spot(heap)] }] : [];
  });
  for (const { change, path } of flights) {
    for (let count = 0; count < Math.min(Math.abs(change), MOST_CHIPS); count += 1) {
      const chip = document.body.appendChild(Object.assign(document.createElement("i"), { className: "chip flying" }));
      const direction = change < 0 ? "normal" : "reverse";
      chip.animate(path, { duration: 450, delay: count * 70, easing: "ease-in-out", fill: "both", direction }).onfinish = () => chip.remove();
    }
  }
}
