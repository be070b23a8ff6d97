"""Who did best, over an evening or a season."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from referee.meetups.evening import Evening, MeetupGame
from referee.models import Meetup, Person


class Finish(NamedTuple):
    """One person's end to one game, with how many opponents were placed below and above."""

    place: int
    below: int
    above: int
    won: bool


@dataclass
class Standing:
    person: Person
    finishes: list[Finish]
    rank: int = 0
    evenings: int = 1

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def games(self) -> int:
        return len(self.finishes)

    @property
    def wins(self) -> int:
        return sum(finish.won for finish in self.finishes)

    @property
    def below(self) -> int:
        return sum(finish.below for finish in self.finishes)

    @property
    def above(self) -> int:
        return sum(finish.above for finish in self.finishes)

    @property
    def points(self) -> int:
        return self.below - self.above

    @property
    def signed_points(self) -> str:
        return f"{self.points:+d}".replace("-", "−") if self.points else "0"

    @property
    def average(self) -> float:
        return sum(finish.place for finish in self.finishes) / self.games


def by_points(meetup: Meetup) -> bool:
    return meetup.ranking == Meetup.Ranking.POINTS


def counts(meetup: Meetup, meetup_game: MeetupGame) -> bool:
    """Say whether the game counts once it is over."""
    if meetup_game.table.counts is None:
        # A game that is cut short before anyone is out says little about its players.
        return meetup_game.played and (meetup_game.decided or not by_points(meetup))
    return meetup_game.table.counts and meetup_game.played


def standings(evening: Evening) -> list[Standing]:
    if by_points(evening.meetup):
        return _ranked(_tally(evening, points=True), _points_then_wins)
    return _ranked(_tally(evening, points=False), _wins_then_average)


def season_standings(evenings: Iterable[Evening]) -> list[Standing]:
    """By points, oldest evening first. Each person has the name that they had last."""
    totals: dict[str, Standing] = {}
    for evening in evenings:
        for one in _tally(evening, points=True):
            total = totals.setdefault(one.person.identity, Standing(one.person, [], evenings=0))
            total.person = one.person
            total.finishes += one.finishes
            total.evenings += 1
    return _ranked(list(totals.values()), _points_then_wins)


def _tally(evening: Evening, points: bool) -> list[Standing]:
    people = {person.pk: person for person in evening.people}
    found: dict[int, Standing] = {}
    for meetup_game in evening.games:
        if meetup_game.game.over and counts(evening.meetup, meetup_game):
            for person, finish in _finishes(meetup_game, points):
                if person in people:
                    found.setdefault(person, Standing(people[person], [])).finishes.append(finish)
    return list(found.values())


def _finishes(meetup_game: MeetupGame, points: bool) -> Iterator[tuple[int, Finish]]:
    """Yield each person's finish. With ``points``, idle seats and shared wins do not count."""
    # Two players of one game may be one person, who then has the better place.
    places: dict[int | str, int] = {}
    for player, place in meetup_game.game.places.items():
        if player in (meetup_game.took_part if points else meetup_game.people):
            places.setdefault(meetup_game.people[player] or player, place)
    for person, place in places.items():
        if isinstance(person, int):
            below = sum(other > place for other in places.values())
            above = sum(other < place for other in places.values())
            if points:
                yield person, Finish(above + 1, below, above, 0 < below == len(places) - 1)
            else:
                yield person, Finish(place, below, above, place == 1)


def _points_then_wins(one: Standing) -> tuple[int, Fraction | int]:
    return -one.points, -one.wins


def _wins_then_average(one: Standing) -> tuple[int, Fraction | int]:
    return -one.wins, Fraction(sum(finish.place for finish in one.finishes), one.games)


def _ranked(
    rows: list[Standing], merit: Callable[[Standing], tuple[int, Fraction | int]]
) -> list[Standing]:
    """Equals share the better rank."""
    rows.sort(key=merit)
    ranks: dict[object, int] = {}
    for position, row in enumerate(rows, 1):
        row.rank = ranks.setdefault(merit(row), position)
    return rows
