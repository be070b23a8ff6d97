// A short message at the bottom of the screen, which goes after a moment or at the next tap.
const box = document.getElementById("toast");
let timer;

function backToPage() {
  if (box.closest("dialog")) document.body.append(box);
}

function clear() {
  box.replaceChildren();
  backToPage();
}

addEventListener("pointerdown", clear);
addEventListener("close", backToPage, true);

/** Show a text for a moment: one of the box's own, by name, or any other. */
export function toast(message) {
  // An open dialog covers everything outside it.
  document.querySelector("dialog:modal")?.append(box);
  box.textContent = box.dataset[message] ?? message;
  clearTimeout(timer);
  timer = setTimeout(clear, 3500);
}
