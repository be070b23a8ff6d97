"""A shop's evening in WebKit, after the pocket edition's file host has gone."""

from tests.browser.engines import drivers
from tests.browser.engines.conftest import Phone
from tests.browser.whole_evening import play_the_evening


class TypingPhone(Phone):
    def open(self, address):
        self.driver.get(address)

    def fill(self, selector, text):
        self.until(lambda: self.one(selector).send_keys(text) is None, f"fill {selector}")

    def run(self, script):
        self.driver.execute_script(script)


def test_a_whole_evening_has_a_servers_standings(db, file_host, tmp_path_factory):
    with drivers.webkit(file_host.server_port, tmp_path_factory.mktemp("browser")) as driver:
        play_the_evening(TypingPhone(driver), file_host)
