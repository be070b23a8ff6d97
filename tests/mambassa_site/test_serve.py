"""Real servers. With DATABASE_URL, these run on PostgreSQL."""

import signal
import socket
import threading
from contextlib import ExitStack

import pytest

from mambassa_site.server import chores
from mambassa_site.server.listening import Listening
from tests.mambassa_site.settings import WITH_TEST_VIEWS
from tests.pages import text
from tests.servers import Device, Home

HOSTED = {"MAMBASSA_PUBLIC_URL": "https://cards.example"}
THROUGH_THE_PROXY = {
    "Host": "cards.example",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": "10.9.9.9, 203.0.113.7",
}


def test_it_prepares_everything_stops_cleanly_and_keeps_its_key(start_server, data_home):
    server = start_server(**WITH_TEST_VIEWS)
    assert "For phones, add --lan." in server.output
    assert server.get("/healthz").content == b"ok"
    assert text(server.get("/ja/"), "h1") == "マンバッサ"
    device = Device(server)
    assert device.post("/en/remember/").content == b"1"
    assert (data_home.folder / "secret_key").stat().st_mode & 0o777 == 0o600
    assert server.stop(signal.SIGINT) == 0
    assert server.output.endswith("add --lan.\nStopped.\n")

    device.server = start_server(port=server.port, LANG="ja_JP.UTF-8", **WITH_TEST_VIEWS)
    assert device.post("/en/remember/").content == b"2"
    assert device.server.stop(signal.SIGTERM) == 0
    assert device.server.output.endswith("終了しました。\n")


@pytest.mark.repeat
def test_servers_started_together_share_one_key_and_one_database(start_server):
    servers = [start_server(wait=False, **WITH_TEST_VIEWS) for _ in range(3)]
    device = Device(None)
    for count, server in enumerate(servers, 1):
        device.server = server.wait()
        assert int(device.post("/en/remember/").content) == count


@pytest.mark.repeat
def test_servers_with_folders_of_their_own_migrate_one_postgresql_in_turn(
    start_server, data_home, tmp_path
):
    # On SQLite, sharing the database means sharing the folder.
    folders = [tmp_path / name if data_home.database_url else data_home.folder for name in "abc"]
    variables = WITH_TEST_VIEWS | {"MAMBASSA_SECRET_KEY": "shared by all three"}
    servers = [start_server(wait=False, MAMBASSA_DATA_DIR=each, **variables) for each in folders]
    device = Device(None)
    for count, server in enumerate(servers, 1):
        device.server = server.wait()
        assert int(device.post("/en/remember/").content) == count
    applied = data_home.sql("SELECT app, name FROM django_migrations")
    assert len(applied) == len(set(applied))
    assert not any((folder / "secret_key").exists() for folder in folders)


@pytest.mark.repeat
def test_expired_sessions_are_cleared(start_server, data_home):
    start_server().stop()
    data_home.sql(
        "INSERT INTO django_session (session_key, session_data, expire_date)"
        " VALUES ('old', '', '2001-01-01 00:00:00'), ('new', '', '2999-01-01 00:00:00')"
    )
    start_server()
    assert data_home.sql("SELECT session_key FROM django_session") == [("new",)]


def test_a_chore_is_repeated_even_after_it_has_failed():
    done, attempts = threading.Event(), []

    def chore():
        attempts.append(None)
        if len(attempts) < 3:
            raise OSError
        done.set()

    chores.repeat(chore, 0.001, until=done)
    assert done.wait(60)


@pytest.mark.repeat
def test_a_database_from_a_newer_version_is_refused(start_server, data_home):
    start_server().stop()
    data_home.sql(
        "INSERT INTO django_migrations (app, name, applied)"
        " VALUES ('referee', '9999_future', '2030-01-01 00:00:00')"
    )
    result = data_home.run("serve", "--port", 0)
    assert result.returncode == 1
    assert result.stderr.startswith("The database was made by a newer Mambassa")


@pytest.mark.sqlite
@pytest.mark.repeat
def test_the_database_is_private_in_a_folder_that_is_not(start_server, tmp_path):
    home = Home(tmp_path, sqlite=True)
    tmp_path.chmod(0o755)
    for _ in ("a new database", "one that an earlier version left open"):
        server = start_server(home=home)
        server.get("/healthz")
        files = list(tmp_path.glob("mambassa.sqlite3*"))
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 3
        server.kill()
        for file in files:
            file.chmod(0o644)


@pytest.mark.repeat
def test_a_running_server_keeps_its_port_and_its_database(data_home, settings):
    settings.DATA_DIR = data_home.folder
    data_home.folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Nothing is bound, so the system would allow the port, as Windows does.
    with Listening("0.0.0.0", port).announced():
        assert data_home.run("serve", "--port", port).stderr.startswith(f"Port {port} is in use")
        refusal = data_home.run("serve", "--port", 0).stderr
    assert refusal.startswith(f"An older Mambassa is using this data at http://localhost:{port}/")


@pytest.mark.repeat
def test_half_sent_requests_hold_nobody_up(start_server):
    server = start_server()
    with ExitStack() as stalled:
        for _ in range(150):
            phone = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(b"POST /en/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\na=")
        assert server.get("/healthz").status_code == 200


@pytest.mark.repeat
def test_a_photo_sent_by_mistake_gets_the_sites_own_refusal(start_server):
    answer = Device(start_server()).request("POST", "/ja/", b"x" * 7_000_000)
    assert (answer.status_code, text(answer, "h1")) == (413, "データが大きすぎます")


@pytest.mark.repeat
def test_lan_on_loopback_says_that_phones_cannot_reach_it(start_server):
    server = start_server("--lan")
    server.get("/healthz")
    assert "Phones cannot reach this address" in server.output


@pytest.mark.repeat
def test_forwarded_headers_count_only_from_the_trusted_proxy(start_server):
    def peer(**variables):
        return start_server(**WITH_TEST_VIEWS, **variables).get("/peer", THROUGH_THE_PROXY).content

    assert peer() == b"http 127.0.0.1"
    assert peer(**HOSTED) == b"https 203.0.113.7"
    assert peer(**HOSTED, MAMBASSA_PROXY_COUNT=2) == b"https 10.9.9.9"
    assert peer(**HOSTED, MAMBASSA_TRUSTED_PROXY="127.0.0.2") == b"https 127.0.0.1"


@pytest.mark.repeat
def test_behind_an_https_proxy(start_server):
    server = start_server(**HOSTED, **WITH_TEST_VIEWS)
    assert server.get("/healthz").status_code == 200

    device = Device(server)
    answer = device.post(
        "/en/remember/", {}, THROUGH_THE_PROXY | {"Origin": "https://cards.example"}
    )
    assert answer.content == b"1"
    assert all("Secure" in cookie for cookie in answer.headers.get_all("Set-Cookie"))
    assert answer.headers["Strict-Transport-Security"].startswith("max-age=2592000")
    elsewhere = THROUGH_THE_PROXY | {"Origin": "https://other.example"}
    assert device.post("/en/remember/", {}, elsewhere).status_code == 403

    plain = server.get("/en/?a=1", THROUGH_THE_PROXY | {"X-Forwarded-Proto": "http"})
    assert plain.headers["Location"] == "https://cards.example/en/?a=1"
    misnamed = server.get("/en/", {"Host": "other.example"})
    assert misnamed.status_code == 400
    assert "does not answer under that name" in text(misnamed)


@pytest.mark.repeat
def test_the_deploy_check_is_clean_when_hosted_and_names_a_wrong_variable(data_home):
    result = data_home.run("check", "--deploy", "--fail-level", "WARNING", **HOSTED)
    assert result.stdout == "System check identified no issues (0 silenced).\n", result.stderr
    result = data_home.run("check", "--deploy", MAMBASSA_PROXY_COUNT="two", **HOSTED)
    assert result.returncode == 1
    assert "MAMBASSA_PROXY_COUNT cannot be read" in result.stderr
