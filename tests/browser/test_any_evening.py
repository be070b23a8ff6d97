"""The same random evening, played with a network and with outages, ends in the same standings.

Two phones and an organiser act on one table of a meetup. The first run chooses each act from the
table as it stands, and the second repeats those acts. Both press the real page's buttons.
"""

import json
from collections import Counter
from random import Random

import pytest

from referee.models import Table
from tests.browser.referee_phone import RefereePhone, lose_next_answer
from tests.referee.devices import Device, log_of
from tests.referee.meetups.hosting import about, done, points, submit
from tests.referee.phones import CLOCK, clock  # noqa: F401

# Each step is a selector to click, or a selector and the text to type there.
_PRESS = """async steps => {
  for (const step of steps) {
    const [selector, text] = [step].flat();
    for (const item of document.querySelectorAll(".history > li")) {
      item.dataset.round = item.querySelector("h2 > span")?.textContent;
    }
    const found = document.querySelector(selector);
    if (!found || found.disabled) throw new Error(`Cannot press ${selector}`);
    if (text === undefined) found.click();
    else Object.assign(found, {value: text}).dispatchEvent(new Event("input", {bubbles: true}));
  }
}"""
_IDLE = """slug => {
  const {queue, question} = JSON.parse(localStorage[`mambassa:table:${slug}`]);
  return question ? "asked" : !queue.length;
}"""
_CHIPS = """() => Object.fromEntries([...document.querySelectorAll(".seat [name=loser]")].map(
  (box) => [box.value, +box.parentElement.dataset.chips]))"""
_SET_CLOCK = "ms => { Date.now = () => new Date().getTime() + ms; }"
KINDS = ["round"] * 9 + ["slip", "cards", "declare", "correct", "home", "rename", "arrive"] * 2
KINDS += ["join", "leave", "label", "seats", "dealer", "chips", "hand over"]


def seat(player, field="loser"):
    return f'.seat [name={field}][value="{player}"]'


def from_menu(kind, *steps):
    return ["#to-menu", f"#menu [data-opens=change-{kind}]", *steps, "#changing .primary"]


def choice(value, field="player"):
    return f'#change [name={field}][value="{value}"]'


def joining(name, game):
    chips = str(min(game.chips[player] for player in game.playing))
    return from_menu("join", ["#change [name=name]", name], ["#change [name=chips]", chips])


class Evening:
    """With `outages`, a seeded Random, the recording phone keeps losing its network."""

    def __init__(self, new_page, outages=None):
        self.host, self.outages, self.seen = Device(), outages, Counter()
        self.meetup = self.host.organise("\n".join("ABCDEFGH"), tables=1, chips=3)
        self.table = self.meetup.tables.get()
        for name in log_of(self.table).game.seats[4:]:
            done(self.host.act(self.meetup, "move/", {"person": name, "to": "free"}))
        self.seats = log_of(self.table).game.seats
        self.phones = [RefereePhone(new_page()).take_over(self.table) for _ in range(2)]
        self.offline = self.doubling = False

    def press(self, steps, phone=0):
        page = self.phones[phone].page
        page.evaluate(_PRESS, steps)
        page.wait_for_function(
            "() => !document.querySelector('dialog[open]') && !history.state?.view"
        )

    def settle(self, phone=0):
        """Waits until the phone has sent everything, and has heard the latest."""
        page = self.phones[phone].page
        if page.wait_for_function(_IDLE, arg=self.table.slug, polling=20).json_value() == "asked":
            assert self.doubling, page.inner_text("#question")
            self.seen["question"] += 1
            self.press(["#settle"], phone)
            assert page.wait_for_function(_IDLE, arg=self.table.slug).json_value() is True
        if not self.stored().next_url:
            page.evaluate("dispatchEvent(new Event('online'))")
            self.phones[phone].saved(self.stored().revision)

    def stored(self):
        return Table.objects.get(pk=self.table.pk)

    def reconnect(self):
        page = self.phones[0].page
        if self.offline and not self.doubling and self.outages.random() < 0.3:
            waiting = page.evaluate(_IDLE, self.table.slug) is False
            waiting and lose_next_answer(page)
        page.context.set_offline(False)
        self.settle()
        self.offline = self.doubling = False

    def play(self, act):
        kind, chips = act["kind"], act["chips"]
        if self.offline:
            shown = self.phones[0].page.evaluate(_CHIPS)
            # A referee who cannot enter what happened, or sees other chips, finds a network.
            exact = kind in ("chips", "correct", "result", "seats")
            lost = shown != chips if exact else not set(chips) <= set(shown)
            if lost or kind == "hand over" or (self.doubling and kind in ("correct", "arrive")):
                self.reconnect()
        if self.outages and not self.offline and self.outages.random() < 0.7:
            self.phones[0].page.context.set_offline(True)
            self.offline = True
        CLOCK.tick()
        for one in self.phones:
            one.page.evaluate(_SET_CLOCK, CLOCK.ahead.total_seconds() * 1000)
        self.seen[kind, self.offline] += 1
        getattr(self, act.get("by", "referee"))(act)
        if not self.offline or self.outages.random() < 0.12:
            self.reconnect()

    def referee(self, act):
        self.press(act["steps"])
        if self.offline and act["kind"] == "round" and self.outages.random() < 0.25:
            # The other phone starts recording too.
            self.settle(1)
            if set(act["chips"]) <= set(self.phones[1].page.evaluate(_CHIPS)):
                self.doubling = True
                self.press(act["steps"], 1)
                self.settle(1)

    def other_phone(self, act):
        self.reconnect()
        self.phones.reverse()
        self.settle()

    def organiser(self, act):
        if act["kind"] == "arrive":
            done(self.host.act(self.meetup, "move/", {"person": act["who"], "to": self.table.slug}))
            # The referee sees them sit down.
            self.offline and self.press(act["steps"])
        elif act["kind"] == "reshuffle":
            done(submit(self.host, self.meetup, "reshuffle/"))
        else:
            person = self.table.seats.get(player=act["who"]).person.name
            done(about(self.host, self.meetup, person, act["kind"], name=act["name"]))

    def outcome(self):
        self.reconnect()
        for one in self.phones:
            one.page.wait_for_url(lambda url: self.table.slug not in url)
            one.ready().page.close()
        game = log_of(self.table).game
        standing = {game.name(p): (place, game.chips[p]) for p, place in game.places.items()}
        return standing, points(self.meetup)


def any_act(chance, evening, number):
    log = log_of(evening.table)
    game, kind = log.game, chance.choice(KINDS)
    one, other = chance.sample(game.playing, 2)
    free = [name for name in "ABCDEFGH" if name not in game.chips]
    played = [step for step in log.steps if step.outcome and len(step.outcome.losers) == 1]
    played = [step for step in played if step.event.losers and not step.event.quarantuna]
    kind_of = "[name=kind][value={}]".format
    act = {"kind": kind, "chips": {p: game.chips[p] for p in game.playing}}
    act |= {"who": one, "name": f"N{number}"}
    if kind in ("home", "rename") and game.rounds and len(game.playing) > 2:
        return act | {"by": "organiser"}
    if kind == "arrive" and free and len(game.seats) < 8:
        return act | {"by": "organiser", "who": free[0], "steps": joining(free[0], game)}
    if kind == "hand over":
        return act | {"by": "other_phone"}
    if kind == "correct" and (past := [s for s in played if one in s.before.playing]):
        step = chance.choice(past)
        if one not in step.outcome.losers and step.outcome.losers[0] not in game.left:
            # A round has the same number on both runs, and its entry has not.
            link = f'#history li[data-round="Round {step.after.rounds}"] .heading button'
            taps = [seat(step.outcome.losers[0]), seat(one)]
            return act | {"steps": ["#to-history", link, *taps, "#record", "#make-correction"]}
    order = [choice(player, "tap") for player in game.seats[::-1] if player not in game.left]
    low, high = (
        [f'#hands button[value="{player}"]', *(f'[data-card="{card}"]' for card in hand.split())]
        for player, hand in ((one, "2S 3H 4D 5C"), (other, "AS KS 2H 3D"))
    )
    steps = {
        "slip": [seat(other), "#record", "#undo", "#redo", "#undo", seat(one), "#record"],
        "cards": [kind_of("cards"), *low, *high, "#record", kind_of("losers")],
        "declare": [kind_of("quarantuna"), seat(other, "declarer"), seat(one), "#record"],
        "join": joining(act["name"], game) if len(game.seats) < 7 else None,
        "leave": from_menu("leave", choice(one)) if len(game.playing) > 2 else None,
        "label": from_menu("rename", choice(one), ["#change [name=name]", act["name"]]),
        "seats": from_menu("seats", *order),
        "dealer": from_menu("dealer", choice(one, "dealer")),
        "chips": from_menu("chips", choice(one)),
    }.get(kind)
    return act | ({"steps": steps} if steps else {"kind": "round", "steps": [seat(one), "#record"]})


def ending(chance, game):
    """The table may end its own game, and the organiser then reshuffles."""
    act = {"chips": {} if game.over else {player: game.chips[player] for player in game.playing}}
    order = ["[name=kind][value=order]", *map(seat, game.playing[1:])]
    own = [("end", ["#to-menu", "#to-timing", "#end-now"]), ("result", order), None]
    if not game.over and (last := chance.choice(own)):
        yield act | {"kind": last[0], "steps": last[1]}
    yield {"kind": "reshuffle", "by": "organiser", "chips": {}}


@pytest.mark.parametrize("seed", range(10))
def test_outages_change_no_chip_place_or_standing(phone, seed):
    chance, acts = Random(seed), []
    connected = Evening(phone)
    while len(acts) < 22 and not log_of(connected.table).game.over:
        acts.append(any_act(chance, connected, len(acts)))
        connected.play(acts[-1])
    for act in ending(chance, log_of(connected.table).game):
        acts.append(act)
        connected.play(act)
    expected = connected.outcome()

    patchy = Evening(phone, Random(seed))
    assert patchy.seats == connected.seats
    for act in acts:
        patchy.play(act)
    assert patchy.outcome() == expected, json.dumps(acts, indent=1)
    assert log_of(patchy.table).game.rounds == log_of(connected.table).game.rounds > 0
    assert sum(count for key, count in patchy.seen.items() if key[-1] is True) > len(acts) / 2
