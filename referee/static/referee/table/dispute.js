// @ts-check
// The sheet that explains a verdict in full, and sends it.
import { write } from "../../site/phrases.js";
import { citations } from "../citations.js";
import { sendVerdict } from "../send.js";
import { blank, element, find, say } from "./page.js";

/** @param {NonNullable<import("./preview.js").Verdict["dispute"]>} dispute @param {import("../keyboard.js").Keyboard} keyboard */
export function drawDispute({ question, answer }, keyboard) {
  const address = find("#verdict").dataset.rules ?? "";
  write(find("#verdict-title"), answer.headline);
  find("#verdict-reasons").replaceChildren(...answer.reasons.map((reason) => element("p", reason)));
  find("#verdict-rows").replaceChildren(
    ...[...answer.rows].reverse().map(({ name, cards, pays, score }) => {
      const row = blank("row");
      find("bdi", row).textContent = name;
      find(".badge", row).hidden = !pays;
      write(find(".muted", row), score.role === "plain" ? score.working : score.roleName);
      find(".hand", row).append(...keyboard.tiles(cards, score.counting));
      find("b", row).textContent = String(score.points);
      row.append(...score.misses.map(({ text }) => element("p", text, "miss")));
      return row;
    }),
  );
  find("#verdict-rules").replaceChildren(citations([...answer.rules, ...answer.handRules], address, question.rules));
  find("#verdict-others").hidden = !answer.alternatives.length;
  find("#verdict-others div").replaceChildren(
    ...answer.alternatives.map(({ title, effects }) => element("p", say("labelled", { title, text: effects.join(" ") }), "muted")),
  );
  find("#send-verdict").onclick = () => sendVerdict(question);
}
