"""What the pictures show is what the engine says."""

import re
from dataclasses import replace

import pytest

from rules.engine.cards import CARDS
from rules.engine.events import Round
from rules.engine.game import new_game
from rules.engine.hands import ROLE_POINTS, score
from rules.engine.options import make_rules
from rules.engine.settling import settle
from rules.web.choosing import rules_query
from rules.wording.hands import role_name
from tests.pages import soup, text
from tests.rules.teach.pictures import (
    chips_at_seats,
    frames_by_line,
    hands_at_seats,
    monte_and_hand,
    numbers,
)

RULES = [
    make_rules("meetup"),
    make_rules("traditional", "italian"),
    make_rules("meetup", options={"chips": 6, "ace_low": True, "next_dealer": "rotate"}),
    make_rules("traditional", options={"chips": 2, "all_out": "replay"}),
]


@pytest.fixture(params=RULES, ids=lambda rules: f"{rules.preset}-{rules.chips}")
def rules(request):
    return request.param


@pytest.fixture
def lines(client, rules):
    page = soup(client.get("/en/teach/", rules_query(rules)))
    return {slide["id"]: frames_by_line(slide) for slide in page.select(".slide:has(.say)")}


def test_each_line_of_each_slide_has_its_own_picture(lines):
    assert list(lines) == [
        "aim",
        "table",
        "turn",
        "counting",
        "roles",
        "challenge",
        "declaring",
        "deal",
        "dealer",
        "ties",
        "next-round",
    ]
    for slide in lines.values():
        assert len({tuple(line[-1]) for line in slide}) == len(slide) > 1


@pytest.mark.parametrize(
    ("slide", "line", "payers"),
    [("aim", 1, 1), ("challenge", 1, 2), ("ties", 0, 1), ("ties", 1, 1), ("ties", 2, 2)],
)
def test_those_shown_paying_are_the_engines_losers(lines, rules, slide, line, payers):
    before, after = lines[slide][line][-2:]
    hands, game = hands_at_seats(before), new_game(["1", "2", "3"], "1", rules)
    outcome = settle(game, Round(hands))
    assert numbers(before) == [score(hand, rules).points for hand in hands.values()]
    assert chips_at_seats(before) == game.chips
    assert chips_at_seats(after) == outcome.game.chips
    assert len(outcome.losers) == sum(seen.text == "Lowest" for seen in after) == payers


def test_a_declaration_moves_the_chips_as_the_engine_does(lines, rules):
    for before, after in lines["declaring"][1:]:
        chips = chips_at_seats(before)
        game = replace(
            new_game(["1", "2", "3"], "1", rules),
            chips=chips,
            pot=3 * rules.chips - sum(chips.values()),
        )
        assert chips_at_seats(after) == settle(game, Round(hands_at_seats(before))).game.chips
        assert sum(seen.kind == "chip" for seen in after) == 3 * rules.chips


def test_the_aim_ends_with_one_player_in_and_no_chip_lost(lines, rules):
    end = lines["aim"][-1][-1]
    assert chips_at_seats(end) == {"1": rules.lives, "2": 0, "3": 0}
    assert [seen.text for seen in end if seen.kind == "tag"] == ["Winner", "Out", "Out"]
    assert sum(seen.kind == "chip" for seen in end) == 3 * rules.chips


def test_a_hand_in_view_has_the_engines_points(lines, rules):
    frames = [frame for line in lines["turn"] + lines["dealer"][:3] for frame in line]
    whole = [frame for frame in frames if numbers(frame) and len(monte_and_hand(frame)[1]) == 4]
    assert len(whole) >= 9
    for frame in whole:
        assert numbers(frame) == [score(monte_and_hand(frame)[1], rules).points]


def test_only_what_the_rules_make_a_challenge_is_called_one(lines, rules):
    def calls(line):
        return [seen.text for seen in line[-1] if seen.kind == "tag"]

    word = "Knock!" if rules.knocks else "Challenge!"
    assert [calls(line) for line in lines["turn"][2:]] == ([[word]] * 2 if rules.knocks else [[]])
    assert calls(lines["dealer"][1]) == []
    assert calls(lines["dealer"][2]) == calls(lines["challenge"][0]) == [word]


def test_counting(lines, rules):
    points, sums, best = (line[-1] for line in lines["counting"])
    assert numbers(points) == [CARDS[seen.text].points for seen in points if seen.kind == "card"]
    hand = [CARDS[seen.text] for seen in sums if seen.kind == "card"]
    assert sum(numbers(sums)) == sum(card.points for card in hand)
    assert max(numbers(sums)) == score(hand, rules).points
    assert {seen.text for seen in best if seen.look == "lit"} == set(score(hand, rules).counting)


def test_each_role_is_shown_under_its_name_with_its_points(lines, rules):
    shown = {}
    for line in lines["roles"][1:]:
        for lower in (False, True):
            half = [seen for seen in line[-1] if (seen.y > 140) == lower]
            scored = score([CARDS[seen.text] for seen in half if seen.kind == "card"], rules)
            assert role_name(scored.role) in [seen.text for seen in half]
            (shown[scored.role],) = numbers(half)
    assert shown == ROLE_POINTS


def test_the_dealer_looks_at_the_right_four_and_the_right_player_starts(lines, rules):
    looked_at = [seen for seen in lines["dealer"][0][-1] if seen.look == "lit"]
    assert [seen.y > 140 for seen in looked_at] == [rules.dealer_sees_own_hand] * 4
    assert monte_and_hand(lines["dealer"][1][-1])[0] == tuple(seen.text for seen in looked_at)
    (first,) = [seen for seen in lines["deal"][2][0] if seen.look == "lit"]
    # The dealer sits nearest, so their right is the picture's right.
    assert first.x == 200 if rules.dealer_starts else first.x > 200


@pytest.mark.parametrize(
    ("query", "present", "absent"),
    [
        ("rules=meetup", "you must put any card under", "nock"),
        ("rules=traditional", "you may put any card under", "hallenge"),
        ("rules=traditional", "4 chips each: 1 is the stake", "The loser deals"),
        ("chips=3", "3 chips each", "4 chips"),
        ("ace_low=true", "(lowest) A-2-3 count", "not A-2-3"),
    ],
)
def test_the_lines_follow_the_rules(client, query, present, absent):
    said = text(client.get(f"/en/teach/?{query}"), ".say")
    assert present in said
    assert absent not in said


@pytest.mark.parametrize("path", ["teach/", "teach/round/"])
def test_each_language_carries_the_other(client, path):
    def said(language, which):
        page = soup(client.get(f"/{language}/{path}"))
        return [one.text for one in page.select(f":is(h2, .say li > *) > span{which}")]

    japanese = said("ja", ":not(.second)")
    assert japanese == said("en", ".second")
    assert said("en", ":not(.second)") == said("ja", ".second")
    assert not [line for line in japanese if re.search("[a-z]{2}", line)]
