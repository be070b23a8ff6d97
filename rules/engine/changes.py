"""What a referee changes between rounds: people, seats, the dealer and chips."""

from collections.abc import Mapping
from dataclasses import replace

from rules.engine.events import (
    Change,
    End,
    Join,
    Leave,
    MoveChips,
    Rename,
    Reseat,
    Result,
    SetDealer,
)
from rules.engine.game import MAX_PLAYERS, Game
from rules.engine.names import check_name, check_note
from rules.engine.refusal import Refusal

MAX_CHIPS_BROUGHT = 99
MAX_PEOPLE_A_GAME = 40


def apply_change(game: Game, change: Change) -> Game:
    match change:
        case Join():
            return _join(game, change)
        case Leave(player):
            game.check_not_over()
            game.check_playing(player)
            return _leave(game, player)
        case Rename(player, name):
            game.check_known(player)
            if check_name(name) in [game.name(other) for other in game.chips if other != player]:
                raise Refusal("name_taken", name=name)
            return replace(game, renamed={**game.renamed, player: name})
        case Reseat(seats):
            if sorted(seats) != sorted(game.seats):
                raise Refusal("seats_differ")
            return replace(game, seats=seats)
        case SetDealer(player):
            game.check_not_over()
            game.check_playing(player)
            return replace(game, dealer=player)
        case MoveChips(player, chips, note):
            check_note(note)
            if not chips:
                raise Refusal("nothing_changes")
            return move_chips(game, {player: chips})
        case End():
            game.check_not_over()
            return replace(game, timed_out=True)
        case Result(order):
            return _rank(game, order)


def apply_anyway(game: Game, change: Change) -> tuple[Change, Game]:
    """A change that a correction has made impossible: what is left of it, and the game after it.

    A latecomer sits down and a result ends the game all the same. Anything else does nothing.
    """
    if isinstance(change, Join):
        return change, _bring_chips(_make_room(game, change), change.player, change.chips or 1)
    if isinstance(change, Result):
        named = [player for group in change.order for player in group]
        unnamed = tuple(player for player in game.to_rank if player not in named)
        order = (unnamed, *change.order) if unnamed else change.order
        return Result(order), _place(game, order)
    return change, game


def latecomer_chips(game: Game) -> int:
    """As many as the poorest player has, so that coming late is no advantage."""
    return min(game.chips[player] for player in game.playing)


def move_chips(game: Game, moves: Mapping[str, int]) -> Game:
    """Chips between players and the centre. One who is out comes back in with a chip."""
    if game.ranked and moves:
        raise Refusal("result_stands")
    for player, count in moves.items():
        game.check_known(player)
        if player in game.left:
            raise Refusal("player_left", player=player)
        if game.chips[player] + count < 0:
            raise Refusal("too_few_chips", player=player, count=game.chips[player])
        if count > 0 and player not in game.seats:
            game = _seat(game, player, len(game.seats))
    if sum(moves.values()) > game.pot:
        raise Refusal("centre_too_small", count=game.pot)
    if sum(game.chips.values()) + sum(moves.values()) == 0:
        raise Refusal("nobody_left", "O5")
    return game.moved(moves)


def _leave(game: Game, player: str) -> Game:
    return game.moved({player: -game.chips[player]}, left=game.left | {player})


def _rank(game: Game, order: tuple[tuple[str, ...], ...]) -> Game:
    named = [player for group in order for player in group]
    if len({*game.to_rank, *named}) < 2:
        raise Refusal("game_over", "O5")
    for player in named:
        game.check_known(player)
        # Once the game is over, a result may also move those who went out or left.
        # So may any result, for someone who left and whose seat a latecomer has taken.
        if not game.over and (player in game.seats or player not in game.left):
            game.check_playing(player)
    if len(set(named)) < len(named) or not {*named} >= {*game.to_rank} or not all(order):
        raise Refusal("result_incomplete", players=game.to_rank)
    if len(order[-1]) > MAX_PLAYERS:
        raise Refusal("table_full", "S1", most=MAX_PLAYERS)
    return _place(game, order)


def _place(game: Game, order: tuple[tuple[str, ...], ...]) -> Game:
    """Those named take these places, above everyone else. ``order`` has all who are still in."""
    *out, first = order
    named = [player for group in order for player in group]
    held = {p: game.ranked.get(p, game.chips[p]) for p in (*game.to_rank, *named)}
    # Places go by chips, so those who share the first must end level.
    level = max(min(held[player] for player in first), 1)
    chips = {player: level if player in first else 0 for player in game.chips}
    below = [tuple(player for player in group if player not in held) for group in game.gone]
    # A winner whose seat was taken needs one again, if need be a loser's.
    seats = list(dict.fromkeys([*game.seats, *first]))
    while len(seats) > MAX_PLAYERS:
        seats.remove(next(player for player in seats if player not in first))
    return replace(
        game,
        seats=tuple(seats),
        chips=chips,
        pot=game.pot + sum(game.chips.values()) - sum(chips.values()),
        dealer=first[0],
        gone=(*filter(None, below), *out),
        left=game.left - {*first},
        timed_out=len(first) > 1,
        ranked=held,
    )


def _join(game: Game, join: Join) -> Game:
    game.check_not_over()
    player = check_name(join.player)
    is_new = player not in game.chips and player not in game.renamed
    if player in game.playing or (is_new and player in game.renamed.values()):
        raise Refusal("name_taken", name=player)
    if len({*game.chips, player}) > MAX_PEOPLE_A_GAME:
        raise Refusal("too_many_people", limit=MAX_PEOPLE_A_GAME)
    chips = latecomer_chips(game) if join.chips is None else join.chips
    if not 1 <= chips <= MAX_CHIPS_BROUGHT:
        raise Refusal("chips_brought", limit=MAX_CHIPS_BROUGHT)
    if join.after is not None and join.replaces is not None:
        raise Refusal("two_seats")
    if player not in game.seats:
        game = _find_seat(game, join)
    return _bring_chips(game, player, chips)


def _bring_chips(game: Game, player: str, chips: int) -> Game:
    """The chips are new ones, so the centre stays as it is."""
    game = replace(game, chips={**game.chips, player: game.chips.get(player, 0)})
    return replace(game.moved({player: chips}, left=game.left - {player}), pot=game.pot)


def _find_seat(game: Game, join: Join) -> Game:
    place = len(game.seats)
    for neighbour in (join.after, join.replaces):
        if neighbour is not None:
            if neighbour not in game.seats:
                raise Refusal("unknown_player", player=neighbour)
            place = game.seats.index(neighbour) + 1
    if join.replaces is not None:
        if game.chips[join.replaces]:
            raise Refusal("seat_taken", player=join.replaces)
        place -= 1
        game = replace(game, seats=game.seats[:place] + game.seats[place + 1 :])
    return _seat(game, join.player, place)


def _make_room(game: Game, join: Join) -> Game:
    """Seats a latecomer beside whoever still has their seat. At a full table, that one leaves."""
    if join.player in game.seats:
        return game
    seats = list(game.seats)
    neighbour = join.after or join.replaces
    seats.insert(seats.index(neighbour) + 1 if neighbour in seats else len(seats), join.player)
    giver = min(game.seats, key=lambda player: (game.chips[player] > 0, player != join.replaces))
    if len(seats) > MAX_PLAYERS or (giver == join.replaces and not game.chips[giver]):
        seats.remove(giver)
        game = _leave(game, giver) if game.chips[giver] else game
    return replace(game, seats=tuple(seats))


def _seat(game: Game, player: str, place: int) -> Game:
    if len(game.seats) >= MAX_PLAYERS:
        raise Refusal("table_full", "S1", most=MAX_PLAYERS)
    return replace(game, seats=(*game.seats[:place], player, *game.seats[place:]))
