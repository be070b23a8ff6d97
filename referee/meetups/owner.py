"""Hooks that let a meetup veto its tables' writes, so that nobody is in two running games."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from referee.common.writes import Declined, Write
from referee.meetups import attendance, games, notices, people, store
from referee.meetups.evening import Evening
from referee.models import Meetup, Person, Table
from referee.tables.journal import Row
from referee.tables.labels import set_label
from referee.tables.owners import Owner
from referee.tables.replays import load_log
from rules.engine.events import Correct, Rename
from rules.engine.game import MIN_PLAYERS, Game
from rules.engine.log import Log


class MeetupOwner(Owner):
    def __init__(self, table: Table, meetup_id: int) -> None:
        super().__init__(table)
        self.meetup_id = meetup_id

    @cached_property
    def meetup(self) -> Meetup:
        return Meetup.objects.get(pk=self.meetup_id)

    def hold(self) -> None:
        store.lock_meetup(self.meetup_id)

    def admit(
        self, rows: Sequence[Row], before: Log, after: Log, keys: Collection[str] | None
    ) -> None:
        was, now = before.game, after.game
        if keys is not None and self.meetup.key not in keys:
            self._check_in_time(rows)
        # The organiser's Undo adds no rows and has no keys. It checks the meetup afterwards.
        vetting = bool(rows) or keys is not None
        if vetting and was.over and not now.over:
            self._check_may_go_on(any(isinstance(row.event, Correct) for row in rows))
        coming = [player for player in _playing(now) if player not in _playing(was)]
        if vetting and coming:
            self._check_free(coming, now)
        if was.over != now.over:
            self.table.running = not now.over
            self.table.save(update_fields=["running"])
        if _played(now) and not _played(was):
            self._note_date()
        store.announce(self.meetup_id, results=was.over or now.over)

    def keeps_name(self, player: str) -> bool:
        return True

    def rename(self, row: Row) -> None:
        """The name belongs to the person, so it changes all evening."""
        assert isinstance(row.event, Rename)
        if row.event.player not in (seated := self._seated()):
            raise Declined(_("The organiser has removed this person."), row.write_id)
        try:
            people.rename(seated[row.event.player], row.event.name, whole_season=False)
        except Declined as declined:
            raise Declined(str(declined), row.write_id) from None
        store.save(self.meetup, Write(row.write_id, self.meetup.revision))
        self.table.refresh_from_db()

    def free_names(self) -> list[str]:
        return [person.name for person in Evening(self.meetup).free]

    def namesake(self, name: str) -> str | None:
        found = people.namesake(self.meetup, name)
        return found.name if found and found.name != name else None

    def seat(self, player: str, name: str) -> None:
        seat = self.table.seats.filter(player=player).first()
        if seat is None:
            person = self._arrival(name)
            self.table.seats.create(player=player, person=person)
            if person.name != player:
                set_label(self.table, player, person.name)
        elif seat.person:
            attendance.mark_arrived(seat.person)
            self.table.seats.filter(pk=seat.pk).update(empty=False)

    def extra_state(self, request: HttpRequest) -> dict[str, Any]:
        return notices.table_state(request, self.table)

    def may_rematch(self) -> bool:
        closed = self.meetup.ended or self.table.withdrawn
        return not closed and len(self._still_free()) >= MIN_PLAYERS

    def next_game(self, request: HttpRequest, write: Write) -> Table:
        table, evening = self.table, Evening(self.meetup)
        evening.check_open()
        evening.check_room(1)
        free = self._still_free()
        if len(free) < MIN_PLAYERS or table.number in evening.numbers_in_use:
            raise Declined(
                _("Too few of these players are free. Ask the organiser for your next table.")
            )
        # The deal is offered to the winner; the table can still draw for it (S2).
        dealer = next(free[player] for player in load_log(table).game.places if player in free)
        seated = list(free.values())
        following = games.open_game(request, write, self.meetup, table.number or 1, seated, dealer)
        store.announce(self.meetup_id)
        return following

    def _seated(self) -> dict[str, Person]:
        seats = self.table.seats.select_related("person")
        return {seat.player: seat.person for seat in seats if seat.person}

    def _still_free(self) -> dict[str, Person]:
        """This game's players who could play again, each once, in seat order."""
        game, seated, free = load_log(self.table).game, self._seated(), Evening(self.meetup).free
        stayed = {seated[p]: p for p in game.seats if p not in game.left and seated.get(p) in free}
        return {player: person for person, player in stayed.items()}

    def _arrival(self, name: str) -> Person:
        found = people.namesake(self.meetup, name)
        # Someone who is sitting here already cannot be the one who has just come.
        same = found and found.name == name and Evening(self.meetup).table_of(found) != self.table
        return people.arrive(self.meetup, name, found if same else None)

    def _check_in_time(self, rows: Sequence[Row]) -> None:
        """Once the meetup has ended, a table's card brings only what was entered before that."""
        ended_at = self.meetup.ended_at
        if not self.meetup.ended:
            return
        late = [row for row in rows if ended_at is None or row.at > ended_at]
        if late or not rows:
            text = _("This meetup has ended. The organiser can reopen it.")
            raise Declined(text, late[0].write_id if late else "", and_later=True)

    def _note_date(self) -> None:
        """A meetup may be set up days ahead. Its date is that of its first play."""
        if self.meetup.date == timezone.localdate() or self.meetup.ended:
            return
        if not any(meetup_game.played for meetup_game in Evening(self.meetup).games):
            Meetup.objects.filter(pk=self.meetup_id).update(date=timezone.localdate())

    def _check_may_go_on(self, correcting: bool) -> None:
        Evening(self.meetup).check_open()
        if not self.table.rematch_id and self.meetup.game_at(self.table.number) == self.table:
            return
        if correcting:
            raise Declined(
                _(
                    "This would leave the game unfinished, and its table has begun its next game."
                    " The organiser can correct its result under Finished games."
                )
            )
        raise Declined(
            _(
                "This table has begun its next game, so this one cannot go on."
                " To mend a round, correct it in the history."
            )
        )

    def _check_free(self, coming: list[str], game: Game) -> None:
        seated, evening = self._seated(), Evening(self.meetup)
        here = Counter(seated.get(player) for player in game.playing)
        for player in coming:
            if player not in seated:
                raise Declined(_("The organiser has removed this person."))
            person = seated[player]
            table = evening.table_of(person) or self.table
            if table != self.table or here[person] > 1:
                text = _(
                    "%(name)s is playing at table %(number)d. Record leaving there first,"
                    " or give another name if this is someone else."
                )
                raise Declined(text % {"name": person.name, "number": table.number})
            if person.away:
                text = _("%(name)s has gone home. If they are back, add them as a latecomer.")
                raise Declined(text % {"name": person.name})
        self.table.seats.filter(player__in=coming).update(empty=False, leave_id="")


def _played(game: Game) -> bool:
    return bool(game.rounds or game.ranked)


def _playing(game: Game) -> tuple[str, ...]:
    return () if game.over else game.playing


def meetup_owner(table: Table) -> Owner | None:
    return MeetupOwner(table, table.meetup_id) if table.meetup_id else None
