// @ts-check
// Draws the site's QR code in the pocket edition, where only the browser knows the address.
import { generate } from "../site/vendor/lean-qr.js";

for (const link of document.querySelectorAll("a")) {
  const [canvas] = link.getElementsByTagName("canvas");
  if (!canvas || link.dataset.guestPath === undefined) continue;
  // The link leads to the home page of one language, and the site is the folder above that.
  const address = new URL(`../${link.dataset.guestPath}`, link.href);
  link.href = address.href;
  link.querySelector(".address")?.append(address.host + address.pathname);
  // Without this, LINE's scanner would keep the site in a browser of its own.
  address.searchParams.set("openExternalBrowser", "1");
  generate(address.href).toCanvas(canvas);
}
