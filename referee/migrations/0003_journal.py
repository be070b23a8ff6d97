"""A table's rows get times and targets, and a meetup's names become labels."""

from django.apps.registry import Apps
from django.db import migrations, models


def date_endings(apps: Apps, schema_editor: object) -> None:
    meetups = apps.get_model("referee", "Meetup").objects
    meetups.filter(ended=True).update(ended_at=models.F("updated"))


class Migration(migrations.Migration):
    dependencies = (("referee", "0002_people"),)

    operations = (
        migrations.RemoveField("seat", "former"),
        migrations.RemoveField("table", "edition"),
        migrations.AddField("meetup", "ended_at", models.DateTimeField(null=True)),
        migrations.AddField("meetup", "finish_at", models.DateTimeField(null=True)),
        migrations.AddField("table", "finish_at", models.DateTimeField(null=True)),
        migrations.AddField("table", "labels", models.JSONField(default=dict)),
        migrations.AddField("tableentry", "at", models.DateTimeField(null=True)),
        migrations.AddField("tableentry", "seen", models.PositiveIntegerField(null=True)),
        migrations.AddField("tableentry", "target", models.PositiveIntegerField(null=True)),
        migrations.AddField(
            "tableentry", "author", models.CharField(db_default="", default="", max_length=32)
        ),
        migrations.AddField(
            "tableentry", "provisional", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddField(
            "tableentry", "withdrawn", models.BooleanField(db_default=False, default=False)
        ),
        migrations.RunPython(date_endings, migrations.RunPython.noop),
    )
