// @ts-check
// Shows a warning on the host's page when the server has stopped.

document.addEventListener("htmx:afterRequest", (event) => {
  const { successful } = /** @type {CustomEvent<{successful?: boolean}>} */ (event).detail;
  document.getElementById("stopped")?.toggleAttribute("hidden", Boolean(successful));
});
