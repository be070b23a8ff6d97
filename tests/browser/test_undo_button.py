"""What one press of Undo or Redo takes."""

import pytest
from playwright.sync_api import expect

from tests.browser.referee_phone import RefereePhone
from tests.referee.devices import Device, chips, done, log_of
from tests.referee.meetups.hosting import about

NAMES = ["Ann", "Bob", "Cy", "Di"]


@pytest.mark.parametrize("kept_on", ["server", "pocket"])
def test_corrections_that_were_confirmed_together_are_undone_together(phone, request, kept_on):
    if kept_on == "server":
        referee = RefereePhone(phone()).sit_down("en", NAMES)
    else:
        host = request.getfixturevalue("file_host")
        referee = RefereePhone(phone(base_url=host.url, service_workers="block"))
        referee.page.goto("en/referee/")
        referee.page.fill("#names", "\n".join(NAMES))
        expect(referee.page.locator("#players .choices bdi")).to_have_text(NAMES)
        referee.page.tap(".actions .primary")
        referee.ready()
    page = referee.page
    referee.kind("losers")
    referee.queue("Bob", "Cy", "Cy", "Cy", "Cy")
    # Cy would be out before round 5, so that round is mended too.
    referee.correct(1, "Bob", "Cy")
    page.tap("#mend-next")
    if page.locator("[name=loser]:checked").count():
        referee.tap_seats("Cy")
    referee.queue("Di")
    page.tap("#make-correction")
    expect(referee.seat("Di")).to_have_attribute("data-chips", "3")

    page.reload()
    referee.ready().tap("#undo")
    assert referee.chips() == [4, 3, 0, 4, 5]
    expect(
        page.get_by_text("Undone: Round 1 corrected and Round 5 corrected").first
    ).to_be_visible()
    referee.tap("#redo")
    assert referee.chips() == [4, 4, 0, 3, 5]
    expect(page.locator("#redo")).to_be_hidden()
    if kept_on == "server":
        referee.saved(11)
        assert chips(referee.table) == [4, 4, 0, 3, 5]


@pytest.mark.parametrize("network", ["on", "off"])
def test_undo_takes_back_the_tables_own_entry_after_someone_is_sent_home(phone, network):
    host = Device()
    meetup = host.organise("\n".join(NAMES), tables=1)
    referee = RefereePhone(phone()).take_over(meetup.tables.get())
    page = referee.page
    referee.lose("Ann", "Bob")
    done(about(host, meetup, "Di", "home"))
    referee.saved(3)

    def press(button, ann, bob):
        page.context.set_offline(network == "off")
        referee.tap(button)
        for name, count in (("Ann", ann), ("Bob", bob)):
            expect(referee.seat(name)).to_have_attribute("data-chips", str(count))
        page.context.set_offline(False)
        referee.status("saved")
        game = log_of(referee.table).game
        assert (game.chips["Ann"], game.chips["Bob"], "Di" in game.playing) == (ann, bob, False)

    press("#undo", 3, 4)
    expect(page.get_by_text("Undone: Round 2").first).to_be_visible()
    press("#undo", 4, 4)
    expect(page.locator("#undo")).to_be_disabled()
    press("#redo", 3, 4)
    press("#redo", 3, 3)
    expect(page.locator("#redo")).to_be_hidden()
    expect(page.locator("#unapplied")).to_be_hidden()
