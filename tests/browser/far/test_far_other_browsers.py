"""Firefox and WebKit, each as a guest and as a host, with Chromium at the other end."""

import pytest
from playwright.sync_api import expect

from tests.browser import drivers
from tests.browser.far.family import set_up, sit_down
from tests.browser.test_other_browsers import Player

pytestmark = pytest.mark.only("app")


@pytest.mark.parametrize("start", [drivers.firefox, drivers.webkit])
def test_two_kinds_of_browser_invite_each_other(start, visit, app, tmp_path):
    mia = visit()
    link = set_up(mia)
    with start(tmp_path) as driver:
        ben = Player(driver, tmp_path)
        driver.go(link)
        ben.tap(".seat-offer")
        expect(mia.page.locator(".opening")).to_be_visible()
        ben.see(".opening")

        driver.go("about:blank")
        driver.go(app.url)
        ben.tap("main > * label", "By link")
        ben.tap("button", "Let's play!")
        link = ben.read(".copyable input", "value")
        mia.page.goto(link)
        sit_down(mia, link, "Mia")
        ben.see(".seats", "Mia")
