"""A shop's evening in the pocket edition with its file host stopped, for any browser.

``phone`` has ``open``, ``one``, ``tap``, ``fill``, ``read``, ``says``, ``in_view`` and ``run``.
"""

from rules.engine.events import End, Join, Leave, Round
from rules.engine.game import new_game
from rules.engine.log import replay
from rules.engine.options import make_rules
from tests.browser.test_standings import at_a_meetup

SIX_MINUTES_PASS = "const now = Date.now; Date.now = () => now() + 360000"
STANDING = "[+element.querySelector('.rank').textContent, element.dataset.standing, +element.dataset.score]"  # noqa: E501


def rounds(losers):
    return [Round(losers=tuple(one)) for one in losers.split()]


def on_a_server():
    """What really happened, as a meetup ranks it."""
    games = [
        ("ABCDEF", rounds("A C D E F A C D E F")),
        ("ABCDEF", [*rounds("A"), Join("G"), *rounds("A"), Leave("F"), *rounds("G CD CD B B")]),
        ("ABCDEG", [*rounds("A A B"), End()]),
        ("FHI", rounds("H I H I")),
    ]
    rules = make_rules(options={"chips": 2})
    logs = [replay(new_game(players, players[0], rules), events) for players, events in games]
    return sorted(row[:3] for row in at_a_meetup([(log, None) for log in logs]))


def start(phone, names):
    phone.fill("#names", names)
    phone.tap("[name=chips][value='2']")
    phone.tap("#start .actions .primary")
    phone.says("#heading", "Round 1")
    phone.tap("[name=kind][value=losers]")


def lose(phone, losers):
    """A round with one loser is two taps, with nothing to scroll to."""
    for one in losers.split():
        assert phone.in_view(".seat, #record")
        for name in one:
            phone.tap(f"[name=loser][value={name}]")
        phone.tap("#record")


def from_menu(phone, row):
    phone.tap("#to-menu")
    phone.tap(f"#menu details:has({row}) summary")
    phone.tap(f"#menu {row}")


def change(phone, kind):
    from_menu(phone, f"[data-opens=change-{kind}]")


def play_the_evening(phone, host):
    phone.open(f"{host.url}en/")
    phone.one("html[data-saved]")
    host.stop()

    # The next table's phone is this browser, before its storage is emptied.
    phone.open(f"{host.url}en/referee/")
    start(phone, "F H I")
    lose(phone, "H I H I")
    from_menu(phone, "#to-link")
    phone.one("#game-link canvas:not([hidden])")
    (link,) = phone.read("#game-address", "element.value")
    phone.run("localStorage.clear()")
    phone.open(f"{host.url}en/")

    phone.tap(".jobs a[href$='referee/']")
    start(phone, "1. A 2. B 3. C 4. D 5. E 6. F")
    lose(phone, "A B D E F")
    phone.tap("#to-history")
    phone.tap("#entry-2 .heading button")
    phone.tap("[name=loser][value=B]")
    phone.tap("[name=loser][value=C]")
    phone.tap("#record")
    phone.tap("#make-correction")
    phone.says("#heading", "Round 6")
    lose(phone, "A C D E F")
    phone.says(".champion", "B")

    phone.tap("#rematch")
    lose(phone, "A")
    change(phone, "join")
    phone.fill("#change [name=name]", "G")
    phone.tap("#changing .primary")
    phone.one(".seat[data-player=G]")
    lose(phone, "A")
    change(phone, "leave")
    phone.tap("#change [name=player][value=F]")
    phone.tap("#changing .primary")
    phone.one(".seat[data-player=F][data-chips='0']")
    lose(phone, "G CD CD B B")
    phone.says(".champion", "E")

    phone.tap("#rematch")
    phone.tap("#to-menu")
    phone.tap("#to-timing")
    phone.tap("[data-minutes='5']")
    phone.tap("#timing header [data-closes]")
    lose(phone, "A A")
    for said in ("has joined", "already"):
        phone.open(link)
        phone.says("#told", said)
        phone.tap("#arrival a")
    phone.run(SIX_MINUTES_PASS)
    phone.says("#clock", "Time is up")
    lose(phone, "B")
    phone.tap("#clock")
    phone.tap("#end-now")
    phone.says("#tonight-places", "4 games")
    assert phone.in_view("#send-result, #rematch")
    assert sorted(phone.read("#result [data-standing]", STANDING)) == on_a_server()
