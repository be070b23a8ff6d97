"""Adds what Undo keeps, and keeping someone at one table."""

import django.core.serializers.json
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("referee", "0003_journal"),)

    operations = (
        migrations.AddField(
            model_name="meetupwrite",
            name="news",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="meetupwrite",
            name="undo",
            field=models.JSONField(
                encoder=django.core.serializers.json.DjangoJSONEncoder, null=True
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="stays_at",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="struck",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="withdrawn",
            field=models.BooleanField(db_default=False, default=False),
        ),
    )
