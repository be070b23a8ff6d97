// Runs on every page: drafts, copy and back buttons, and a toast when a request fails.
import { keepDrafts } from "./drafts.js";
import { toast } from "./toast.js";

keepDrafts();

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-back]")) history.back();
  const source = event.target.closest("[data-copy]")?.dataset.copy;
  if (source) copy(document.getElementById(source));
});

async function copy(field) {
  field.select();
  // Plain http has no clipboard API, and a browser inside another app may refuse it.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  toast(copied || document.execCommand("copy") ? "copied" : "uncopied");
}

// The Enter that confirms Japanese input must not send the form. Safari reports it as key 229.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.isComposing || event.keyCode === 229)) return;
  const refuse = (submit) => {
    submit.preventDefault();
    submit.stopImmediatePropagation();
  };
  addEventListener("submit", refuse, true);
  setTimeout(() => removeEventListener("submit", refuse, true), 50);
}, true);

const failures = { "htmx:sendError": "offline", "htmx:timeout": "offline", "htmx:responseError": "failed" };
for (const [name, message] of Object.entries(failures)) {
  document.addEventListener(name, (event) => {
    if (!event.target.matches("[data-quiet]")) toast(message);
  });
}
