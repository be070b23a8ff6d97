import json
from zipfile import ZipFile

import pytest

from rules.management.commands import publish
from rules.pocket import folder as writing
from rules.pocket.folder import LIST, InTheWay, write_edition
from rules.pocket.pages import Site, _page
from tests.rules.running import run

OLD = {"index.html": b"old", "static/a/site.css": b"a", "ja/gone/index.html": b"gone"}
NEW = {"index.html": b"new", "static/b/site.css": b"b"}


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def published(tmp_path):
    write_edition(OLD, tmp_path / "site")
    return tmp_path / "site"


def test_a_new_edition_replaces_the_old_one_and_nothing_else(published):
    mine = {"CNAME": b"example.org", "static/a/logo.png": b"logo"}
    for name, content in mine.items():
        (published / name).write_bytes(content)
    write_edition(NEW, published)
    assert held(published) == NEW | mine
    assert not (published / "ja").exists()


def test_an_old_file_that_the_host_has_changed_is_left(published):
    (published / "ja/gone/index.html").write_bytes(b"mine now")
    write_edition(NEW, published)
    assert held(published) == NEW | {"ja/gone/index.html": b"mine now"}


@pytest.mark.parametrize("name", ["index.html", "static/b/site.css", "static/b", LIST])
def test_nothing_is_written_over_a_file_of_the_hosts(published, name):
    (published / name).parent.mkdir(exist_ok=True)
    (published / name).write_bytes(b"mine")
    before = held(published)
    with pytest.raises(InTheWay) as caught:
        write_edition(NEW, published)
    assert (caught.value.path, held(published)) == (published / name, before)


def test_nothing_outside_the_folder_is_touched(published, tmp_path):
    (tmp_path / "mine").write_bytes(b"old")
    listed = json.loads((published / LIST).read_text())
    outside = dict.fromkeys(["../mine", str(tmp_path / "mine")], listed["index.html"])
    (published / LIST).write_text(json.dumps(listed | outside))
    write_edition(NEW, published)
    assert (tmp_path / "mine").read_bytes() == b"old"
    (published / "ja").symlink_to(tmp_path)
    with pytest.raises(InTheWay):
        write_edition(OLD, published)


def test_a_run_that_was_cut_short_can_be_followed_by_any_other(published, monkeypatch):
    def fill_the_disk(path, content, write=writing.write_whole):
        if path.name == "site.css":
            raise OSError
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(writing, "write_whole", fill_the_disk)
        write_edition(NEW, published)
    write_edition({"index.html": b"newer"}, published)
    assert held(published) == {"index.html": b"newer"}


def test_the_command_names_the_place_and_the_cause(tmp_path, monkeypatch):
    def fault(folder):
        status, out, err = run("publish", folder)
        assert (status, out) == (1, "")
        return err

    monkeypatch.setattr(publish, "edition", lambda: NEW)
    mine = tmp_path / "index.html"
    mine.write_text("mine")
    assert fault(mine) == f"{mine} is not a folder.\n"
    assert fault(mine / "below") == f"{mine / 'below'} is not a folder.\n"
    assert fault(tmp_path).startswith(f"{mine} is in the way")
    assert "cannot be written (File name too long)" in fault(tmp_path / ("x" * 300))
    assert fault("") == "Name the folder to write it to.\n"
    assert "MAMBASSA_POCKET_URL" in run("publish", tmp_path / "new" / "folder").out

    monkeypatch.setattr(publish, "edition", lambda: _page(Site(), "/en/practice/", "/en/"))
    assert "(/en/ → /en/practice/)" in fault(tmp_path / "other")


def test_a_zip_holds_the_files_of_the_folder_and_replaces_only_an_earlier_one(
    tmp_path, monkeypatch
):
    archive = tmp_path / "new" / "club.ZIP"
    for files in (OLD, NEW):
        monkeypatch.setattr(publish, "edition", files.copy)
        assert run("publish", archive).status == 0
    run("publish", tmp_path / "folder")
    with ZipFile(archive) as written:
        written.extractall(tmp_path / "unpacked")
        assert {file.external_attr >> 16 & 0o777 for file in written.infolist()} == {0o644}
    assert held(tmp_path / "unpacked") == NEW
    assert (tmp_path / "unpacked" / LIST).read_bytes() == (tmp_path / "folder" / LIST).read_bytes()

    ZipFile(tmp_path / "photos.zip", "w").close()
    (tmp_path / "text.zip").write_text("mine")
    (tmp_path / "folder.zip").mkdir()
    before = held(tmp_path)
    monkeypatch.setattr(publish, "edition", pytest.fail)
    for name in ("photos.zip", "text.zip", "folder.zip"):
        assert run("publish", tmp_path / name).err.startswith(f"{tmp_path / name} is in the way")
    assert held(tmp_path) == before
