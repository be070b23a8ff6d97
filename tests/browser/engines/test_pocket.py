"""The pocket edition in WebKit and Firefox, after its file host has gone."""

import pytest

from tests.browser.engines import drivers
from tests.browser.engines.conftest import Phone
from tests.browser.pocket import FileHost, published


@pytest.mark.parametrize("engine", [drivers.webkit, drivers.firefox])
def test_the_start_the_rules_and_the_checker_in_flight_mode(engine, tmp_path, tmp_path_factory):
    with (
        FileHost(published(tmp_path_factory, course=True), tmp_path) as host,
        engine(host.server_port, tmp_path_factory.mktemp("browser")) as driver,
    ):
        phone = Phone(driver)
        driver.get(f"{host.url}en/")
        phone.one("html[data-saved='ja en'] #ready:not([hidden])")
        host.stop()

        driver.get(f"{host.url}en/rules/?rules=traditional&pack=italian#T2")
        phone.says("#T2:target", "coins")
        driver.get(f"{host.url}en/learn/start?rules=traditional")
        assert phone.read("[name=under]", "element.value") == ["traditional"]
        phone.tap(".actions .stuck")
        phone.one("#hint")
        driver.get(f"{host.url}en/learn/drills/role/")
        phone.tap("[name=answer]")
        phone.one("#verdict")
        driver.get(f"{host.url}ja/check/?h=AS-2S-3S-5H&h=KH-7H-7D-6C")
        phone.until(lambda: phone.read("[data-pays]", "element.dataset.points") == ["16"])
