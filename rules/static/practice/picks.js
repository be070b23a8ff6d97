/** Let the buttons offer only what the picked cards make. The server checks the move again. */
export function offerPickedMove(form) {
  const [own, monte] = ["own", "monte"].map((name) => form.querySelectorAll(`[name=${name}]:checked`).length);
  const draw = form.querySelector("button[value=draw]");
  if (draw) draw.disabled = !own;

  const exchange = form.querySelector("button[value=exchange]");
  if (!exchange) return;
  const labels = exchange.parentElement.dataset;
  exchange.disabled = own !== monte;
  exchange.textContent = own !== monte ? labels.uneven : own ? labels.some.replace("#", own) : labels.none;
}
