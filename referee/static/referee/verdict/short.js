// @ts-check
// The verdict in a few lines, for a page that also shows the hands. A tap opens the whole screen.
import { say } from "../../judge/book.js";
import { make, sentence } from "./drawing.js";
import { showVerdict } from "./screen.js";
import { tell } from "./telling.js";

/**
 * Fills the element, and gives the headline, which the page shows in its own way.
 * @param {HTMLElement} element @param {import("./telling.js").Showdown} showdown
 */
export function drawShortVerdict(element, showdown) {
  const { headline, reasons, otherwise, rulesName } = tell(showdown);
  const lines = [
    ...reasons.map(({ text }) => make("p", "", [sentence(text)])),
    ...(otherwise ? [make("p", "otherwise", [sentence(otherwise)])] : []),
  ];
  const opener = make("button", "because", [make("span", "", [sentence(rulesName)]), make("b", "", [say("show")])]);
  opener.setAttribute("type", "button");
  opener.setAttribute("aria-haspopup", "dialog");
  const box = make("div", "short-verdict", [make("div", "why", lines), opener]);
  box.addEventListener("click", () => showVerdict(showdown));
  element.replaceChildren(box);
  return sentence(headline);
}
