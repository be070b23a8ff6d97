"""Writers who hold several rows take them in one order, so PostgreSQL finds no deadlock."""

from rules.engine.events import End, Rename
from tests.durability.refereeing import at_once, form_write, location, round_write, shown_write
from tests.pages import soup
from tests.servers import Device

NAMES = "ABCDEFGHI"


def test_a_season_is_changed_from_every_side_at_once(start_server):
    server = start_server()
    host = Device(server)
    greeting = server.output

    def links(page, selector):
        return [link["href"] for link in soup(host.get(page)).select(selector)]

    def names(page, selector):
        return sorted(name.text for name in soup(host.get(page)).select(selector))

    for _ in range(3):
        start = shown_write(host, "/en/referee/meetup/", names=",".join(NAMES), tables="3")
        may = location(host.post(*start))
        again = shown_write(host, f"{may}next/", names=",".join(NAMES), tables="3")
        june = location(host.post(*again))
        writes = [form_write(f"{june}delete/")]
        for month, meetup in enumerate((may, june)):
            people = links(f"{meetup}people/", "#people a")
            first, second, third = links(meetup, "#tables h2 a")
            writes += [
                form_write(people[month], do="rename", name=f"Renamed {month}"),
                form_write(people[month + 3], do="remove"),
                shown_write(host, f"{meetup}reshuffle/"),
                round_write(first, 0, End()),
                form_write(f"{second}new-link/"),
                round_write(third, 0, Rename("I", f"Ivy {month}")),
            ]
        answers = at_once([(Device(server, host.cookies), write) for write in writes])
        assert {answer.status_code for answer in answers} <= {200, 302, 404, 409, 422}, (
            server.output
        )
        assert host.get(june).status_code == 404
        # Which writes win depends on their order. In any order, everyone is in just one place.
        everyone = names(f"{may}people/", "#people bdi")
        assert names(may, "#tables li:not(.gone) bdi, #free bdi") == everyone
        assert len(everyone) >= len(NAMES) - 2
    # A deletion that meets a reader logs this, and tests/referee/test_forgetting.py covers it.
    put_off = "The database's journal is in use, and will be emptied later."
    logged = server.output.removeprefix(greeting).splitlines()
    assert [line for line in logged if not line.endswith(put_off)] == []
