"""A real server on loopback with a database of its own, and phones that time it."""

import gzip
import http.client
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import urlencode

from tests.benchmarks.measuring import Timing
from tests.durability.refereeing import open_table
from tests.servers import Answer, Device, Home, Server

ENVIRONMENT = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.settings",
    "PYTHONPATH": Path(__file__).parents[2],
    "MAMBASSA_NEW_TABLES_AN_HOUR": 100_000,
}
_PATIENCE = 30


@contextmanager
def serving():
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="mambassa-benchmark-"))
        home = stack.enter_context(closing(Home(folder)))
        yield stack.enter_context(closing(Server(home, **ENVIRONMENT))).wait()


def processor_seconds(server):
    # What clock_getcpuclockid(3) gives on Linux; Python does not wrap it.
    return time.clock_gettime(~server.process.pid << 3 | 2)


class Phone:
    """Sends what a browser sends, on a connection that it keeps for as long as the server does."""

    def __init__(self, server, language):
        self.server, self.language = server, language
        self.cookies = Device(server, {"django_language": language}).cookies
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=_PATIENCE)

    def open_table(self, rounds, **options):
        """This phone is its referee. Nothing has looked at it yet."""
        device = Device(self.server)
        table = open_table(device, rounds, **options)
        self.cookies = device.cookies | {"django_language": self.language}
        return table.replace("/en/", f"/{self.language}/", 1)

    def headers(self):
        return {
            "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
            "Accept-Encoding": "gzip, deflate",
            "Accept-Language": self.language,
            "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) Mobile Safari/537.36",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }

    def send(self, path, fields=None, headers=None):
        """The seconds to the answer's last byte, and the answer."""
        headers, body = self.headers() | (headers or {}), None
        if fields:
            body = (fields if isinstance(fields, str) else urlencode(fields, doseq=True)).encode()
            headers.setdefault("Content-Type", "application/x-www-form-urlencoded")
            headers |= {"Origin": self.server.url, "X-CSRFToken": self.cookies["csrftoken"]}
        began = time.perf_counter()
        self.connection.request("POST" if fields else "GET", path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - began
        if response.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        return seconds, Answer(response.status, response.headers, content)

    def measure(self, *request):
        before = processor_seconds(self.server)
        wait, answer = self.send(*request)
        # The server tidies up after its last byte, and its clock is exact only once it rests.
        time.sleep(0.002)
        return Timing(wait, processor_seconds(self.server) - before), answer

    def time(self, path, showing="", status=200, headers=None):
        """Only the right answer counts: an error page would be quick."""
        timing, answer = self.measure(path, None, headers)
        assert answer.status_code == status, (path, answer.status_code, self.server.output)
        assert showing.encode() in answer.content, (path, showing)
        return timing
