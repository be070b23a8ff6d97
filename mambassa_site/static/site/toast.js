// A short message at the bottom of the screen, which goes after a moment or at the next tap.
const box = document.getElementById("toast");
let timer;

const clear = () => box.replaceChildren();
addEventListener("pointerdown", clear);

/** Show a text for a moment: one of the box's own, by name, or any other. */
export function toast(message) {
  box.textContent = box.dataset[message] ?? message;
  clearTimeout(timer);
  timer = setTimeout(clear, 3500);
}
