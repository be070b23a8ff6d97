// @ts-check
// Sending a verdict: as text with a link, and as a QR code for the phone across the table.

// A longer address makes a code too fine to scan from a phone's screen.
const LONGEST_SCANNED = 600;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("send"));
const [canvas] = dialog.getElementsByTagName("canvas");
const [text] = dialog.getElementsByTagName("textarea");
const [status] = dialog.getElementsByTagName("p");
const [, share, copy] = dialog.getElementsByTagName("button");

/** Call it as soon as there may be a verdict to send, while the network is still there. */
export const loadQrLibrary = () => import("../../site/vendor/lean-qr.js").catch(() => null);

export const closeSending = () => dialog.close();

/** @param {string} verdict @param {string} asked The link's query and fragment. */
export async function send(verdict, asked) {
  // An address with no language in it opens in the receiver's own.
  const link = new URL(`../../check/${asked}`, new URL(dialog.dataset.checker ?? "", location.href));
  text.value = `${verdict}\n${link}`;
  status.textContent = "";
  canvas.hidden = true;
  if (!dialog.open) dialog.showModal();

  const library = await loadQrLibrary();
  if (!library) return say("noCode");
  if (link.href.length > LONGEST_SCANNED) link.hash = "";
  // Without this, LINE's scanner would keep the page in a browser of its own.
  link.searchParams.set("openExternalBrowser", "1");
  library.generate(link.href).toCanvas(canvas);
  canvas.hidden = false;
}

/** @param {string} message */
function say(message) {
  status.textContent = dialog.dataset[message] ?? "";
}

async function copyText() {
  text.select();
  // Plain http has no clipboard API.
  const copied = await navigator.clipboard?.writeText(text.value).then(() => true, () => false);
  say(copied || document.execCommand("copy") ? "copied" : "uncopied");
}

share.hidden = !navigator.share;
copy.classList.toggle("primary", share.hidden);
copy.autofocus = share.hidden;
copy.addEventListener("click", copyText);
share.addEventListener("click", () => {
  navigator.share({ text: text.value }).catch((error) => {
    if (error.name !== "AbortError") copyText();
  });
});
