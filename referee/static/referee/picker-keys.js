// The picker is one tab stop: arrows move, Enter picks, "a" then "s" picks the ace of spades,
// and Backspace takes a card back.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function steerByKeyboard(picker, keys, takeBack) {
  const all = [...keys.values()];
  let typed = "";
  all[0].tabIndex = 0;

  picker.addEventListener("focusin", ({ target }) => {
    for (const key of all) key.tabIndex = key === target ? 0 : -1;
  });

  picker.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) neighbour(event.target, ...ARROWS[event.key])?.focus();
    else if (event.key === "Backspace") takeBack();
    else if (/^\w$/.test(event.key)) {
      typed = typed.slice(-1) + event.key.toUpperCase();
      keys.get(typed)?.focus();
      keys.get(typed)?.click();
    } else return;
    event.preventDefault();
  });

  // By position, because the cards are laid out differently on a wide screen.
  function neighbour(key, right, down) {
    const from = key.getBoundingClientRect();
    const distance = (other) => {
      const to = other.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const inLine = Math.abs(x * down + y * right) < 5;
      return inLine ? x * right + y * down : 0;
    };
    return all.filter((other) => distance(other) > 5).sort((a, b) => distance(a) - distance(b))[0];
  }
}
