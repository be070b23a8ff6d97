"""A referee's thumb: it taps what is on the screen, and counts its taps."""

from time import monotonic

from playwright.sync_api import expect

from referee.common.rights import KEYS
from rules.engine import record
from tests.referee.devices import Device, address

_SEATS = """seats => seats.map(({dataset}) =>
    `${dataset.player} ${dataset.chips}${"deals" in dataset ? " deals" : ""}`)"""


class RefereePhone:
    """``mode`` is what it chooses to enter at each table that it opens. None chooses nothing."""

    def __init__(self, page, mode="losers"):
        self.page = page
        self.mode = mode
        self.taps = 0

    def start(self, language, names):
        self.page.goto(f"/{language}/referee/")
        self.page.fill("#names", "\n".join(names))
        expect(self.page.locator("#players .choices bdi")).to_have_text(names)
        self.submit()
        return self.ready()

    def sit_down(self, language, names, *rounds, **fields):
        """A quicker start: the table is made, and these rounds lost, without the browser."""
        device = Device()
        table = device.start("\n".join(names), **fields)
        device.lose(table, *rounds)
        return self.take_over(table, language)

    def take_over(self, table, language="en"):
        self.table = table
        key = {"name": KEYS, "value": table.key, "path": "/"}
        self.page.context.add_cookies([key | {"domain": d} for d in ("lan.test", "localhost")])
        self.page.goto(address(table, language))
        return self.ready()

    def ready(self):
        """Wait until the script has drawn the table, and choose the mode if nothing is entered."""
        screen = self.page.wait_for_selector(".screen[data-stage]")
        blank = screen.get_attribute("data-stage") == "keys" and not self.hands().strip()
        if self.mode and blank:
            self.page.locator(f"[name=kind][value={self.mode}]").evaluate("input => input.click()")
        return self

    def hands(self):
        cards = "rows => rows.map(row => row.dataset.hand).join(' ')"
        return self.page.eval_on_selector_all("#hands [data-hand]", cards)

    def submit(self):
        with self.page.expect_navigation():
            self.page.tap(".actions .primary")

    def tap(self, selector):
        self.taps += 1
        self.page.tap(selector)

    def seat(self, name):
        return self.page.locator(".seat", has=self.page.get_by_text(name, exact=True))

    def tap_seats(self, *names):
        if self.page.wait_for_selector(".screen[data-mode]").get_attribute("data-mode") == "cards":
            self.kind("losers")
        for name in names:
            self.taps += 1
            self.seat(name).locator("input:visible").tap()

    def kind(self, kind):
        if kind in ("quarantuna", "mambassa"):
            self.page.tap("[name=kind][value=losers]")
        self.tap(f"[name=kind][value={kind}]")

    def cards(self, *hands):
        for card in " ".join(hands).split():
            self.tap(f'[data-card="{card}"]')

    def record(self, button="#record"):
        """Tap, and wait until the server has it."""
        revision = int(self.page.get_attribute("#board", "data-revision"))
        self.tap(button)
        self.saved(revision + 1)

    def saved(self, revision):
        expect(self.page.locator("#board")).to_have_attribute("data-revision", str(revision))
        self.status("saved")

    def status(self, state):
        expect(self.page.locator("#status")).to_have_attribute("data-state", state)

    def lose(self, *rounds):
        for losers in rounds:
            self.tap_seats(*losers.split("+"))
            self.record()

    def queue(self, *rounds):
        """Record these losers without waiting for the server."""
        for losers in rounds:
            self.tap_seats(*losers.split("+"))
            self.tap("#record")

    def menu(self, path):
        from_menu(self.page, f"a[href$='{path}']")

    def finish_now(self):
        from_menu(self.page, "#to-timing")
        self.page.tap("#end-now")

    def change(self, kind, *taps, **typed):
        """Makes a change from the menu: taps these names, fills these fields, and confirms."""
        from_menu(self.page, f"[data-opens=change-{kind}]")
        for name in taps:
            self.page.locator("#change :is(label, button)", has_text=name).first.tap()
        for field, text in typed.items():
            self.page.fill(f"#change [name={field}]", text)
        self.page.tap("#changing .primary")

    def correct(self, number, *names):
        """Taps these seats on or off, and leaves the consequences on the screen."""
        self.page.tap("#to-history")
        self.page.tap(f"#entry-{number} .heading button")
        self.tap_seats(*names)
        self.tap("#record")

    def saved_record(self, button):
        with self.page.expect_download() as download:
            self.page.tap(button)
        return record.loads(download.value.path().read_text())

    def chips(self):
        """Seat by seat, and lastly the centre."""
        chips = "seats => seats.map(seat => +seat.dataset.chips)"
        return [
            *self.page.eval_on_selector_all(".seat, #hands [data-chips]", chips),
            int(self.page.text_content("#pot")),
        ]

    def standing(self):
        """By the marks that checks outside the project use: "Round 2: Ann 4, Bob 3 deals; 1"."""
        seats = ", ".join(self.page.eval_on_selector_all("[data-player]", _SEATS))
        return f"{self.page.text_content('#heading')}: {seats}; {self.page.text_content('#pot')}"

    def shows(self, standing):
        """Waits until ``standing()`` gives this text."""
        expect_reading(self.page, self.standing, standing)


def expect_reading(page, read, expected):
    """Waits until a function that reads the page gives this value."""
    deadline = monotonic() + 30
    while (found := read()) != expected and monotonic() < deadline:
        page.wait_for_timeout(50)
    assert found == expected


def from_menu(page, selector):
    """Opens the table's menu, unfolds the group that has this row, and taps the row."""
    page.tap("#to-menu")
    group = page.locator("#menu details:not([open])", has=page.locator(selector))
    if group.count():
        group.locator("summary").tap()
    page.tap(f"#menu {selector}")


def lose_next_answer(page, must_be_saved=True):
    """The next batch reaches the server, and its answer never reaches the phone.

    Returns a list, to which that answer is added once it has been lost.
    """
    lost = []

    def swallow(route):
        url = route.request.url.replace("lan.test", "127.0.0.1")
        headers = route.request.all_headers()
        answer = route.fetch(url=url, headers=headers | {"origin": "/".join(url.split("/")[:3])})
        assert answer.ok or not must_be_saved
        route.abort()
        lost.append(answer)

    page.route("**/sync/", swallow, times=1)
    return lost
