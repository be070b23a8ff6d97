"""What is stored. A ``slug`` gives the right to watch, and a ``key`` the right to change."""

import secrets
from dataclasses import replace
from datetime import date, datetime
from typing import Any, ClassVar

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.engine.identity import evening_of
from rules.engine.log import Log


def new_token() -> str:
    """Random, not counted: a restored backup would reach the same count with other contents."""
    return secrets.token_hex(8)


def new_game_id() -> str:
    return secrets.token_hex(16)


def dated(played: datetime | str) -> dict[str, Any]:
    """Return a table's ``played`` and ``evening``, for a moment or for a record's ``played``."""
    if isinstance(played, datetime):
        played = timezone.localtime(played).isoformat(timespec="seconds")
    return {"played": played, "evening": evening_of(played)}


def tonight() -> date:
    return evening_of(timezone.localtime().isoformat())


class Shared(models.Model):
    """Something that several phones follow. ``revision`` rises with every change to it."""

    slug = models.CharField(max_length=32, unique=True)
    key = models.CharField(max_length=32, db_index=True)
    revision = models.PositiveIntegerField(default=0)
    updated = models.DateTimeField(auto_now=True, db_index=True)

    # The namespace of its routes.
    routes: ClassVar[str]

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return self.url("page")

    def url(self, route: str, *args: object) -> str:
        return reverse(f"{self.routes}:{route}", args=[self.slug, *args])

    @property
    def latest(self) -> "Shared":
        """Where a link to this leads now."""
        return self

    @property
    def lasting_url(self) -> str:
        """The address to give to watchers."""
        return self.get_absolute_url()


class Meetup(Shared):
    """An evening. ``rules`` has the record's ``rules`` and ``pack``.

    Meetups with one ``season`` share their key. ``revision`` counts changes to the people and
    the seating. For watchers, ``board_version`` changes with anything, and ``results_version``
    with the results.
    """

    class Ranking(models.TextChoices):
        POINTS = "points"
        # Version 1.0.0 ranked by wins, then by average place. Its meetups still do.
        WINS = "wins"

    name = models.CharField(max_length=100, blank=True)
    date = models.DateField(default=timezone.localdate)
    rules = models.JSONField()
    ranking = models.CharField(max_length=8, choices=Ranking, default=Ranking.POINTS)
    season = models.CharField(max_length=32, default=new_token, db_index=True)
    table_count = models.PositiveIntegerField(default=1)
    ended = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True)
    finish_at = models.DateTimeField(null=True)
    board_version = models.CharField(max_length=32, default=new_token)
    results_version = models.CharField(max_length=32, default=new_token)

    routes = "meetup"

    def __str__(self) -> str:
        return f"meetup {self.pk}"

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        # A cascade would lock the tables first, and a referee locks the meetup first.
        with transaction.atomic():
            list(Meetup.objects.filter(pk=self.pk).select_for_update().values_list("pk"))
            self.forget_acts()
            return super().delete(*args, **kwargs)

    def forget_acts(self) -> None:
        """What is kept for Undo has names from the whole season, so it goes when any name does."""
        MeetupWrite.objects.filter(meetup__season=self.season).update(news=None, undo=None)

    def later(self) -> models.QuerySet["Meetup"]:
        """The meetups that follow this one in its season, oldest first."""
        return Meetup.objects.filter(season=self.season, pk__gt=self.pk).order_by("pk")

    def game_at(self, number: int | None) -> "Table | None":
        """The newest game at a physical table."""
        return self.tables.filter(number=number, withdrawn=False).order_by("pk").last()

    @property
    def title(self) -> str:
        return self.name or _("Meetup")

    @property
    def caption(self) -> str:
        """The date and the first few people, which tell meetups of one title apart."""
        names = ", ".join(person.name for person in self.people.all()[:3])
        return f"{date_format(self.date, 'MONTH_DAY_FORMAT')} · {names}…"

    @property
    def headcount(self) -> int:
        return self.people.count()


class Attendance(models.TextChoices):
    HERE = "here", gettext_lazy("Waiting for a table")
    GONE_HOME = "home", gettext_lazy("Gone home")
    NEVER_CAME = "never", gettext_lazy("Never came")


class Person(models.Model):
    """Someone at one meetup. ``identity`` is the same all season.

    ``stays_at`` is the number of the table at which every reshuffle leaves them.
    """

    meetup = models.ForeignKey(Meetup, models.CASCADE, related_name="people", db_index=False)
    name = models.CharField(max_length=100)
    identity = models.CharField(max_length=32, default=new_token)
    attendance = models.CharField(max_length=8, choices=Attendance, default=Attendance.HERE)
    stays_at = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ("pk",)
        constraints = (
            models.UniqueConstraint(fields=["meetup", "name"], name="one_person_a_name"),
            models.UniqueConstraint(fields=["meetup", "identity"], name="one_person_an_identity"),
        )

    def __str__(self) -> str:
        return f"person {self.pk}"

    @property
    def away(self) -> bool:
        return self.attendance != Attendance.HERE

    @property
    def never_came(self) -> bool:
        return self.attendance == Attendance.NEVER_CAME


class Table(Shared):
    """One game. ``start`` is its record without the events, as the table was opened.

    At a meetup, the games with one ``number`` are a physical table: they share a key, and each
    leads to the next by ``rematch``. ``running`` saves replaying them all to find the live ones.
    ``counts`` is the organiser's word on the standings, if any. ``labels`` has the name to show
    for each player whom the meetup has renamed. A game is ``withdrawn`` when the organiser has
    undone its opening, and is kept only in case it was played. It is ``undecided`` until the
    organiser has said whether it counts.

    ``game_id`` and ``played`` are the record's ``id`` and ``played``. ``evening`` follows from
    ``played``, or from the day on which the table was opened. ``received`` marks a copy of
    someone else's game, until it is played at this table. Its host's renames are ``labels`` too.
    """

    start = models.TextField()
    labels = models.JSONField(default=dict)
    finish_at = models.DateTimeField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    meetup = models.ForeignKey(Meetup, models.CASCADE, null=True, related_name="tables")
    number = models.PositiveIntegerField(null=True)
    running = models.BooleanField(null=True)
    counts = models.BooleanField(null=True)
    withdrawn = models.BooleanField(default=False, db_default=False)
    undecided = models.BooleanField(default=False, db_default=False)
    game_id = models.CharField(max_length=64, default=new_game_id, db_index=True)
    played = models.CharField(max_length=40, default="")
    evening = models.DateField(default=tonight, null=True)
    received = models.BooleanField(default=False)

    routes = "table"

    def __str__(self) -> str:
        return f"table {self.pk}"

    def identify(self, log: Log) -> Log:
        """Return the log with this game's id and date, as it is exported."""
        return replace(log, id=self.game_id, played=self.played)

    @property
    def title(self) -> str:
        return _("Table %(number)d") % {"number": self.number} if self.number else _("The table")

    @property
    def latest(self) -> "Table":
        if not self.meetup_id:
            return self
        games = Table.objects.filter(meetup=self.meetup_id, number=self.number, key=self.key)
        return games.filter(withdrawn=False).order_by("pk").last() or self

    @property
    def finish_time(self) -> datetime | None:
        """The meetup's finish time if there is one, and otherwise the table's own."""
        return (self.meetup and self.meetup.finish_at) or self.finish_at

    @property
    def lasting_url(self) -> str:
        return self.meetup.url("table", self.number) if self.meetup else self.get_absolute_url()

    @property
    def next_url(self) -> str:
        """Where play went on after this game, if it did."""
        if self.withdrawn:
            return self.lasting_url
        return self.rematch.lasting_url if self.rematch else ""


class Seat(models.Model):
    """Who a player in a meetup's game is. ``person`` is None for someone who was removed.

    ``empty`` says that the person did not really sit here. ``leave_id`` is the write id of the
    entry that took the player out of the game because the person was not there.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    player = models.CharField(max_length=100)
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    empty = models.BooleanField(default=False)
    leave_id = models.CharField(max_length=32, default="", db_default="")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
        )

    def __str__(self) -> str:
        return f"seat {self.pk} of table {self.table_id}"


class Receipt(models.Model):
    """A change that has been made, kept so that it is not made twice."""

    revision = models.PositiveIntegerField()
    write_id = models.CharField(max_length=32)

    class Meta:
        abstract = True


class TableEntry(Receipt):
    """One row of a table's journal, with its event as JSON. ``tables/journal.py`` explains the
    other fields."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="writes", db_index=False)
    event = models.TextField()
    at = models.DateTimeField()
    seen = models.PositiveIntegerField(null=True)
    target = models.PositiveIntegerField(null=True)
    author = models.CharField(max_length=32, default="", db_default="")
    provisional = models.BooleanField(default=False, db_default=False)
    withdrawn = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["table", "revision"], name="one_entry_a_revision"),
            models.UniqueConstraint(fields=["table", "write_id"], name="one_entry_a_write"),
        )

    def __str__(self) -> str:
        return f"revision {self.revision} of table {self.table_id}"


class MeetupWrite(Receipt):
    """``news`` says what an organiser's act changed, and ``undo`` has what would take it back."""

    meetup = models.ForeignKey(Meetup, models.CASCADE, related_name="writes", db_index=False)
    news = models.JSONField(null=True)
    undo = models.JSONField(null=True, encoder=DjangoJSONEncoder)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["meetup", "revision"], name="one_change_a_revision"),
            models.UniqueConstraint(fields=["meetup", "write_id"], name="one_change_a_write"),
        )

    def __str__(self) -> str:
        return f"revision {self.revision} of meetup {self.meetup_id}"


class Deletion(models.Model):
    """A table or meetup was deleted, or a name in it was. It has no name and no address."""

    slug_hash = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return f"deletion {self.pk}"


class Opening(models.Model):
    """Counts towards the limit on new tables. It keeps a keyed digest, never the address."""

    source = models.CharField(max_length=32, db_index=True)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"opening at {self.at}"
