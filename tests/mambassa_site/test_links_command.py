import io
import os
import re
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils import timezone

from referee.models import Meetup, Table
from tests.referee.devices import Device
from tests.servers import PROGRAM, Home

RELEASED = Path(__file__).parent.parent / "releases/1.0.0/mambassa.sqlite3"
LETTERS = str.maketrans("0189", "wxyz")
LONG_AGO = ("--hours", 1_000_000)


def links(*arguments):
    out = io.StringIO()
    call_command("links", *arguments, stdout=out)
    return out.getvalue()


@pytest.fixture
def home(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED, tmp_path / "data")
    return Home(tmp_path / "data", sqlite=True)


@pytest.mark.django_db
def test_replace_reaches_every_table_however_many():
    start = Device().start("Aki,Ben,Cho").start
    Table.objects.bulk_create(
        Table(slug=f"{n:a>24}".translate(LETTERS), key=n, start=start) for n in range(130)
    )
    before = set(Table.objects.values_list("key", flat=True))
    printed = links("--replace")
    after = set(Table.objects.values_list("key", flat=True))
    assert len(after) == 131 and not after & before
    assert set(re.findall(r"#\w+\.(\w+)", printed)) == after
    assert "Links replaced: 131." in printed


@pytest.mark.django_db
def test_a_meetup_comes_first_while_its_tables_are_played():
    Device().organise("X,Y,Z", name="Friday")
    Meetup.objects.update(updated=timezone.now() - timedelta(days=2))
    assert "Friday" in links().splitlines()[0]


@pytest.mark.repeat
def test_links_lead_to_the_server_that_is_still_running(start_server, home):
    first, second, third = (start_server(home=home) for _ in range(3))
    second.stop()
    third.kill()
    printed = home.run("links", *LONG_AGO).stdout
    assert set(re.findall(r"http://[^/]+", printed)) == {first.url}
    assert "not running" not in printed
    first.stop()
    assert "The site is not running." in home.run("links", *LONG_AGO).stdout


@pytest.mark.parametrize("command", ["links", "backup"])
@pytest.mark.repeat
def test_a_database_that_cannot_be_used_is_blamed_rightly(home, tmp_path, command):
    def refusal(home):
        result = home.run(command, *([tmp_path / "copy"] if command == "backup" else []))
        assert result.returncode == 1
        [line] = result.stderr.splitlines()
        return line

    file = home.folder / "mambassa.sqlite3"
    # Root could write anywhere, so it gives up that power first.
    modest = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    home.folder.chmod(0o500)
    read_only = refusal(Home(home.folder, sqlite=True, program=[*modest, *PROGRAM]))
    home.folder.chmod(0o700)
    assert read_only.startswith(f"The data folder {home.folder} cannot be written")

    whole = file.read_bytes()
    for damaged in (whole[:-8192] + b"\xff" * 8192, b"not a database" * 100):
        file.write_bytes(damaged)
        assert refusal(home).startswith(f"The database {file} cannot be used")
    file.unlink()
    assert refusal(home).startswith(f"There is no database at {file}")
    assert not file.exists() and not (tmp_path / "copy").exists()
