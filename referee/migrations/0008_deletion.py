"""Deletions are noted, so that phones can tell a deleted table from an unknown one."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("referee", "0007_row_times"),)

    operations = (
        migrations.CreateModel(
            "Deletion",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug_hash", models.CharField(db_index=True, max_length=64)),
            ],
        ),
    )
