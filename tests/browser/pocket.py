"""The pocket edition on a file host that can go away, under a path that is not the root."""

import fcntl
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit

import pytest

from tests.rules.running import ROOT, start

PATH = "club/mambassa"
POCKET_URL = "https://example.org/mambassa/"
_WITHOUT_COURSE = """
import sys, pathlib, django
django.setup()
from rules.pocket import edition, folder
folder.write_edition(edition.edition(course=False), pathlib.Path(sys.argv[1]))
"""
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  const ended = () => ["activated", "redundant"].includes(installing.state);
  while (!ended()) await new Promise((changed) => (installing.onstatechange = changed));
  return installing.state;
}"""


def publish(folder, data_folder):
    """By the real command, with a data folder that does not exist."""
    with start("publish", folder, **_environment(data_folder)) as command:
        out, err = command.communicate()
    assert (command.returncode, err.decode()) == (0, "")
    assert POCKET_URL in out.decode()
    assert not data_folder.exists()


def _publish_without_course(folder, data_folder):
    environment = os.environ | _environment(data_folder)
    command = [sys.executable, "-c", _WITHOUT_COURSE, folder]
    subprocess.run(command, env=environment, cwd=ROOT, check=True)


def _environment(data_folder):
    return {
        "DJANGO_SETTINGS_MODULE": "mambassa_site.settings",
        "MAMBASSA_DATA_DIR": str(data_folder),
        "MAMBASSA_POCKET_URL": POCKET_URL,
        "DATABASE_URL": "",
        "LC_ALL": "C",
        "LANGUAGE": "",
    }


def published(tmp_path_factory, *, course=False):
    """A published folder, made once for a whole run and shared by its parallel workers."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    folder = shared / ("whole-edition" if course else "edition")
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            (publish if course else _publish_without_course)(folder, shared / "no-data")
    return folder


@pytest.fixture
def edition(tmp_path_factory):
    """Everything but ``learn/``, which takes a few seconds."""
    return published(tmp_path_factory)


@pytest.fixture
def whole_edition(tmp_path_factory):
    """Slow to make: no test that uses it is marked ``quick``."""
    return published(tmp_path_factory, course=True)


@pytest.fixture
def file_host(edition, tmp_path):
    with FileHost(edition, tmp_path) as host:
        yield host
        host.stop()


@pytest.fixture
def course_host(whole_edition, tmp_path):
    with FileHost(whole_edition, tmp_path) as host:
        yield host
        host.stop()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def send_head(self):
        # A file that is replaced within a second would seem unchanged.
        del self.headers["If-Modified-Since"]
        # A browser that takes this host for its proxy sends whole addresses.
        self.path = urlsplit(self.path).path
        name = self.path.removeprefix(f"/{PATH}/")
        self.server.asked.append(name)
        if self.server.held_back and name.startswith(self.server.held_back):
            self.server.released.wait()
        if self.server.missing_is_home and not os.access(self.translate_path(self.path), os.F_OK):
            self.path = f"/{PATH}/"
        return super().send_head()


class FileHost(ThreadingHTTPServer):
    """Names that begin with ``held_back`` wait for ``released``. With ``missing_is_home``, a
    missing file gets the home page and 200, as on some hosts.
    """

    request_queue_size = 256
    held_back = ""
    missing_is_home = False

    def __init__(self, edition, root):
        super().__init__(("127.0.0.1", 0), partial(Quiet, directory=root))
        self.folder = shutil.copytree(edition, root / PATH)
        self.asked, self.released = [], Event()
        self.url = f"http://localhost:{self.server_port}/{PATH}/"
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


def wait_for_worker(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100, timeout=120_000)


def visit_once(phone, host, address="en/", **options):
    """A phone that has opened one page, and has the edition in both languages."""
    page = phone(base_url=host.url, **options)
    page.goto(address)
    page.wait_for_selector(
        "html[data-saved~=ja][data-saved~=en]", state="attached", timeout=120_000
    )
    wait_for_worker(page)
    return page


def take_off(page, host):
    """Flight mode, with nothing left in the browser's own cache."""
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def words(element):
    return "".join(element.get_text().split())
