from bs4 import BeautifulSoup
from django.http import QueryDict
from django.template.loader import render_to_string

from referee.common.people_form import PeopleForm

POLL = "日程,あき,けん,さくら\n12/26(土),◯,×,◯\n12/27(日),×,◯,△"


class Host:
    """Sends what the preview's fields hold, as a browser would."""

    def __init__(self, text, limit=8, taken=()):
        self.limit, self.taken, self.page = limit, taken, BeautifulSoup("", "html.parser")
        self.send(text)

    def send(self, text=None, **answers):
        self.text = text or self.text
        data = QueryDict(mutable=True)
        for field in self.page.select("[checked], [type=hidden], [type=text]"):
            data.appendlist(field["name"], field["value"])
        data.update({"names": self.text, **answers})
        self.form = PeopleForm(data, self.limit, self.taken)
        html = render_to_string("referee/_people.html", {"people": self.form})
        self.page = BeautifulSoup(html, "html.parser")
        assert [one["data-person"] for one in self.page.select("[data-person]")] == self.form.names

    def tap(self, name):
        box = self.page.find("bdi", string=name).find_parent("div").input
        box.attrs.pop("checked") if box.has_attr("checked") else box.attrs.update(checked="")
        self.send()

    def edit(self, name, new):
        self.page.find("bdi", string=name).find_next("input")["value"] = new
        self.send()


def test_ticks_decide_who_is_seated_and_survive_an_edit():
    host = Host("Players:\nAnn\nBob\nCid (cancelled)")
    assert host.form.names == ["Ann", "Bob"]
    assert [one.get_text("|", True) for one in host.page.select(".list-left .list-tick")] == [
        "Cid|Not coming",
        "Players:|Not a name",
    ]
    host.tap("Bob")
    host.tap("Cid")
    host.send("Players:\nDee\nAnn\nBob\nCid (cancelled)")
    assert host.form.names == ["Dee", "Ann", "Cid"]
    assert "3 people to seat" in host.page.text


def test_an_edited_name_is_taken_as_typed_and_survives_a_change_to_the_text():
    host = Host("佐藤（初参加）\n佐藤（幹事）\nけんも行きます")
    assert host.form.names == ["佐藤", "佐藤 (2)"]
    host.edit("佐藤 (2)", " 佐藤,　幹事 ")
    host.edit("けんも行きます", "けん")
    host.tap("けん")
    host.send(f"あき\n{host.text}")
    assert host.form.names == ["あき", "佐藤", "佐藤, 幹事", "けん"]

    host.edit("けん", "x" * 31)
    assert "31 characters" in host.page.select_one("#names-error").text
    host.edit("佐藤, 幹事", "")
    host.edit("x" * 31, "けん")
    assert host.form.names == ["あき", "佐藤", "佐藤 (2)", "けん"]


def test_nobody_is_seated_until_the_date_is_chosen():
    host = Host(POLL)
    assert not host.form.is_valid()
    assert "Which date is this for?" in host.page.text
    host.send(list_date="12/26(土)")
    assert (host.form.is_valid(), host.form.names) == (True, ["あき", "さくら"])
    host.send(list_date="12/27(日)")
    assert host.form.names == ["けん"]


def test_namesakes_are_numbered_as_they_will_sit():
    host = Host("Ken, Ken, <b>", taken=["Ken"])
    assert host.form.names == ["Ken (2)", "Ken (3)", "<b>"]
    assert host.form.spelt == ["Ken", "Ken", "<b>"]
    host.tap("Ken (2)")
    assert host.form.names == ["Ken (2)", "<b>"]


def test_a_refused_list_is_mended_by_a_tick():
    host = Host(f"Ann\nBob\n{'x' * 31}")
    assert "31 characters" in host.page.select_one("#names-error").text
    host.tap("x" * 31)
    assert host.form.names == ["Ann", "Bob"]

    host = Host("Ann, Bob, Cid", limit=2)
    assert "That is 3 names" in host.page.text
    host.tap("Ann")
    assert host.form.is_valid()


def test_a_flood_of_cells_is_refused_unread_and_empty_ones_do_not_count():
    assert "more than 10000 lines" in Host("a\n" * 10_001).page.select_one("#names-error").text
    assert Host("Ann" + "\t" * 59_000 + "Bob").form.names == ["Ann", "Bob"]


def test_an_unbound_form_shows_nothing():
    form = PeopleForm(None, 8)
    assert (form.names, form.blank) == ([], True)
    assert not render_to_string("referee/_people.html", {"people": form}).strip()
