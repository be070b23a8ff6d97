"""Stores attendance as facts, and a meetup's finish time only on the meetup."""

from collections import defaultdict
from typing import Any

from django.db import migrations, models
from django.db.migrations.exceptions import IrreversibleError
from django.db.models import Q

_Rows = dict[int, dict[str, Any]]
_OLD_FIELDS = ("away", "absent", "struck", "finish_at")


def convert(apps: Any, editor: Any) -> None:
    person, seat = apps.get_model("referee", "Person"), apps.get_model("referee", "Seat")
    for meetup in apps.get_model("referee", "Meetup").objects.all():
        writes = meetup.writes.exclude(news__isnull=True, undo__isnull=True).order_by("-revision")
        # What is kept for Undo may be about any meetup of the season.
        which = Q(meetup__season=meetup.season) if writes else Q(meetup=meetup)
        people = {row["id"]: row for row in person.objects.filter(which).values()}
        theirs = seat.objects.filter(person__in=person.objects.filter(which))
        seats = {row["id"]: row for row in theirs.values()}
        facts = _facts(people, seats)
        for pk in meetup.people.filter(away=True).values_list("pk", flat=True):
            person.objects.filter(pk=pk).update(**facts["Person"][pk])
        for write in writes:
            if write.undo:
                _convert_undo(write.undo, people, seats)
            if write.news:
                write.news["summaries"] = write.news.pop("deeds")
                del write.news["unseated"]
            write.save(update_fields=[name for name in ("news", "undo") if getattr(write, name)])
    regained = Q(struck=True, person__attendance="never")
    seat.objects.filter(absent=True).exclude(regained).update(empty=True)
    copies = Q(meetup__finish_at__isnull=False) | Q(meetup__isnull=False, rematch__isnull=False)
    apps.get_model("referee", "Table").objects.filter(copies).update(finish_at=None)
    # PostgreSQL alters no table while checks on its rows are pending.
    editor.connection.check_constraints()


def _facts(people: _Rows, seats: _Rows) -> dict[str, _Rows]:
    """The new fields for rows in the old form, by model and id. The same seats give results."""
    absences = defaultdict(list)
    for seat in seats.values():
        absences[seat["person_id"]].append(seat["absent"])
    attendance = {}
    for pk, person in people.items():
        never_came = absences[pk] and all(absences[pk])
        attendance[pk] = ("never" if never_came else "home") if person["away"] else "here"
    empty = {}
    for pk, seat in seats.items():
        # A struck seat was to give its result again if the person came back.
        regained = seat["struck"] and attendance.get(seat["person_id"]) == "never"
        empty[pk] = seat["absent"] and not regained
    return {
        "Person": {pk: {"attendance": value} for pk, value in attendance.items()},
        "Seat": {pk: {"empty": value} for pk, value in empty.items()},
    }


def _convert_undo(undo: dict[str, Any], people: _Rows, seats: _Rows) -> None:
    """Take the act back in ``people`` and ``seats``, and store what that does to the new fields."""
    after = _facts(people, seats)
    people.update({pk: dict(fields) for pk, fields in undo["deleted_people"]})
    for model, rows in (("Person", people), ("Seat", seats)):
        for pk, fields in undo["old"][model]:
            rows.get(pk, {}).update(fields)
    before = _facts(people, seats)
    for model in ("Person", "Seat", "Table"):
        old = {pk: _without_old_fields(fields) for pk, fields in undo["old"][model]}
        for pk, fields in before.get(model, {}).items():
            if fields != after[model].get(pk, fields):
                old[pk] = old.get(pk, {}) | fields
        undo["old"][model] = [[pk, fields] for pk, fields in old.items() if fields]
    undo["deleted_people"] = [
        [pk, _without_old_fields(fields) | before["Person"][pk]]
        for pk, fields in undo["deleted_people"]
    ]


def _without_old_fields(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name not in _OLD_FIELDS}


def refuse_to_lose_attendance(apps: Any, editor: Any) -> None:
    if apps.get_model("referee", "Meetup").objects.exists():
        raise IrreversibleError("Meetups cannot go back to version 1.2.0. Restore a backup.")


class Migration(migrations.Migration):
    dependencies = (("referee", "0004_undo"),)

    operations = (
        migrations.RenameField("meetup", "pulse", "board_version"),
        migrations.RenameField("meetup", "settled", "results_version"),
        migrations.AddField(
            "person",
            "attendance",
            models.CharField(
                max_length=8,
                choices=[
                    ("here", "Waiting for a table"),
                    ("home", "Gone home"),
                    ("never", "Never came"),
                ],
                default="here",
            ),
        ),
        migrations.AddField("seat", "empty", models.BooleanField(default=False)),
        migrations.AddField(
            "seat", "leave_id", models.CharField(max_length=32, default="", db_default="")
        ),
        migrations.AddField(
            "table", "undecided", models.BooleanField(default=False, db_default=False)
        ),
        migrations.RunPython(convert, refuse_to_lose_attendance),
        migrations.RemoveField("person", "away"),
        migrations.RemoveField("seat", "absent"),
        migrations.RemoveField("seat", "struck"),
    )
