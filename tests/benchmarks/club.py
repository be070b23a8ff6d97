"""A club's 200 games on a slow phone: their totals, and opening the file that holds them all."""

import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from rules.engine import record
from rules.engine.events import Round
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import MEETUP
from tests.benchmarks.measuring import Row, medians
from tests.browser.conftest import PHONE
from tests.browser.pocket import FileHost, publish
from tests.rules.running import ROOT

GAMES = 200
GAMES_AN_EVENING = 10
MOST = {"totals": 2, "file": 4}
_SLOWDOWN = 4
_PEOPLE = [f"Player {number}" for number in range(20)]
_SOURCES = {
    path.relative_to(static).as_posix(): path
    for static in (ROOT / "rules/static", ROOT / "mambassa_site/static")
    for path in static.rglob("*.js")
}

# Each script returns milliseconds, up to the frame that shows its result.
_TIMED = """async (text) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = async (selector) => {
    do await painted(); while (!document.querySelector(selector));
  };
  %s
  return performance.now() - began;
}"""
_SCRIPTS = {
    "replay": """
      const began = performance.now();
      for (const game of JSON.parse(text).games) judge.readRecord(game.record);
      await painted();""",
    "file": """
      localStorage.clear();
      const [field, files] = [document.querySelector("#record-file"), new DataTransfer()];
      document.querySelector("#told").hidden = true;
      files.items.add(new File([text], "games.json"));
      field.files = files.files;
      const began = performance.now();
      field.dispatchEvent(new Event("change"));
      await until("#told.good:not([hidden])");""",
    "totals": """
      const began = performance.now();
      document.querySelector("#totals").open = true;
      await until("[data-total]");
      document.querySelector("#totals").open = false;
      document.querySelector("#totals .ranks").replaceChildren();""",
}


def rows(effort):
    text = _file_of_games()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        publish(folder / "edition", folder / "no-data")
        with (
            FileHost(folder / "edition", folder) as host,
            playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
        ):
            page = browser.new_page(viewport=PHONE, service_workers="block")
            page.goto(f"{host.url}en/referee/#tonight")
            _load_judge(page)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
            samplers = {
                name: partial(page.evaluate, _TIMED % script, text)
                for name, script in _SCRIPTS.items()
            }
            samplers["file"]()
            times = medians(samplers, effort.passes)
            host.stop()
    titles = {
        "totals": f"the totals over {GAMES} games",
        "file": f"opening the file of {GAMES} games ({len(text) / 1000:.0f} KB)",
    }
    for name, title in titles.items():
        ratio = times[name] / times["replay"]
        measured = f"{ratio:.1f} × replaying them ({times[name]:.0f} and {times['replay']:.0f} ms)"
        yield Row(title, measured, f"at most {MOST[name]} ×", ratio <= MOST[name])


def _load_judge(page):
    """Gives the page `judge`, from its sources: the edition has it only inside its bundles."""

    def send_source(route):
        route.fulfill(path=_SOURCES[route.request.url.rpartition("/sources/")[2]])

    page.route("**/sources/**", send_source)
    page.evaluate("async () => { window.judge = await import('/sources/judge/index.js'); }")


def _file_of_games():
    """Games of six, played to the end with only the losers entered."""
    random, games = Random(0), []
    for number in range(GAMES):
        players = random.sample(_PEOPLE, 6)
        log = replay(new_game(players, players[0], MEETUP), ())
        while not log.game.over:
            log = log.plus(Round(losers=(random.choice(log.game.playing),)))
        day, minute = divmod(number, GAMES_AN_EVENING)
        log = replace(log, id=f"{number:032}", played=f"2026-01-{day + 1:02}T20:{minute:02}+09:00")
        games.append({"record": json.loads(record.dumps(log)), "ours": True})
    collection = {"format": "mambassa-games", "version": 1, "games": games}
    return json.dumps(collection, separators=(",", ":"))
