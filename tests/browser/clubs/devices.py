"""Phones and a server that keep a club's games, driven through their real scripts and views."""

import json
from posixpath import normpath

from django.core.files.uploadedfile import SimpleUploadedFile
from django.templatetags.static import static

from referee.common.rights import KEYS
from referee.models import Table
from tests.pages import soup
from tests.referee.devices import Device, address, done

IMPORT = "/en/referee/import/"
MODULES = ("game-store", "games", "copies", "collection", "link", "standings", "server-evening")
MODULES += ("upgrade", "../table/played")
_LOAD = """async (addresses) => {
  const modules = await Promise.all(addresses.map((address) => import(address)));
  window.m = Object.assign({}, ...modules);
  window.scores = (...evenings) => Object.fromEntries(
    m.standings(...evenings).map(({ name, points, wins, games }) => [name, [points, wins, games]]));
  window.allEvenings = () => m.byEvening(m.allGames()).map(([, games]) => m.replayed(games));
}"""


def load_scripts(page):
    """Gives the page `m`, which has all that the judge and the evening's modules export."""
    page.goto("/en/check/")
    names = ["judge/index.js", *(normpath(f"referee/tonight/{name}.js") for name in MODULES)]
    page.evaluate(_LOAD, list(map(static, names)))
    return page


class PocketPhone:
    def __init__(self, page, zone, clock):
        self.page, self.zone, self.clock = load_scripts(page), zone, clock

    def run(self, script, argument=None):
        timed = f"([now, argument]) => {{ Date.now = () => now; return ({script})(argument); }}"
        return self.page.evaluate(timed, [self.clock.now.timestamp() * 1000, argument])

    def start(self, players):
        start = {"format": "mambassa-game", "version": 1, "rules": {"chips": 2}}
        start |= {"players": players, "dealer": players[0]}
        return self.run("(start) => m.startGame(m.readRecord(start)).id", start)

    def enter(self, game_id, event):
        script = """([id, event]) => {
          const game = m.gameWithId(id);
          m.addEntry(game, m.logOf(game), event);
        }"""
        self.run(script, [game_id, event])

    def game_link(self, game_id):
        script = "(id) => m.pack(m.labelledRecord(m.logOf(m.gameWithId(id))))"
        return "#game=" + self.run(script, game_id)

    def evening_link(self, game_id):
        script = """(id) => m.pack(m.writeCollection(
          allEvenings().filter((games) => games.some((game) => game.id === id))))"""
        return "#games=" + self.run(script, game_id)

    def file(self):
        return self.run("() => m.writeCollection(allEvenings())")

    def open(self, text):
        """Opens a link or a file, and takes its copies where asked. Returns whether it was."""
        script = """async (text) => {
          const arrivals = m.readCopies(await m.unpack(text)).map(m.receive);
          const parted = arrivals.filter(({ outcome }) => outcome === "parted");
          for (const { game, copy } of parted) m.replaceWith(game, copy);
          return parted.length > 0;
        }"""
        return self.run(script, text)

    def standings(self):
        script = """() => Object.fromEntries(
          m.byEvening(m.allGames()).map(([date, games]) => [date, scores(m.replayed(games))]))"""
        return self.run(script)

    def totals(self):
        return self.run("() => scores(...allEvenings())")


class ServerPhone:
    """A referee's phone at a server. `page` only runs the scripts on what the server sends."""

    def __init__(self, page, zone):
        self.page, self.zone, self.device = page, zone, Device()

    def tables(self):
        keys = self.device.cookies[KEYS].value.split(".") if KEYS in self.device.cookies else []
        return Table.objects.filter(key__in=keys)

    def start(self, players):
        return self.device.start("\n".join(players), chips=2).game_id

    def enter(self, game_id, event):
        fields = {name: value for name, value in event.items() if name != "type"}
        done(self.device.enter(self.tables().get(game_id=game_id), event["type"], **fields))

    def game_link(self, game_id):
        record = self.device.get(address(self.tables().get(game_id=game_id)) + "game.json")
        return "#game=" + self.page.evaluate("(text) => m.pack(text)", record.content.decode())

    def evening_link(self, game_id):
        table = self.tables().get(game_id=game_id)
        return "#games=" + self._with_evening(table, "m.pack(m.writeCollection([games]))")

    def open(self, text):
        if text.startswith("#"):
            answer = self.device.post(IMPORT, {"text": text})
        else:
            answer = self.device.write(IMPORT, {"file": SimpleUploadedFile("f", text.encode())})
        if answer.status_code == 302:
            return False
        copies = soup(answer).select_one("#parted [name=text]")["value"]
        assert self.device.write(IMPORT, {"text": copies, "overwrite": "on"}).status_code == 200
        return True

    def standings(self):
        one_a_night = {table.evening: table for table in self.tables()}
        return {str(day): self._with_evening(t, "scores(games)") for day, t in one_a_night.items()}

    def _with_evening(self, table, expression):
        page = soup(self.device.get(address(table)))
        carried = [
            json.loads(page.find(id=name).text) for name in ("evening-facts", "server-state")
        ]
        script = f"""([facts, state]) => {{
          const {{ games }} = m.eveningOnServer(facts, m.played(state, []).log);
          return {expression};
        }}"""
        return self.page.evaluate(script, carried)
