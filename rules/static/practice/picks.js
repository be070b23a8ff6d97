// @ts-check
// Enables and labels the practice table's Draw and Exchange buttons to match the picked cards.

/**
 * Disables a button if the picked cards do not fit its move. The server checks the move again.
 * @param {HTMLElement} form
 */
export function offerPickedMove(form) {
  const [own, monte] = ["own", "monte"].map((name) => form.querySelectorAll(`[name=${name}]:checked`).length);
  const [draw, exchange] = ["draw", "exchange"].map(
    (action) => /** @type {HTMLButtonElement | null} */ (form.querySelector(`button[value=${action}]`)),
  );
  if (draw) draw.disabled = !own;
  if (!exchange) return;
  const { none = "", some = "", all = "", uneven = "" } = exchange.parentElement?.dataset ?? {};
  exchange.disabled = own !== monte;
  const even = own === 4 ? all : own ? some.replace("#", String(own)) : none;
  exchange.textContent = own === monte ? even : uneven;
}
