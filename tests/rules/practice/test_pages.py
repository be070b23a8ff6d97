import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import nullcontext
from dataclasses import replace
from itertools import islice
from random import Random
from threading import Barrier, Semaphore

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client

from rules.engine.game import new_game
from rules.engine.moves import Exchange, Phase
from rules.engine.options import MEETUP
from rules.engine.seat import legal_moves
from rules.practice import pacing
from rules.practice.coach.reasons import explained_plans
from rules.practice.notation import read_move, write_move
from rules.practice.players.levels import LEVELS
from rules.practice.scenes import scenes_to_replay
from rules.practice.sitting import YOU, Sitting, make_moves
from rules.practice.store import read_sitting, write_sitting
from rules.practice.views import games
from tests.pages import soup, text
from tests.rules.practice.tables import full_deck

pytestmark = pytest.mark.django_db

HOME = "/en/practice/"
SETTINGS = {"opponents": 2, "level": "steady", "rules": "meetup", "pack": "french", "coach": "on"}
HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def seeded(monkeypatch, hasty_coach):
    monkeypatch.setattr(games, "new_seed", lambda: "seed")


def stored(client):
    return client.session["practice"]


def sitting_of(client):
    return read_sitting(stored(client))


def start(client, **changes):
    return client.post(HOME + "new/", SETTINGS | changes, follow=True)


def act(client, action, **fields):
    fields = {"revision": stored(client)["revision"], "action": action} | fields
    return client.post(HOME + "play/", fields, headers=HTMX)


def put(client, game):
    start(client)
    session = client.session
    session["practice"] = game
    session.save()


def sit(client, own="5S 5H 6D 7C", looked_at="5D KS 2C 3H", moves=("lay-down",), chips=4):
    """The learner deals, to two others who hold little."""
    game = new_game([YOU, "ancona", "urbino"], YOU, MEETUP)
    game = replace(game, chips={**game.chips, YOU: chips}, pot=4 - chips)
    deck = full_deck(looked_at, "2H 3D JC QC", "2D 3C JH QH", own)
    sitting = make_moves(Sitting("seed", "steady", game, deck=deck), list(map(read_move, moves)))
    put(client, write_sitting(sitting) | {"revision": "r"})


def offered(response):
    return [button["value"] for button in soup(response).select("#move .actions button")]


def reviewed(client, page):
    return client.get(soup(page).select_one("#review a")["hx-get"], headers=HTMX)


def test_a_game_opens_with_the_draw_for_dealer(client):
    assert "Sit down and play" in text(client.get(HOME))
    page = start(client, opponents=7, rules="traditional", pack="italian")
    assert "drew the strongest card" in text(page)
    assert "Everyone has paid 1 chip" in text(page)
    assert [seat["data-chips"] for seat in soup(page).select(".seat")] == ["3"] * 8


def test_one_link_begins_a_game_under_the_rules_that_it_names(client):
    page = client.get(HOME + "start/?rules=traditional&pack=italian", follow=True)
    assert offered(page) == ["deal"]
    game = sitting_of(client).game
    assert (len(game.seats), game.rules.preset, game.rules.pack) == (4, "traditional", "italian")


def test_that_link_returns_to_a_game_in_progress(client):
    sit(client)
    before = stored(client)
    assert "exchange" in offered(client.get(HOME + "start/", follow=True))
    assert stored(client) == before


def test_the_form_follows_the_rules_chosen_in_the_walkthrough(client):
    page = soup(client.get(HOME + "?rules=traditional&pack=italian"))
    assert {"traditional", "italian"} < {one.get("value") for one in page.select("[checked]")}


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("opponents", "8", "Choose 2 to 7"),
        ("opponents", "\x00", "Choose 2 to 7"),
        ("level", "", "Choose how well"),
        ("rules", "house", "Choose the meetup rules"),
        ("pack", "tarot", "Choose the French pack"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_are_kept(client, field, value, message):
    page = start(client, **{field: value})
    assert (page.status_code, len(soup(page).select("[type=radio][checked]"))) == (
        400,
        4 - (field in ("opponents", "level")),
    )
    assert message in text(page)
    assert "practice" not in client.session


@pytest.mark.repeat
@pytest.mark.parametrize(
    ("preset", "opponents"),
    [("meetup", 3), ("traditional", 2)],
)
def test_a_whole_game_of_any_legal_moves_shows_no_hidden_card(client, preset, opponents):
    random = Random(3)
    page = start(client, rules=preset, opponents=opponents, level="easy")
    while not (sitting := sitting_of(client)).standing.over:
        if not (view := sitting.turn):
            page = act(client, "deal")
            continue
        views_so_far = [state.view(YOU) for state in sitting.states]
        seen = {card for one in views_so_far for card in one.hand + one.monte}
        # The coach also shows the draws that would help, which it finds from the view alone.
        hoped_for = {card for reason in explained_plans(view).values() for card in reason.outs}
        pages = [page, *(client.get(HOME + path) for path in ("moves/", "coach/moves/"))]
        for one in pages:
            html = soup(one)
            shown = {card["data-code"] for card in html.select("[data-code]")} | {
                tile.get_text(types=None) + tile.svg["data-mark"][-1]
                for tile in html.select(".tile")
            }
            assert shown <= (seen | hoped_for if one is pages[-1] else seen)
            assert sitting.seed not in one.content.decode()
        legal = {write_move(move).split()[0] for move in legal_moves(view)}
        assert set(offered(page)) == legal
        word = random.choice(sorted(legal))
        moves = [text for text in map(write_move, legal_moves(view)) if text.startswith(word)]
        page = act(client, random.choice(moves))
        assert not soup(page).select(".notice")
    assert len(soup(page).select(".places li")) == opponents + 1
    assert sum(sitting.standing.chips.values()) + sitting.standing.pot == 4 * (opponents + 1)


def test_the_challenge_estimate_names_a_rival_who_was_seen_to_take_a_role(client):
    game = new_game([YOU, "ancona", "urbino"], "urbino", MEETUP)
    deck = full_deck("5C 4C 3C AD", "2D 3H JH QS", "6S 6H 6D KH", "JC 2H 3D 4S")
    moves = tuple(map(read_move, ["lay-down", "exchange 2H 3D 4S for 6S 6H 6D", "draw JC"]))
    put(
        client,
        write_sitting(Sitting("s", "steady", game, deck=deck, moves=moves)) | {"revision": "r"},
    )
    assert "Urbino was seen to take a role: Tris." in text(client.get(HOME + "coach/challenge/"))


def test_a_move_works_without_javascript_and_a_reload_resumes(client):
    sit(client)
    fields = {"revision": "r", "action": "exchange", "own": "6D", "monte": "5D"}
    assert client.post(HOME + "play/", fields).url == HOME
    assert "Tris (39)" in text(client.get(HOME), ".own")
    assert offered(client.get(HOME)) == ["draw"]


def test_a_repeated_move_changes_nothing(client):
    sit(client)
    act(client, "challenge")
    act(client, "deal")
    before = stored(client)
    assert "already moved on" in text(act(client, "exchange", revision="r"), ".notice")
    assert stored(client) == before


@pytest.mark.django_db(transaction=True)
def test_of_two_simultaneous_moves_one_is_played(client, monkeypatch):
    sit(client)
    both_have_read, apply_action = Barrier(2, timeout=30), games.apply_action

    def in_step(*arguments):
        both_have_read.wait()
        return apply_action(*arguments)

    def send(action):
        tab = Client()
        tab.cookies = client.cookies
        try:
            return text(act(tab, action, revision="r"), ".notice")
        finally:
            connection.close()

    # As on a site with two processes, each with a queue of its own.
    monkeypatch.setattr(pacing, "_table", nullcontext())
    monkeypatch.setattr(games, "apply_action", in_step)
    actions = ["exchange 6D for 5D", "exchange 7C for KS"]
    with ThreadPoolExecutor() as pool:
        notices = list(pool.map(send, actions))
    assert sorted(map(bool, notices)) == [False, True]
    assert stored(client)["moves"] == ["lay-down", actions[notices.index("")]]


@pytest.mark.parametrize(
    ("action", "fields", "message"),
    [
        ("exchange", {"own": ["5S", "5H"], "monte": "5D"}, "Give as many cards as you take"),
        ("exchange", {"own": "AS", "monte": "5D"}, "ace of spades is not in your hand"),
        ("exchange", {"own": "<b>", "monte": "5D"}, "is not a card"),
        ("exchange", {"own": "for for"}, "is not a card"),
        ("stand", {}, "only way to keep a hand untouched"),
        ("draw", {}, "Choose one card"),
        ("draw 5S", {}, "The draw comes after the exchange"),
        ("challenge,stand", {}, "not your turn"),
        ("exchange for,challenge", {}, "You have exchanged already"),
        ("deal", {}, "Finish this round first"),
        ("finish", {}, "still in the game"),
        ("", {}, "could not be read"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(client, action, fields, message):
    sit(client)
    before = stored(client)
    assert message in text(act(client, action, **fields), ".notice")
    assert stored(client) == before


def test_a_refused_exchange_keeps_the_picks(client):
    sit(client)
    page = soup(act(client, "exchange", own=["5S", "5H"], monte="5D"))
    assert {pick["value"] for pick in page.select("[checked]")} == {"5S", "5H", "5D"}


def test_each_turn_of_the_others_is_a_scene(client):
    sit(client, moves=("lay-down", "challenge"))
    sitting = replace(sitting_of(client), news=1)
    captions = [scene.caption.split()[:2] for scene in scenes_to_replay(sitting)]
    assert captions == [["You", "challenge!"], ["Ancona", "takes"], ["Urbino", "takes"]]
    assert all(not scene.places["ancona"].cards for scene in scenes_to_replay(sitting))


def test_the_showdown_says_who_pays_and_why_and_what_was_better(client):
    sit(client)
    page = act(client, "challenge")
    assert "You pay 1 chip to the centre. You deal next. Only the best suit" in text(
        page, ".verdict"
    )
    review = reviewed(client, page)
    assert "it was better to" in text(review, ".finding")
    assert "This makes a tris" in text(review, ".finding")
    assert "%" not in text(review, ".finding")
    assert "You chose to challenge. Your chance of losing was" in text(review, ".looking-back")


def test_a_rival_who_loses_on_points_is_named_in_the_reason(client):
    sit(client, own="AS KS 7S 5S", looked_at="4D 6H 2C 3H")
    assert "Ancona loses, " in text(act(client, "challenge"), ".verdict .why")


def test_a_quarantuna_is_declared_at_once(client):
    sit(client, own="AS QS JS 7C")
    verdict = text(act(client, "exchange", own="7C", monte="KS"), ".verdict")
    assert "You declare a Quarantuna!" in verdict
    assert "You take 2 chips from the centre." in verdict


def test_a_learner_who_is_out_can_watch_skip_or_start_again(client):
    sit(client, chips=1)
    page = act(client, "challenge")
    assert "You are out." in text(page, ".verdict")
    assert "Start again" in text(page, "#move")
    assert offered(page) == offered(act(client, "deal")) == ["deal", "finish"]
    assert text(act(client, "finish"), ".places [aria-current]") == "3 You"
    assert "already over" in text(act(client, "deal"), ".notice")


def test_a_finished_game_is_opened_only_when_asked_for(client):
    sit(client, chips=1)
    result = HOME + "?result=1"
    assert act(client, "challenge")["HX-Replace-Url"] == result
    assert "Sit down and play" in text(client.get(HOME))
    fields = {"revision": stored(client)["revision"], "action": "finish"}
    assert client.post(HOME + "play/", fields).url == result
    assert soup(client.get(HOME)).select_one(".actions a")["href"] == result
    assert soup(client.get(result)).select(".places")
    assert client.get("/ja/practice/play/").url == "/ja/practice/?result=1"
    assert client.post(HOME + "coach/", {"coach": "off"}).url == result


def test_skipping_to_the_result_asks_nothing_of_sharp(client, monkeypatch):
    sit(client, chips=1)
    act(client, "challenge")
    put(client, stored(client) | {"level": "sharp"})
    monkeypatch.setitem(LEVELS, "sharp", None)
    assert soup(act(client, "finish")).select(".places")
    assert sitting_of(client).level == "sharp"


def test_rule_links_have_titles_and_lead_to_the_rules_being_played(client):
    pages = [start(client, rules="traditional")]
    while not sitting_of(client).outcome:
        view = sitting_of(client).turn
        page = act(client, write_move(legal_moves(view)[0]) if view else "deal")
    for one in (*pages, page):
        links = soup(one).select("#move .rules a")
        assert all("rules=traditional" in link["href"] for link in links)
        assert len(links[0].get_text(strip=True)) > len("O1")


def test_a_rule_link_shows_the_games_rules_and_leaves_the_setting_alone(client):
    link = soup(start(client, rules="traditional")).select_one("#move .rules a")["href"]
    assert "Traditional" in text(client.get(link), "#setting-name")
    assert "Meetup" in text(client.get(HOME + "new/"), "#setting-name")


def test_the_review_is_a_page_without_javascript_and_nothing_once_the_game_moves_on(client):
    sit(client)
    page = act(client, "challenge")
    assert "it was better to" in text(client.get(soup(page).select_one("#review a")["href"]))
    act(client, "deal")
    assert reviewed(client, page).status_code == 204


def test_a_coach_with_a_full_queue_says_so_and_play_goes_on(client, monkeypatch):
    sit(client)
    monkeypatch.setattr(pacing, "_coach_places", Semaphore(0))
    assert "Many people are practising" in text(
        client.get(HOME + "coach/moves/", headers=HTMX), ".notice"
    )
    assert "Many people are practising" in text(client.get(HOME + "coach/challenge/"))
    assert "Many people are practising" in text(reviewed(client, act(client, "challenge")), "a")


def test_a_full_table_turns_a_learner_away_at_once_and_changes_nothing(client, monkeypatch):
    sit(client)
    before = stored(client)
    with monkeypatch.context() as patch:
        patch.setattr(pacing, "_places", Semaphore(0))
        refused, page = act(client, "challenge"), client.get(HOME)
    assert (refused.status_code, refused["HX-Retarget"], page.status_code) == (503, "#sheet", 503)
    assert "Many people are practising" in text(refused, ".notice")
    assert "Many people are practising" in text(page)
    assert stored(client) == before
    assert act(client, "challenge").status_code == 200


@pytest.mark.parametrize(
    ("queue", "most"),
    [(pacing.at_the_table, 10), (pacing.with_the_coach, 8)],
    ids=["table", "coach"],
)
def test_learners_never_hold_all_of_the_servers_threads(queue, most):
    def wait():
        with queue():
            pass

    with ThreadPoolExecutor(16) as pool, queue():
        asked = [pool.submit(wait) for _ in range(15)]
        refused = list(islice(as_completed(asked, timeout=30), 16 - most))
    assert all(isinstance(one.exception(), pacing.QueueFullError) for one in refused)
    assert sum(one.exception() is None for one in asked) == most - 1


def test_the_advice_shows_a_reason_and_one_figure_and_folds_the_rest(client):
    sit(client, own="5S 4H 6D 7C")
    sheet = soup(client.get(HOME + "coach/moves/", headers=HTMX))
    fold = sheet.select_one("details:not([open])").extract()
    assert (len(sheet.select("dd")), len(sheet.select(".reason"))) == (1, 1)
    assert len(fold.select(".reason")) == len(fold.select(".plan")) > 0


def test_the_coachs_move_can_be_played_from_its_sheet(client):
    sit(client)
    sheet = client.get(HOME + "coach/moves/", headers=HTMX)
    assert "32 cards that you cannot place, each taken as equally likely" in text(sheet, "p")
    act(client, soup(sheet).select_one(".advice button")["value"])
    after_turn = sitting_of(client).states[3]
    assert {"5S", "5H", "5D"} < set(after_turn.hands[YOU])


@pytest.mark.parametrize(
    ("own", "answer", "labels"),
    [
        ("5S 4H 6D 7C", "No, not yet.", "With the move above If you challenge now"),
        ("7S 7H 7D 7C", "Yes, challenge now.", "If you challenge now"),
    ],
)
def test_should_i_challenge_begins_with_yes_or_no_and_says_whose_each_chance_is(
    client, own, answer, labels
):
    sit(client, own=own)
    sheet = client.get(HOME + "coach/challenge/", headers=HTMX)
    assert text(sheet, "form[method=post]").startswith(answer)
    assert text(sheet, ".chances caption").startswith("Estimated chance of losing")
    assert text(sheet, ".chances th") == labels
    assert (soup(sheet).select_one(".advice button")["value"] == "challenge") == ("Yes" in answer)


def test_a_question_about_another_moment_leads_back_to_the_table(client):
    assert client.get(HOME + "coach/moves/").url == HOME
    sit(client, moves=("lay-down", "exchange for"))
    assert client.get(HOME + "coach/challenge/").url == HOME
    assert client.get(HOME + "moves/?revision=old", headers=HTMX)["HX-Redirect"] == HOME


def test_the_coach_can_be_switched_off(client):
    sit(client)
    assert "Best move" not in text(client.post(HOME + "coach/", {"coach": "off"}, follow=True))
    assert client.get(HOME + "coach/moves/").url == HOME
    assert not soup(act(client, "challenge")).select(".finding")
    assert client.get(HOME + "coach/review/").url == HOME
    assert soup(client.post(HOME + "coach/", {"coach": "on"}, follow=True)).select(".finding")


VERSION_1 = """{"version": 1, "revision": "r", "seed": "seed", "level": "sharp", "news": 0,
 "rules": ["meetup", "italian", {"ante": "returned", "ace_low": false}],
 "chips": [["you", 2], ["ancona", 0], ["urbino", 3]], "pot": 7, "dealer": "you", "rounds": 7,
 "gone": [["ancona"]], "dealer_draws": [], "moves": ["lay-down", "exchange 6S for 2H"],
 "deck": "AS 2H 7D 4C KS QS 7S 3H 6S 5S 4S 2D JS 3S 2S AH KH QH JH 7H 6H 5H 4H AD KD QD JD 6D"""
VERSION_1 += ' 5D 4D 3D AC KC QC JC 7C 6C 5C 3C 2C"}'


def test_a_game_stored_by_version_1_opens(client):
    put(client, json.loads(VERSION_1))
    assert text(client.get(HOME), "h1").startswith("Round 8")
    assert sitting_of(client).turn.phase is Phase.DRAW
    assert sitting_of(client).moves[1] == Exchange(("6S",), ("2H",))


@pytest.mark.parametrize("damage", [{"version": 2}, {"moves": ["stand"]}, {"chips": None}])
def test_a_game_that_cannot_be_read_is_said_to_be_so(client, damage):
    put(client, json.loads(VERSION_1) | damage)
    assert "could not be read" in text(client.get(HOME), ".notice")


def test_a_move_in_an_expired_game_leads_to_a_new_one(client):
    sit(client)
    Session.objects.all().delete()
    assert client.get(HOME, headers=HTMX)["HX-Redirect"].startswith(HOME + "new/")
    assert "has expired" in text(client.post(HOME + "play/", {"action": "deal"}, follow=True))


def test_a_get_changes_nothing(client):
    start(client)
    before = stored(client)
    assert (
        client.get(HOME + "play/", {"action": "deal", "revision": before["revision"]}).url == HOME
    )
    assert client.get(HOME + "coach/").status_code == 405
    assert "ends the one in progress" in text(client.get(HOME + "new/"))
    assert stored(client) == before
