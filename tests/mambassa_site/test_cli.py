import json
import socket

import pytest

from mambassa_site import environment, terminal
from tests.servers import Home

JAPANESE = {"LANG": "ja_JP.UTF-8"}


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "data", sqlite=True)


def refusal(result):
    """The one line that a refused command prints."""
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    [line] = result.stderr.splitlines()
    return line


def test_with_no_arguments_it_lists_the_commands_for_people(home):
    result = home.run()
    assert result.returncode == 0
    assert "serve --lan" in result.stdout and "manage.py backup" in result.stdout
    assert "migrate" not in result.stdout and "translations" not in result.stdout
    assert "サイトを起動します" in home.run("--help", **JAPANESE).stdout
    assert not home.folder.exists()


@pytest.mark.repeat
def test_a_commands_help_is_short_and_in_the_terminals_language(home):
    text = home.run("serve", "--help", **JAPANESE).stdout
    assert text.startswith("使い方") and "--lan" in text and "--verbosity" not in text


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        (["serv"], {}, "There is no command “serv”: choose from serve, backup"),
        (["serve", "--port", "70000"], {}, "--port: 70000 is not a number from 0 to 65535."),
        (["serve", "--wifi"], JAPANESE, "認識できない引数があります：--wifi"),
        (["backup"], {}, "the following arguments are required: FILE."),
        (["serve", "--host", "a..b"], {}, "a..b is not an address of this computer"),
        (["backup", "x"], {"MAMBASSA_PUBLIC_URL": "x.example"}, "MAMBASSA_PUBLIC_URL cannot be"),
    ],
)
@pytest.mark.repeat
def test_bad_input_gets_one_sentence(home, arguments, variables, words):
    assert words in refusal(home.run(*arguments, **variables))
    assert not home.folder.exists()


def test_a_port_in_use_gets_one_sentence_before_any_data_is_touched(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal(home.run("serve", "--port", port)).startswith(f"Port {port} is in use")
    assert not home.folder.exists()


@pytest.mark.repeat
def test_a_data_folder_that_cannot_be_written_gets_one_sentence(home):
    home.folder.write_text("a file in its way")
    line = refusal(home.run("serve", "--port", 0))
    assert line.startswith(f"The data folder {home.folder} cannot be written")


@pytest.mark.repeat
def test_a_damaged_database_gets_one_sentence_and_is_left_alone(home):
    home.folder.mkdir()
    file = home.folder / "mambassa.sqlite3"
    file.write_text("not a database" * 100)
    assert f"{file} cannot be used" in refusal(home.run("serve", "--port", 0))
    assert file.read_text() == "not a database" * 100


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["migrate"]])
@pytest.mark.repeat
def test_a_wrong_database_url_is_named_without_its_password(home, command):
    result = home.run(*command, DATABASE_URL="mysql://me:hunter2@127.0.0.1/cards")
    assert result.returncode == 1
    assert result.stderr.startswith("DATABASE_URL cannot be read")
    assert "hunter2" not in result.stderr
    assert not home.folder.exists()


def test_score_needs_no_database_and_speaks_utf8_whatever_the_locale(home):
    ascii_only = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "DATABASE_URL": "nonsense"}
    result = home.run("score", "--json", input="♠A ♠K ♠J ♠7\n", **ascii_only)
    assert json.loads(result.stdout)["points"] == 38
    assert "“札”" in home.run("札", **ascii_only).stderr
    assert not home.folder.exists()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ja_JP.eucJP"}, "ja"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ja:en"}, "ja"),
        ({"LANG": "it_IT.UTF-8"}, "en"),
    ],
)
def test_the_language_is_english_unless_the_locale_is_japanese(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert terminal.language() == language


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        ("https://Cards.Example:443/", "https://cards.example"),
        ("http://laptop.local:8000", "http://laptop.local:8000"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443"),
        ("https://例え.example", "https://xn--r8jz45g.example"),
    ],
)
def test_the_public_url_is_read_as_browsers_write_it(written, origin):
    assert environment.origin(written) == origin


@pytest.mark.parametrize(
    ("parse", "value"),
    [
        (environment.origin, "https://"),
        (environment.origin, "https://club.example/mambassa/"),
        (environment.origin, "https://club.example:port"),
        (environment.origin, "ftp://club.example"),
        (environment.count, "0"),
        (environment.count, "many"),
        (environment.proxy, "localhost"),
        (environment.time_zone, "Asia"),
        (environment.time_zone, "Asia/Atlantis"),
        (environment.postgresql, "postgres://host"),
        (environment.postgresql, "sqlite:///file"),
        (environment.postgresql, "postgres://me:a/b@host:port/name"),
    ],
)
def test_a_wrong_variable_is_noted_and_not_raised(monkeypatch, parse, value):
    monkeypatch.setattr(environment, "faults", {})
    monkeypatch.setenv("NAME", value)
    assert environment.read("NAME", parse, "default", "example") == "default"
    assert environment.faults == {"NAME": "example"}
