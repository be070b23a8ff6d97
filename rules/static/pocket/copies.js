// @ts-check
// A file host ignores queries, so a page of the pocket edition holds a copy for each preset and
// pack (see rules/pocket/copies.py). This shows the one asked for, or else the phone's setting.
// It is no module, because it must be done before any module looks at the page.
{
  const KEY = "mambassa:choice";
  const {
    copies = "",
    options = "",
    notice = "",
  } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const names = copies.split(" ");
  /** @type {Record<string, string[]>} */
  const known = {
    rules: names.map((name) => name.split("-")[0]),
    pack: names.map((name) => name.split("-")[1]),
  };
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;

  /** @type {Record<string, string>} */
  let setting = {};
  try {
    setting = JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    // Nothing was chosen yet, or the browser forbids storage.
  }
  /** @type {(name: string, ...values: (string | null)[]) => string} */
  const firstKnown = (name, ...values) =>
    values.find((value) => value && known[name].includes(value)) ?? known[name][0];
  // A lesson's address names the rules of its answers as "under" and "cards".
  const rules = firstKnown("rules", query.get("rules"), query.get("under"), setting.rules);
  const pack = firstKnown("pack", query.get("pack"), query.get("cards"), setting.pack);
  const linked =
    rules !== firstKnown("rules", setting.rules) || pack !== firstKnown("pack", setting.pack);
  root.dataset.choice = `${rules}-${pack}`;

  const showCopy = () => {
    const wanted = document.querySelector(`template[data-copy="${root.dataset.choice}"]`);
    if (wanted) document.body.innerHTML = wanted.innerHTML;
    for (const other of document.querySelectorAll("template[data-copy]")) other.remove();
    if (
      notice &&
      options.split(" ").some((name) => query.get(name) || (!query.has("rules") && setting[name]))
    ) {
      const warning = Object.assign(document.createElement("p"), {
        className: "notice warn",
        id: "usual-rules",
      });
      warning.append(notice);
      document.querySelector("main")?.prepend(warning);
    }
    root.style.visibility = "";
    // The element that the address points to may just have been replaced.
    if (location.hash) location.replace(location.hash);
  };
  // A link's rules hold for the lessons and the rules that it leads on to.
  addEventListener(
    "click",
    ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a");
      if (!linked || !link?.closest("main") || link.search) return;
      const onward = link.origin === location.origin && link.pathname !== location.pathname;
      if (onward && /\/(learn|rules)\//.test(link.pathname))
        link.search = `rules=${rules}&pack=${pack}`;
    },
    true,
  );
  root.style.visibility = "hidden";
  document.addEventListener("readystatechange", showCopy, { once: true });
}
