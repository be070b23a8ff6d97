"""From what was entered for a round to who pays, who collects and who deals (O1 to O7)."""

from dataclasses import dataclass, replace

from rules.engine.events import Round
from rules.engine.game import Game
from rules.engine.hands import Role
from rules.engine.refusal import Refusal
from rules.engine.showdown import Declaration, find_declaration, find_losers, paying_rule

MAX_ROUNDS = 1000


@dataclass(frozen=True, slots=True)
class Outcome:
    """``losers`` paid a chip each, in seat order. ``spared`` lost too, but O6 saved their chip."""

    game: Game
    declaration: Declaration | None
    losers: tuple[str, ...]
    spared: tuple[str, ...]
    prize: int
    out: tuple[str, ...]

    @property
    def rule(self) -> str:
        return paying_rule(self.declaration)


def settle(game: Game, entered: Round) -> Outcome:
    game.check_not_over()
    if game.rounds >= MAX_ROUNDS:
        raise Refusal("too_many_rounds", limit=MAX_ROUNDS)
    playing = game.playing
    return _pay(game, playing, *_read(game, playing, entered))


def settle_anyway(game: Game, entered: Round) -> Outcome:
    """A round that does not fit the table, judged among the players that it names.

    Its losers pay if they are still in. After the end of the game, nobody pays.
    """
    named = named_players(entered)
    # A Mambassa need name nobody else.
    alone = len(named) == 1 and not entered.losers
    declaration, found = _read(game, tuple(p for p in game.chips if alone or p in named), entered)
    if game.over:
        return Outcome(replace(game, rounds=game.rounds + 1), None, (), (), 0, ())
    if declaration and declaration.role is Role.MAMBASSA:
        found = tuple(player for player in game.chips if player != declaration.player)
    elif declaration and (declaration.player in game.left or declaration.player not in game.seats):
        declaration = None
    return _pay(game, game.playing, declaration, tuple(p for p in game.playing if p in found))


def named_players(entered: Round) -> list[str]:
    declarers = [player for player in (entered.mambassa, entered.quarantuna) if player is not None]
    return list(dict.fromkeys([*entered.hands, *entered.safe, *(entered.losers or ()), *declarers]))


def _pay(
    game: Game, playing: tuple[str, ...], declaration: Declaration | None, losers: tuple[str, ...]
) -> Outcome:
    spared: tuple[str, ...] = ()
    if losers == playing and all(game.chips[player] == 1 for player in playing):
        spared = playing if game.rules.all_out == "replay" else (game.dealer,)
        losers = tuple(player for player in losers if player not in spared)
    moves: dict[str, int] = dict.fromkeys(losers, -1)
    prize = 0
    if declaration and declaration.role is Role.QUARANTUNA:
        centre = game.pot + len(losers)
        prize = centre if game.rules.quarantuna_prize == "pot" else min(centre, 1)
        moves[declaration.player] = prize
    out = tuple([player for player in losers if game.chips[player] == 1])
    dealer = game.dealer if spared else _next_dealer(game, losers, out)
    after = game.moved(moves, dealer=dealer, rounds=game.rounds + 1)
    return Outcome(after, declaration, losers, spared, prize, out)


def _next_dealer(game: Game, losers: tuple[str, ...], out: tuple[str, ...]) -> str:
    still_in = [p for p in game.after(game.dealer) if game.chips[p] and p not in out]
    if game.rules.next_dealer == "loser":
        return next((player for player in still_in if player in losers), still_in[0])
    return still_in[0]


def _read(
    game: Game, playing: tuple[str, ...], entered: Round
) -> tuple[Declaration | None, tuple[str, ...]]:
    """The declaration and the losers, provided that all parts of the entry agree."""
    declared = _declared(entered)
    named = entered.losers or ()
    for player in (*entered.hands, *entered.safe, *named, *([declared.player] if declared else [])):
        if player not in playing:
            game.check_playing(player)
    for players in (named, (*entered.safe, *entered.hands), (*entered.safe, *named)):
        if len(set(players)) != len(players):
            raise Refusal("named_twice", player=next(p for p in players if players.count(p) > 1))
    declaration = find_declaration(entered.hands, declared)
    if declaration and declaration.player in named:
        raise Refusal("declarer_loses", paying_rule(declaration), player=declaration.player)
    others = [player for player in playing if not declaration or player != declaration.player]

    if paying_rule(declaration) == "O2":
        found = tuple(others)
    elif entered.hands:
        if missing := [p for p in others if p not in entered.hands and p not in entered.safe]:
            raise Refusal("missing_hand", players=tuple(missing))
        found = find_losers(entered.hands, game.rules, declaration)
    else:
        found = named
    losers = tuple([player for player in playing if player in found])
    if not losers:
        raise Refusal("no_loser", paying_rule(declaration))
    if entered.losers is not None and set(named) != set(losers):
        raise Refusal("losers_disagree", paying_rule(declaration), players=losers)
    return declaration, losers


def _declared(entered: Round) -> Declaration | None:
    if entered.mambassa is not None and entered.quarantuna is not None:
        raise Refusal("two_declarations", "P6")
    if entered.mambassa is not None:
        return Declaration(entered.mambassa, Role.MAMBASSA)
    if entered.quarantuna is not None:
        return Declaration(entered.quarantuna, Role.QUARANTUNA)
    return None
