"""Two phones record, undo, correct and settle one game at random, over a network that comes and
goes. Every entry ends in force, or a phone has shown that it is not.

Each round and each correction has losers of its own, so its text on a screen identifies it.
"""

from collections import Counter
from datetime import timedelta
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

from referee.models import Table
from rules.engine import record
from rules.engine.events import Correct, Round
from tests.browser.referee_phone import RefereePhone, lose_next_answer
from tests.referee.devices import Device, chips, log_of
from tests.referee.phones import CLOCK, clock  # noqa: F401

NAMES = "ABCDEFGH"
ACTS = ["round"] * 3 + ["both record", "correct", "reconnect"] * 3
ACTS += ["undo", "lose the answer", "undo what the other corrects"]
_STATE = "slug => JSON.parse(localStorage[`mambassa:table:${slug}`])"
_IDLE = f"slug => !({_STATE})(slug).queue.length"
_CLOSED = "() => !document.querySelector('dialog[open]') && !history.state?.view"
_LEFT_OUT = "#question .stories li:not(.pair, :has(:checked))"
_KEPT = "#question .stories :is(li:has(:checked), li.pair .mine)"
_CLICK = "elements => elements.forEach((element) => element.click())"


def text_of(losers):
    return f"Lost: {losers[0]} and {losers[1]}"


class Game:
    def __init__(self, new_page, seed):
        self.chance = Random(seed)
        self.table = Device().start(", ".join(NAMES), chips=6)
        self.phones = [RefereePhone(new_page()).take_over(self.table) for _ in range(2)]
        self.unused = self.chance.sample(list(combinations(NAMES, 2)), 28)
        # The phones on which each round or correction was entered.
        self.entered = {}
        self.undone, self.shown_as_not = set(), set()
        # The round that each correction was made for.
        self.meant_for = {}
        self.times_settled = 0
        # The rounds that the referee ticked on two lines.
        self.ticked_twice = set()
        for phone in self.phones:
            phone.page.context.set_offline(True)

    def click(self, phone, selector):
        phone.page.eval_on_selector_all(selector, _CLICK)

    def tap_losers(self, phone, losers):
        self.entered[losers].append(phone)
        self.click(phone, "[name=kind][value=losers]")
        for name in NAMES:
            self.click(phone, f"[name=loser][value={name}]:checked")
        for name in losers:
            self.click(phone, f"[name=loser][value={name}]")
        self.click(phone, "#record")

    def state(self, phone):
        return phone.page.evaluate(_STATE, self.table.slug)

    def shown_log(self, phone):
        """The game on a phone's screen, by the button that saves it."""
        with phone.page.expect_download() as download:
            self.click(phone, "#keeping [data-save]")
        return record.loads(download.value.path().read_text())

    def new_losers(self):
        """Nobody is named so often that they go out."""
        named = Counter(name for losers in self.entered for name in losers)
        losers = next((one for one in self.unused if all(named[name] < 5 for name in one)), None)
        if losers:
            self.unused.remove(losers)
            self.entered[losers] = []
        return losers

    def act(self, kind):
        CLOCK.ahead += timedelta(seconds=self.chance.choice([5, 5, 200]))
        for phone in self.phones:
            ahead = CLOCK.ahead.total_seconds() * 1000
            phone.page.evaluate("ms => { Date.now = () => new Date().getTime() + ms; }", ahead)
        phone = self.chance.choice(self.phones)
        if kind in ("round", "both record") and (losers := self.new_losers()):
            for recorder in self.phones if kind == "both record" else [phone]:
                self.tap_losers(recorder, losers)
        elif kind == "correct":
            self.correct(phone)
        elif kind == "undo":
            self.undo(phone)
        elif kind == "undo what the other corrects":
            for one in self.phones * 2:
                self.reconnect(one)
            for one in self.phones:
                self.undo(one) if one is phone else self.correct(one, last=True)
        elif kind == "lose the answer":
            self.lose_the_answer(phone)
        elif kind == "reconnect":
            self.reconnect(phone)

    def correct(self, phone, last=False):
        log = self.shown_log(phone)
        if not log.steps or not (losers := self.new_losers()):
            return
        number = (log.steps[-1] if last else self.chance.choice(log.steps)).number
        self.meant_for[losers] = losers_of(log.entry(number))
        self.click(phone, "#to-history")
        self.click(phone, f"#entry-{number} .heading button")
        self.tap_losers(phone, losers)
        self.click(phone, "#make-correction")
        phone.page.wait_for_function(_CLOSED)
        assert losers_of(self.shown_log(phone).entries[-1]) == losers

    def undo(self, phone):
        log = self.shown_log(phone)
        if log.done and not self.state(phone)["answered"]:
            self.undone.add(losers_of(log.entry(log.done[-1].number)))
            self.click(phone, "#undo")

    def lose_the_answer(self, phone):
        if not self.state(phone)["queue"]:
            return
        page = phone.page
        # Only the first try gets through, and it gets no answer.
        page.route("**/sync/", lambda route: route.abort())
        sent = lose_next_answer(page, must_be_saved=False)
        page.context.set_offline(False)
        while not sent:
            page.wait_for_timeout(20)
        page.context.set_offline(True)
        page.unroute("**/sync/")

    def reconnect(self, phone):
        page = phone.page
        page.context.set_offline(False)
        self.wait_until_sent(phone)
        if self.state(phone)["question"]:
            self.settle(phone)
            if self.chance.random() < 0.25:
                self.click(phone, "#undo")
                self.wait_until_sent(phone)
                self.settle(phone)
        page.evaluate("dispatchEvent(new Event('online'))")
        phone.saved(Table.objects.get().revision)
        for text in page.locator("#unapplied:visible li").all_inner_texts():
            self.note_shown(phone, text)
        self.click(phone, "#unapplied button")
        page.context.set_offline(True)

    def wait_until_sent(self, phone):
        phone.page.wait_for_function(_IDLE, arg=self.table.slug, polling=20)

    def settle(self, phone):
        page = phone.page
        page.wait_for_selector("#question[open]")
        assert not self.kept_twice(page)
        for box in page.locator("#question li:not(.pair) input").all():
            if self.chance.random() < 0.15:
                box.evaluate("box => box.click()")
        expect(page.locator("#question .felt")).to_have_attribute("aria-busy", "false")
        for text in page.locator(_LEFT_OUT).all_inner_texts():
            self.note_shown(phone, text)
        self.ticked_twice |= self.kept_twice(page)
        shown = [int(count) for count in page.locator("#resulting b").all_inner_texts()]
        expect(page.locator("#settle")).to_be_enabled()
        self.click(phone, "#settle")
        page.wait_for_function(_CLOSED)
        self.wait_until_sent(phone)
        assert not self.state(phone)["question"]
        assert chips(self.table)[:-1] == shown
        self.times_settled += 1

    def kept_twice(self, page):
        kept = " ".join(page.locator(_KEPT).all_inner_texts())
        return {losers for losers in self.entered if kept.count(text_of(losers)) > 1}

    def note_shown(self, phone, text):
        """Only a phone on which an entry was made can tell its referee that it is not in force."""
        own = [losers for losers, phones in self.entered.items() if phone in phones]
        self.shown_as_not |= {losers for losers in own if text_of(losers) in text}


def losers_of(entry):
    return tuple(sorted((entry.round if isinstance(entry, Correct) else entry).losers))


@pytest.mark.parametrize("seed", range(4))
def test_every_entry_is_in_force_or_shown_as_not(phone, seed):
    game = Game(phone, seed)
    for kind in ["both record", *game.chance.choices(ACTS, k=24), "both record"]:
        game.act(kind)
    for referee in game.phones * 2:
        game.reconnect(referee)

    log = log_of(game.table)
    in_force = [log.entry(edit.number) for edit in log.done]
    dropped = game.entered.keys() - set(map(losers_of, in_force))
    assert dropped <= game.undone | game.shown_as_not
    doubled = {losers for losers, count in Counter(map(losers_of, in_force)).items() if count > 1}
    assert doubled <= game.ticked_twice
    for entry in in_force:
        if not isinstance(entry, Round):
            assert losers_of(log.entry(entry.event)) == game.meant_for[losers_of(entry)]
    assert [referee.chips() for referee in game.phones] == [chips(game.table)] * 2
    assert game.times_settled
    assert game.meant_for
