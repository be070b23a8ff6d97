"""Two months of a club, on the organiser's, two referees', a watcher's and a guest's phones."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.referee_phone import RefereePhone
from tests.browser.setting import choose

SIGN_UP = """参加枠名,ユーザー名,表示名,コメント,参加ステータス
一般,u1,あき,,参加
一般,u2,けん,"初参加です, よろしく",参加
一般,u3,さくr,,参加
一般,u4,だいち,,参加
一般,u5,のぞみ,,参加キャンセル
一般,u6,Anna,,参加
一般,u7,Luca,,参加
一般,u8,Sara,,参加
一般,u9,松本 恵,,参加
"""


class Pencil:
    """The standings, worked out on paper."""

    def __init__(self, *games):
        self.games = list(games)

    def note(self, *out_first):
        """Each place is a name, or a list of those who shared it."""
        self.games.append([[place] if isinstance(place, str) else place for place in out_first])

    def check(self, page):
        points, wins = Counter(), Counter()
        for game in self.games:
            for n, place in enumerate(game):
                for name in place:
                    points[name] += sum(map(len, game[:n])) - sum(map(len, game[n + 1 :]))
            if len(game[-1]) == 1:
                wins[game[-1][0]] += 1
        merit = {name: (points[name], wins[name]) for name in points}
        expected = {
            name: (1 + sum(other > own for other in merit.values()), *own)
            for name, own in merit.items()
        }
        rows = page.locator("#standings tbody tr")
        expect(rows).to_have_count(len(expected))
        cells = [row.replace("−", "-").split("\t") for row in rows.all_inner_texts()]
        assert {c[1]: (int(c[0]), int(c[2]), int(c[3])) for c in cells} == expected
        return expected


def go(page, selector):
    with page.expect_navigation():
        page.tap(selector)


def submit(page):
    go(page, ".actions .primary")


def at_table(page, number):
    return page.locator("#tables section", has=page.locator(f"#table-{number}")).locator("bdi")


def tap_in_order(page, out_first):
    for count, name in enumerate(out_first[:-1], 1):
        page.tap(f'[name=tap][value="{name}"]')
        expect(page.locator("[name=tap][aria-pressed=true]")).to_have_count(count)


def scan(phone, link, **options):
    page = phone(**options)
    page.goto(link)
    page.wait_for_selector("#board")
    return RefereePhone(page)


def test_two_months(phone):
    host, may = phone(locale="ja-JP"), Pencil()
    host.goto("/ja/")
    go(host, "#to-new-meetup")
    host.fill("#name", "5月の会")
    host.fill("#names", SIGN_UP)
    expect(host.locator("[data-person]")).to_have_count(8)
    host.select_option("#tables", "2")
    expect(host.locator(".group .badge")).to_have_text(["4", "4"])
    choose(host, rules="traditional")
    submit(host)
    meetup = host.url

    go(host, "#to-cards")
    cards = [card.get_attribute("data-link") for card in host.locator(".table-card").all()]
    go(host, "a[href='?watch']")
    watcher = scan(phone, host.locator(".table-card").first.get_attribute("data-link"))
    one, two = scan(phone, cards[0], locale="ja-JP").ready(), scan(phone, cards[1]).ready()
    host.goto("/ja/")
    go(host, "#way-back a")
    guest = phone()
    guest.goto(meetup)
    go(guest, "#to-me")
    go(guest, "button:has-text('Anna')")
    expect(guest.locator("#you")).to_contain_text("次は卓2です")

    # A misspelt name is mended in the middle of a game, and someone arrives.
    one.lose("あき", "さくr")
    expect(host.locator(".actions #to-reshuffle")).to_be_visible()
    go(host, "#to-people")
    go(host, "#people a:has-text('さくr')")
    host.fill("#name", "さくら")
    go(host, "[value=rename]")
    expect(watcher.seat("さくら")).to_be_visible()
    go(host, "#to-people")
    host.fill("#names", "遅井 まこと")
    expect(host.locator("[data-person]")).to_have_count(1)
    submit(host)
    one.change("join", name="遅井まこと")
    expect(one.page.locator("#change [name=free]")).to_have_value("遅井 まこと")
    one.page.check("#change [name=same][value=yes]")
    one.page.tap("#changing .primary")
    expect(one.ready().seat("遅井 まこと")).to_have_attribute("data-chips", "2")
    one.status("saved")

    # Table 2 only uses its chips.
    two.kind("order")
    two.tap_seats("Luca", "松本 恵", "Sara")
    two.saved(1)
    may.note("Luca", "松本 恵", "Sara", "Anna")

    # Table 1 plays on without wifi. Meanwhile one of them goes home, and the host reshuffles.
    one.page.context.set_offline(True)
    one.queue("あき", "あき+だいち")
    go(host, "#to-people")
    host.check("[name=away][value=けん]")
    submit(host)
    go(host, "#to-reshuffle")
    expect(host.locator("[name=count]")).not_to_be_checked()
    expect(host.locator(".group .badge")).to_have_text(["4", "4"])
    submit(host)
    may.check(host)
    one.page.context.set_offline(False)
    may.note("あき", "けん", ["さくら", "だいち", "遅井 まこと"])

    first, second = at_table(host, 1).all_inner_texts(), at_table(host, 2).all_inner_texts()
    assert "けん" not in first + second
    for device, names in ((one, first), (watcher, first), (two, second)):
        expect(device.page.locator(".seat")).to_have_count(4)
        for name in names:
            expect(device.seat(name)).to_have_attribute("data-chips", "3")
    expect(guest.locator("#you")).to_contain_text(f"次は卓{1 if 'Anna' in first else 2}です")
    may.check(guest)

    # The second games are cut short: one with a player out, and one that has barely begun.
    one.ready().lose(first[0], first[0], f"{first[0]}+{first[1]}")
    two.ready().kind("losers")
    two.lose(second[0])
    may.note(first[0], first[1], first[2:])
    expect(at_table(guest, 1).first.locator("..")).to_have_class("gone")
    expect(guest.locator("#standings tbody tr")).to_have_count(9)
    go(host, "#to-end")
    host.fill("[name=date]", "2027-05-08")
    submit(host)
    ranks = {name: figures[0] for name, figures in may.check(host).items()}
    winners = host.locator("#podium .step-1 bdi").all_inner_texts()
    assert set(winners) == {name for name, rank in ranks.items() if rank == 1}
    expect(guest.locator("#you")).to_contain_text(f"結果は{ranks['Anna']}位です")
    expect(two.page.locator(".to-meetup")).to_be_visible()
    expect(two.page.locator("#rematch")).to_be_hidden()
    go(host, "#to-result")
    text = host.input_value("#summary")
    assert text.startswith(f"マンバッサ：5月の会（2027年5月8日）\n🥇1位 {winners[0]}")
    with host.expect_download() as download:
        host.tap("#save-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    # June: five come again, and there is someone new.
    host.goto(meetup)
    go(host, "#to-next")
    host.fill("#name", "6月の会")
    host.fill("#names", "あき\nさくら\nAnna\n松本恵\n遅井 まこと\nのぞみ")
    expect(host.locator("#again :checked")).to_have_count(5)
    host.select_option("#tables", "1")
    expect(host.locator(".group bdi")).to_have_count(6)
    expect(host.locator(".group")).to_have_count(1)
    submit(host)
    expect(host.locator("#tables li b")).to_have_text(["3"] * 6)
    guest.reload()
    go(guest, "#to-following")
    expect(guest.locator("#you")).to_contain_text("次は卓1です")
    go(host, "#result-1")
    order, june = ["Anna", "のぞみ", "松本 恵", "遅井 まこと", "さくら", "あき"], Pencil()
    tap_in_order(host, order)
    submit(host)
    june.note(*order)
    june.check(guest)
    go(guest, "#to-season")
    Pencil(*may.games, *june.games).check(guest)

    host.goto(f"{meetup}delete/")
    go(host, ".danger")
    guest.reload()
    june.check(guest)
