"""A meetup as it stands: its people, who is playing where, and the games so far."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils.translation import gettext as _

from referee.common.forgetting import names_deleted
from referee.common.limits import MAX_GAMES_A_MEETUP
from referee.common.writes import Declined
from referee.models import Attendance, Meetup, Person, Seat, Table
from referee.tables.replays import each_log
from rules.engine.events import Correct
from rules.engine.game import Game
from rules.engine.log import Log, replay


@dataclass(frozen=True)
class MeetupGame:
    """One game, and who its players are.

    ``people`` has the person id of each player who really sat here, or None if they were removed.
    ``took_part`` are the players who were there for a round or for the result.
    ``decided`` says that the game had a result or a knock-out when it ended.
    ``went_home`` are the players who were taken out while nothing was recorded. The table may be
    playing with chips alone, so its result can still place them.
    """

    table: Table
    game: Game
    people: dict[str, int | None]
    took_part: frozenset[str]
    decided: bool
    went_home: tuple[str, ...]

    @property
    def played(self) -> bool:
        return bool(self.game.rounds or self.game.ranked)

    @property
    def company(self) -> list[int]:
        """The people who have sat together here. A table that records nothing plays too."""
        players = self.took_part if self.played else self.people
        return sorted({person for player in players if (person := self.people[player])})

    @property
    def knocked_out(self) -> int:
        return _knocked_out(self.game)


@dataclass(frozen=True)
class Evening:
    """Each part is read when it is first asked for. After a change, make a new one."""

    meetup: Meetup

    @cached_property
    def people(self) -> list[Person]:
        return list(self.meetup.people.all())

    @cached_property
    def games(self) -> list[MeetupGame]:
        return read_games(self.meetup.tables.order_by("pk"))

    @cached_property
    def ordinals(self) -> dict[int, int]:
        """By each game's id: which game it is at its table, counted from 1."""
        seen: Counter[int | None] = Counter()
        ordinals = {}
        for meetup_game in self.games:
            seen[meetup_game.table.number] += 1
            ordinals[meetup_game.table.pk] = seen[meetup_game.table.number]
        return ordinals

    @cached_property
    def begun(self) -> bool:
        """Whether any table has recorded something or finished a game."""
        finished = self.meetup.tables.filter(running=False, withdrawn=False)
        return any(meetup_game.played for meetup_game in self.running) or finished.exists()

    @cached_property
    def running(self) -> list[MeetupGame]:
        return read_games(self.meetup.tables.filter(running=True).order_by("number", "pk"))

    @cached_property
    def undecided(self) -> list[MeetupGame]:
        """The games that were played although the organiser had undone their opening."""
        return read_games(self.meetup.tables.filter(undecided=True).order_by("number", "pk"))

    @cached_property
    def busy(self) -> dict[int, tuple[MeetupGame, str]]:
        """By person id: the game that they are playing, and their name in it."""
        return {
            person: (meetup_game, player)
            for meetup_game in self.running
            for player in meetup_game.game.playing
            if (person := meetup_game.people.get(player))
        }

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.away]

    @property
    def free(self) -> list[Person]:
        return [person for person in self.present if person.pk not in self.busy]

    @property
    def numbers_in_use(self) -> set[int]:
        return {meetup_game.table.number or 0 for meetup_game in self.running}

    def game_of(self, person: Person) -> MeetupGame | None:
        return self.busy[person.pk][0] if person.pk in self.busy else None

    def table_of(self, person: Person) -> Table | None:
        return self.busy[person.pk][0].table if person.pk in self.busy else None

    def check_open(self) -> None:
        if self.meetup.ended:
            raise Declined(_("This meetup has ended. The organiser can reopen it."))

    def check_room(self, new_games: int) -> None:
        if self.meetup.tables.count() + new_games > MAX_GAMES_A_MEETUP:
            text = _("A meetup can have at most %(limit)d games. Start a new meetup.")
            raise Declined(text % {"limit": MAX_GAMES_A_MEETUP})


def evenings_of(meetups: list[Meetup]) -> list[Evening]:
    """Read several meetups' people and games, in as few queries as one meetup takes."""
    evenings = {meetup.pk: Evening(meetup) for meetup in meetups}
    for evening in evenings.values():
        vars(evening).update(people=[], games=[])
    for person in Person.objects.filter(meetup__in=evenings):
        evenings[person.meetup_id].people.append(person)
    for meetup_game in read_games(Table.objects.filter(meetup__in=evenings).order_by("pk")):
        evenings[meetup_game.table.meetup_id or 0].games.append(meetup_game)
    return list(evenings.values())


def read_games(which: QuerySet[Table]) -> list[MeetupGame]:
    """Read these games. One whose opening was undone is left out, unless it was played."""
    tables = list(which)
    seats = Seat.objects.filter(table__in=[table.pk for table in tables], empty=False)
    seats = seats.exclude(person__attendance=Attendance.NEVER_CAME).order_by("pk")
    people: dict[int, dict[str, int | None]] = defaultdict(dict)
    left = defaultdict(list)
    for table_id, player, person, leave_id in seats.values_list(
        "table", "player", "person", "leave_id"
    ):
        people[table_id][player] = person
        if person and leave_id:
            left[table_id].append(player)
    found = []
    for table, (game, took_part, decided) in zip(tables, _summaries(tables), strict=True):
        seated = {p: one for p, one in people[table.pk].items() if p in game.chips}
        went_home = tuple(p for p in left[table.pk] if not took_part and p not in game.playing)
        found.append(MeetupGame(table, game, seated, took_part & set(seated), decided, went_home))
    return [one for one in found if one.played or not one.table.withdrawn]


class _Summary(NamedTuple):
    game: Game
    took_part: frozenset[str]
    decided: bool


def _summaries(tables: list[Table]) -> list[_Summary]:
    """Return each game's summary. Those that are not cached are read in one query."""
    slots = {table: _slot(table.slug, table.revision, table.updated) for table in tables}
    missing = [table for table in tables if not slots[table]]
    for table, log in zip(missing, each_log(missing), strict=True):
        slots[table].append(_summarise(log))
    return [slots[table][0] for table in tables]


@lru_cache(maxsize=8192)
def _slot(slug: str, revision: int, updated: datetime) -> list[_Summary]:
    """Where the summary of one version of a game is cached. It is empty at first."""
    return []


def _summarise(log: Log) -> _Summary:
    game = log.game
    dealt_in = {player for step in log.steps if step.outcome for player in step.before.playing}
    decided = bool(game.ranked or _knocked_out(_as_it_ended(log)))
    return _Summary(game, frozenset(dealt_in.union(game.ranked)), decided)


def _as_it_ended(log: Log) -> Game:
    """Return the game without corrections made after its end: they do not decide if it counts."""
    earlier = replay(log.start, ())
    for edit in log.done:
        if isinstance(log.entry(edit.number), Correct):
            earlier = earlier.plus(*log.entries[len(earlier.entries) : edit.number - 1])
            if earlier.game.over:
                return earlier.game
    return log.game


def _knocked_out(game: Game) -> int:
    return sum(not chips and player not in game.left for player, chips in game.chips.items())


@receiver(names_deleted)
def _forget(**kwargs: object) -> None:
    _slot.cache_clear()
