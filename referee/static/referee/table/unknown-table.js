// @ts-check
// On the page that says "no such page": offers this phone's own copy of the table, if it has one.
import { forget } from "../../site/drafts.js";
import { find } from "../../site/elements.js";
import { isStored, loadState } from "./queue-store.js";
import { eventsOf, storedRows, withQueue } from "./rows.js";
import { forgotten } from "./waiting.js";

const notice = find("#phone-copy");
const slug = notice.dataset.slug ?? "";

await forgotten;
const { server, queue } = loadState(slug);
if (server) {
  const rows = withQueue(storedRows(server), queue);
  const record = JSON.stringify({ ...server.record, events: eventsOf(rows) });
  find("a", notice).setAttribute(
    "href",
    URL.createObjectURL(new Blob([record], { type: "application/json" })),
  );
}
find("a", notice).hidden = !server;
notice.hidden = !isStored(slug);

find("button", notice).addEventListener("click", async () => {
  if (!confirm(notice.dataset.confirm)) return;
  await forget(slug);
  location.reload();
});
