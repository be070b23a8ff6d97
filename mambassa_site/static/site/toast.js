const box = document.getElementById("toast");
let timer;

/** Show a text for a moment: one of the box's own, by name, or any other. */
export function toast(message) {
  box.textContent = box.dataset[message] ?? message;
  clearTimeout(timer);
  timer = setTimeout(() => (box.textContent = ""), 3500);
}
