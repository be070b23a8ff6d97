"""The example round is legal, and nobody in it gives up."""

import pytest

from rules.engine.cards import CARDS, PACK
from rules.engine.game import new_game
from rules.engine.hands import score
from rules.engine.moves import Challenge, Draw, Exchange, LayDown, Phase, Stand
from rules.engine.options import make_rules
from rules.engine.settling import settle
from rules.engine.turns import deal_from, play
from rules.web.choosing import rules_query
from rules.wording.cards import card_name
from rules.wording.payments import outcome_lines
from tests.pages import soup
from tests.rules.teach.pictures import frames_by_line, monte_and_hand, numbers

HOUSE = {"chips": 2, "ace_low": True, "set_order": "natural", "next_dealer": "loser"}


def cards_of(seat):
    return [CARDS[card["data-code"]] for card in seat.select(".card")]


def moves_in(line, rules):
    by_name = {card_name(card, rules.pack): card for card in PACK}
    said = line.select_one("span")
    cards = tuple(by_name[tile["aria-label"]] for tile in said.select(".tile"))
    if said.text.startswith("Swap"):
        return [Exchange(cards[: len(cards) // 2], cards[len(cards) // 2 :])]
    if "under the stock" in said.text:
        return [Draw(cards[0])]
    meanings = {
        "make them the monte": LayDown(),
        "Knock," if rules.knocks else "Challenge,": Challenge(),
        "leave your hand": Stand(),
        "try the draw": Exchange(),
    }
    return [move for words, move in meanings.items() if words in said.text]


@pytest.mark.parametrize(
    "rules",
    [make_rules("meetup"), make_rules("traditional"), make_rules("traditional", "italian", HOUSE)],
    ids=["meetup", "traditional", "house"],
)
def test_following_the_page_plays_a_legal_round_at_every_size(client, rules):
    page = soup(client.get("/en/teach/round/", rules_query(rules)))
    assert [link.text for link in page.select(".sizes a")] == list("345678")
    for size in range(3, 9):
        follow(page.select(f'[data-size="{size}"] .slide'), size, rules)


def follow(slides, size, rules):
    ready, deal, *turns, showdown = slides
    *seats, spare, stock = deal.select(".seat")
    players = [seat["data-player"] for seat in seats]
    (dealer,) = [seat["data-player"] for seat in seats if seat.has_attr("data-deals")]
    assert len(players) == size
    assert f"{dealer} deals" in ready.text
    laid_out = [card for seat in (*seats, spare, stock) for card in cards_of(seat)]
    assert len(set(laid_out)) == len(laid_out)
    # The rest of a real pack is in no known order, so nothing may depend on it.
    rest = [card for card in PACK if card not in laid_out]
    state = deal_from(laid_out + rest, players, dealer, rules)

    for number, slide in enumerate(turns):
        player = state.to_move
        assert slide.h2.span.text.startswith(player if number else "The dealer")
        assert ("last turn" in slide.h2.text) == (state.challenger is not None)
        for line, frames in zip(slide.select(".say li"), frames_by_line(slide), strict=True):
            for move in moves_in(line, rules):
                if isinstance(move, Stand):
                    points = [score(hand, rules).points for hand in state.hands.values()]
                    assert score(state.hands[player], rules).points > min(points)
                state = play(state, move)
                assert monte_and_hand(frames[-1]) == (state.monte, state.hands[player])
                assert numbers(frames[-1]) == [score(state.hands[player], rules).points]
                assert not set(state.hands[player]) & set(rest)

    assert state.phase is Phase.OVER
    outcome = settle(new_game(players, dealer, rules), state.result)
    assert len(outcome.losers) == 1
    for seat, (player, hand) in zip(showdown.select(".seat"), state.hands.items(), strict=True):
        assert tuple(cards_of(seat)) == hand
        assert float(seat.select_one(".seat-score").text) == score(hand, rules).points
        assert ("loses" in seat["class"]) == (player in outcome.losers)
    said = [line.span.text for line in showdown.select(".say li")]
    assert said == [line.text for line in outcome_lines(outcome)]
