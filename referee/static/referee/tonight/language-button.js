// @ts-check
// Keeps a table on the screen when its page in the other language cannot be fetched.
import { find } from "../../site/elements.js";
import { toast } from "../../site/toast.js";

const PATIENCE_MS = 8000;
const button = /** @type {HTMLAnchorElement} */ (find("#language"));

button.addEventListener("click", async (event) => {
  if (!button.closest(".screen") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(button.href, { signal }).catch(() => null);
  if (answer?.ok) location.assign(button.href);
  else toast("offline");
});
