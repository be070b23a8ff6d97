// The form for one round, on the table screen and in a correction.
import "../site/site.js";
import { attachPicker } from "./picker.js";

export const form = document.getElementById("round");
export const redrawHands = attachPicker(form);

const ticked = (name) => form.querySelectorAll(`[name=${name}]:checked`);

form.addEventListener("input", ({ target }) => {
  const untick = (name) => ticked(name).forEach((box) => (box.checked = box === target));
  if (target.name === "kind" || target.name === "declarer") untick("declarer");
  if (target.name === "kind" && ["mambassa", "quarantuna"].includes(target.value)) untick("loser");
}, true);
