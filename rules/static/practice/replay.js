// The server sends a scene for each turn since the learner's last. They are shown once, in order.
import { load, save } from "../site/storage.js";

const TURN_MS = 1500;
// A tap meant for "skip" must not land on the button that takes its place.
const GUARD_MS = 350;

export async function replay(table, announce) {
  const stage = table.querySelector("#replay");
  const seen = load("practice-seen") === table.dataset.revision;
  save("practice-seen", table.dataset.revision);
  if (!stage || seen) return;

  const form = table.querySelector("#move");
  const skip = stage.querySelector("#skip");
  const skipped = new Promise((resolve) => stage.addEventListener("click", () => resolve(true)));
  [form.hidden, stage.hidden] = [true, false];
  skip.focus({ preventScroll: true });
  for (const scene of stage.querySelectorAll("template")) {
    stage.querySelector(".scene").replaceWith(scene.content);
    announce(stage);
    const shown = new Promise((resolve) => setTimeout(resolve, TURN_MS));
    if ((await Promise.race([shown, skipped])) || !table.isConnected) break;
  }
  stage.remove();
  form.hidden = false;
  form.classList.add("guarded");
  setTimeout(() => form.classList.remove("guarded"), GUARD_MS);
}
