from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rules.engine.game import STARTING_CHIPS
from rules.engine.moves import Draw, Exchange, LayDown, Phase
from rules.engine.options import MEETUP, PRESETS
from rules.practice.players.levels import LEVELS
from rules.practice.players.outlooks import TABLES
from rules.practice.simulation.games import draw_for_dealer, play_game, seat


@pytest.mark.parametrize(
    "players", [3, *(pytest.param(n, marks=pytest.mark.repeat) for n in range(4, 9))]
)
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_seeded_games_finish_with_chips_conserved(players, rules):
    levels = [LEVELS[level] for level in ("sharp", *["easy", "steady"] * 4)]
    for played in play_game(seat(levels[:players]), rules, Random(players)):
        game = played.outcome.game
        assert sum(game.chips.values()) + game.pot == STARTING_CHIPS * players
    assert game.playing == (game.winner,)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_game_again(level):
    first, second = (list(play_game(seat([LEVELS[level]] * 3), MEETUP, Random(2))) for _ in "12")
    assert first == second


def test_a_round_ends_even_if_nobody_would_ever_challenge():
    def dithering(view, game, random):
        moves = {Phase.CHOICE: LayDown(), Phase.TURN: Exchange(), Phase.DRAW: Draw(view.hand[0])}
        return moves[view.phase]

    played = next(play_game(seat([dithering] * 3), MEETUP, Random(1)))
    assert played.states[-1].challenger
    assert played.outcome.losers


def test_only_those_who_tie_for_the_strongest_card_draw_again():
    draws = next(d for s in range(50) if len(d := draw_for_dealer("abcde", Random(s))) > 1)
    top = max(card.height for card in draws[0].values())
    assert list(draws[1]) == [player for player, card in draws[0].items() if card.height == top]


@pytest.mark.repeat
def test_the_command_writes_tables_of_the_stored_form(tmp_path):
    call_command("practice_tables", games=4, into=tmp_path, stdout=StringIO())
    for stored in TABLES.iterdir():
        header, *rows = (tmp_path / stored.name).read_text().splitlines()
        assert header == stored.read_text().splitlines()[0]
        assert {row.count(",") for row in rows} == {header.count(",")}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", "0"], "at least 1"),
        (["--games", "5"], "use --into"),
        (["--into", "no/such/folder"], "not a folder"),
    ],
)
def test_the_command_refuses_what_would_spoil_the_tables(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("practice_tables", *arguments)
