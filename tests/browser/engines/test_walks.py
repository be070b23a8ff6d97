"""The three jobs in WebKit and Firefox: with Back, a reload and a lost network."""

import json

DISPUTE = ["AS 2S 3S 5H", "KH 7H 7D 6C"]
SEAT = (
    "`${element.dataset.player} ${element.dataset.chips}${'deals' in element.dataset ? '*' : ''}`"
)


def tap_cards(phone, *hands):
    for card in " ".join(hands).split():
        phone.tap(f"button[data-card='{card}']")


def test_a_lesson(phone):
    phone.open("/en/learn/start/")
    phone.one("#step [data-prompt]")
    while not phone.all("#onward"):
        assert phone.in_view("[data-prompt], .felt, .actions")
        step = phone.one("#step")
        phone.tap(".actions [data-marked], .actions .stuck")
        phone.until(lambda step=step: phone.one("#step") != step)
    first = phone.read("#step", "element.dataset.id")
    phone.tap("#onward")
    phone.until(lambda: phone.read("#step", "element.dataset.id") not in ([], first))
    phone.driver.back()
    phone.until(lambda: phone.read("#step", "element.dataset.id") == first)


def test_the_checker_keeps_its_hands_through_back_and_judges_offline(phone, wifi):
    def points():
        return phone.read("#hands [data-points]", "element.dataset.points")

    phone.open("/en/check/")
    tap_cards(phone, *DISPUTE)
    phone.until(lambda: points() == ["16", "17"])
    assert phone.in_view("button[data-card], [data-hand]")
    phone.tap("#show-verdict")
    phone.tap("#verdict-reason a")
    phone.one("#H9")
    phone.driver.back()
    phone.tap("#verdict-close")
    phone.until(lambda: phone.read("input[name=h]", "element.value") == DISPUTE)

    wifi.on = False
    phone.tap("#take-back")
    tap_cards(phone, "AH")
    phone.until(lambda: points() == ["16", "28"])
    assert phone.read("#hands .pays", "element.dataset.hand") == DISPUTE[:1]


def test_a_table_through_back_a_reload_and_a_lost_network(phone, wifi, server):
    def stands(*seats):
        phone.until(lambda: phone.read("[data-player]", SEAT) == list(seats), str(seats))

    def lose(name):
        phone.tap(f"input[name=loser][value={name}]")
        phone.tap("#record")

    phone.open("/en/referee/")
    phone.one("#names").send_keys("Ann, Bob, Cid")
    phone.one("[data-person=Cid]")
    phone.tap(".actions .primary")
    phone.one(".screen[data-stage]")
    assert phone.in_view("[data-player], #record")
    phone.tap("input[name=kind][value=losers]")
    lose("Bob")
    stands("Ann 4", "Bob 3*", "Cid 4")
    phone.one("#status[data-state=saved]")

    phone.tap("input[name=kind][value=cards]")
    tap_cards(phone, *DISPUTE)
    phone.tap("#to-history")
    phone.one("#entry-1")
    phone.driver.back()
    phone.says("[data-hand]", "17")
    tap_cards(phone, "AD KD QD 2C")
    phone.driver.refresh()
    phone.says("#preview", "A-2-3")
    assert phone.in_view("[data-role], [data-chips-after], #preview, #record")

    wifi.on = False
    phone.tap("#record")
    stands("Ann 3*", "Bob 3", "Cid 4")
    phone.tap("input[name=kind][value=losers]")
    lose("Cid")
    stands("Ann 3", "Bob 3", "Cid 3*")
    assert not phone.all("#status[data-state=saved]")
    wifi.on = True
    phone.one("#status[data-state=saved]")
    path = phone.driver.execute_script("return location.pathname")
    events = json.loads(server.get(f"{path}game.json").content)["events"]
    assert [event.get("losers") or event["hands"]["Ann"] for event in events] == [
        ["Bob"],
        DISPUTE[0],
        ["Cid"],
    ]
