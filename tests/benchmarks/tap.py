"""From a tap at the table to the frame that shows its result, on a slow phone and a slow link."""

from collections import defaultdict
from random import Random
from statistics import median

from tests.benchmarks.measuring import Row
from tests.benchmarks.weight import browsing, referees_phone
from tests.browser.conftest import PHONE
from tests.durability.games import PLAYERS, deal, long_game

MOST = 3
_SLOWDOWN = 4
_DELAY_MS = 400
# The least that a page can do for a tap.
_BARE_PAGE = '<main><button onclick="this.textContent++">0</button></main>'

# The clock runs from the click until the next frame has been painted, and the tap must have shown.
# Comparing the page's HTML instead would slow the table's page, and not the bare one.
_STOPWATCH = """() => addEventListener("click", () => {
  let shown = false;
  const watcher = new MutationObserver(() => (watcher.disconnect(), shown = true));
  watcher.observe(document.querySelector("main"), { childList: true, subtree: true });
  const began = performance.now();
  window.lap = new Promise((stop) => requestAnimationFrame(() => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => stop([performance.now() - began, shown]);
    painted.port2.postMessage(null);
  }));
}, true)"""


def rows(effort):
    with browsing() as (server, browser):
        for rounds in (60, 600):
            context, address = referees_phone(server, browser, "ja", long_game(rounds))
            # Two windows: a tab behind another is given few frames.
            other = browser.new_context(viewport=PHONE, has_touch=True)
            table, bare = context.new_page(), other.new_page()
            table.goto(address)
            table.wait_for_selector(".screen[data-stage]")
            bare.set_content(_BARE_PAGE)
            for what, laps in _play(table, bare, effort.passes).items():
                ours, theirs = map(median, zip(*laps, strict=True))
                yield Row(
                    f"{rounds} rounds, tap on {what}",
                    f"{ours / theirs:.2f} × a bare page ({ours:.0f} and {theirs:.0f} ms,"
                    f" {len(laps)} taps)",
                    f"at most {MOST} ×",
                    ours <= MOST * theirs,
                )
            context.close()
            other.close()


def _play(table, bare, passes):
    """For each kind of tap, its times, each with that of the next tap on the bare page."""
    laps = defaultdict(list)

    time_table, time_bare = _stopwatch(table), _stopwatch(bare)

    def tap(selector):
        return time_table(selector), time_bare("button")

    def record(what):
        laps[what].append(tap("#record"))
        table.tap("#undo")

    random = Random(0)
    for _ in range(passes):
        table.tap("[name=kind][value=cards]")
        *first, last = [card for hand in deal(random).values() for card in hand]
        laps["a card, to its points"] += [tap(f"[data-card='{card}']") for card in first]
        laps["the last of 32 cards, to the showdown"].append(tap(f"[data-card='{last}']"))
        record("Record, to the recorded showdown")
        table.tap("[name=kind][value=losers]")
        for player in PLAYERS:
            laps["a seat, to the verdict"].append(tap(f"[name=loser][value='{player}']"))
            record("Record, to the chips")
    return laps


def _stopwatch(page):
    """Gives a function that taps an element and returns the milliseconds."""
    page.evaluate(_STOPWATCH)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    link = {"offline": False, "latency": _DELAY_MS, "downloadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", link | {"uploadThroughput": -1})

    def lap(selector):
        # A slowed page keeps a core busy even when idle, so only the page being timed is slowed.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        page.tap(selector)
        milliseconds, shown = page.evaluate("lap")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        assert shown, selector
        return milliseconds

    return lap
