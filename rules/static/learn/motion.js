// Cards and chips glide from where they lay before an answer to where they lie after it.
const still = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = { duration: 520, easing: "cubic-bezier(.3, .1, .2, 1)", fill: "backwards" };
const STAGGER_MS = 110;

const pieces = () => [...document.querySelectorAll(".scene [data-key]")];
const faceUp = (piece) => Boolean(piece.querySelector("[role=img]"));
const spotOf = (piece) => piece.closest("[data-spot]").dataset.spot;

export function snapshot() {
  const place = (piece) => ({ box: piece.getBoundingClientRect(), up: faceUp(piece), spot: spotOf(piece) });
  return new Map(pieces().map((piece) => [piece.dataset.key, place(piece)]));
}

export function glideFrom(before) {
  if (still.matches) return;
  let travellers = 0;
  for (const piece of pieces()) {
    const was = before.get(piece.dataset.key);
    if (!was) continue;
    const box = piece.getBoundingClientRect();
    const x = was.box.x + was.box.width / 2 - (box.x + box.width / 2);
    const y = was.box.y + was.box.height / 2 - (box.y + box.height / 2);
    const turned = was.up !== faceUp(piece);
    if (!turned && Math.hypot(x, y) < 1) continue;
    const travels = was.spot !== spotOf(piece);
    const scale = was.box.width / box.width;
    const zIndex = travels && spotOf(piece) !== "stock" ? 2 : 0;
    const frames = [
      { translate: `${x}px ${y}px`, scale: `${turned ? 0.1 : scale} ${scale}`, zIndex },
      { translate: "0 0", scale: "1 1", zIndex },
    ];
    piece.animate(frames, { ...GLIDE, delay: travels ? STAGGER_MS * travellers++ : 0 });
  }
}
