"""Takes the pictures in docs/pictures from the running site: uv run python -m tests.pictures"""

import os
import shutil
import threading
from base64 import b64encode
from unittest import mock

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from waitress.server import create_server  # noqa: E402

from mambassa_site.server import network, startup, wsgi  # noqa: E402
from mambassa_site.server.listening import Listening  # noqa: E402
from mambassa_site.server.venue import Venue  # noqa: E402
from referee.models import Meetup, Table  # noqa: E402
from tests.browser.conftest import PHONE  # noqa: E402
from tests.browser.referee_phone import RefereePhone  # noqa: E402
from tests.referee.devices import Device  # noqa: E402

FOLDER = settings.ROOT / "docs/pictures"
NAMES = {
    "en": ("Aki,Ben,Cho,Dee,Eli,Fay,Gus,Hal,Ivy,Jo", "December meetup"),
    "ja": ("佐藤,鈴木,高橋,田中,伊藤,渡辺,山本,中村,小林,加藤", "12月のゲーム会"),
}


def host_page(browser, site, venue, language):
    people, title = NAMES[language]
    Device().organise(people, name=title)
    page = browser.new_page(viewport={"width": 1100, "height": 640})
    page.goto(f"{site}/{language}/host/{venue.secret}/")
    page.screenshot(path=FOLDER / f"host-{language}.png")


def phone_screens(browser, site, language):
    page = browser.new_page(base_url=site, viewport=PHONE, has_touch=True, reduced_motion="reduce")
    page.goto(f"/{language}/learn/start/")
    yield page.screenshot()
    names = NAMES[language][0].split(",")[:6]
    referee = RefereePhone(page, mode=None).sit_down(language, names, names[1], names[3], names[1])
    referee.cards("KH 7H 7D 6S", "AS 2S 3S 5H", "4S 4H 4D QS", "AD KD 2D 3C", "JH QH 7S 5D")
    referee.cards("JC 7C 6C 6H")
    yield page.screenshot()
    page.goto(f"/{language}/check/?h=AS-KS-JS-7S&h=6H-7H-JH-2C&pack=italian")
    page.wait_for_selector("#verdict-screen[open]")
    yield page.screenshot()


def side_by_side(browser, screens, file):
    sources = (f"data:image/png;base64,{b64encode(screen).decode()}" for screen in screens)
    frames = "".join(f'<img src="{one}" style="border-radius:16px">' for one in sources)
    page = browser.new_page()
    page.set_content(f'<div style="display:inline-flex;gap:16px">{frames}</div>')
    page.locator("div").screenshot(path=file, omit_background=True)


@mock.patch.object(network, "lan_addresses", lambda: ["192.168.1.20"])
def main():
    startup.prepare()
    settings.DATA_DIR = "~/Library/Application Support/mambassa"
    venue = Venue(Listening("0.0.0.0", 8000))
    venue.notice("192.168.1.21")
    server = create_server(wsgi.application(venue.listening, venue), listen="127.0.0.1:0")
    threading.Thread(target=server.run, daemon=True).start()
    site = f"http://localhost:{server.effective_port}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language in NAMES:
            host_page(browser, site, venue, language)
            screens = phone_screens(browser, site, language)
            side_by_side(browser, screens, FOLDER / f"{language}.png")
            Meetup.objects.all().delete()
            Table.objects.all().delete()


if __name__ == "__main__":
    main()
