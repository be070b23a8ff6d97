"""Fixtures for every test, and the rules for which tests run where."""

import os
from contextlib import ExitStack, closing

import pytest
from django.utils import translation
from hypothesis import settings

from mambassa_site.web.static_files import StaticFiles
from tests.servers import Home, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_SLOW_FOLDERS = {"browser", "durability", "engines"}


@pytest.fixture(autouse=True, scope="session")
def static_files_listed_once():
    """Each test client builds the middleware, which would list every static file again."""
    files = StaticFiles().files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StaticFiles, "add_files_from_finders", lambda one: one.files.update(files))
        yield


@pytest.fixture(autouse=True)
def english():
    """Each test starts in English, whatever page the one before it asked for."""
    with translation.override("en"):
        yield


@pytest.fixture
def data_home(tmp_path):
    """A data folder that does not exist yet; with DATABASE_URL, also a scratch database."""
    with closing(Home(tmp_path / "data")) as home:
        yield home


@pytest.fixture
def start_server(data_home):
    """Call it for each server. Keywords in capitals are environment variables."""
    with ExitStack() as servers:

        def start(*arguments, home=data_home, wait=True, **options):
            server = servers.enter_context(closing(Server(home, *arguments, **options)))
            return server.wait() if wait else server

        yield start


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.path.parent.name in _SLOW_FOLDERS and not item.get_closest_marker("quick"):
            item.add_marker("repeat")
    named = config.args_source is pytest.Config.ArgsSource.ARGS
    if not (named or os.environ.get("CI")):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("repeat")])
        items[:] = [item for item in items if not item.get_closest_marker("repeat")]
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if "start_server" in fixtures:
            item.add_marker("server")
        marked = any(map(item.get_closest_marker, ("django_db", "server")))
        exempt = "browser" in fixtures or item.get_closest_marker("sqlite")
        if (marked or fixtures & {"db", "transactional_db"}) and not exempt:
            item.add_marker("database")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _never_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _never_skipped_in_ci((yield))


def _never_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report
