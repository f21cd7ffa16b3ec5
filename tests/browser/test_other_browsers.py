"""An evening in Firefox and in WebKit: set-up, some turns, undo, hint, review, workshop."""

import pytest

from schluempfe.coach.hint import hint
from tests.browser import drivers, hands, scenes
from tests.browser.drivers import eventually
from tests.browser.visitor import CONTROLS
from tests.coach.played import played

FIND = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find((each) =>
  each.getBoundingClientRect().width > 0 && each.getAttribute("aria-disabled") !== "true" &&
  `${each.getAttribute("aria-label")} ${each.textContent}`.includes(words)) ?? null"""
NOTE_FAULTS = """window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => faults.push(`${kind}: ${event.message ?? event.reason}`));
}"""


class Player:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def see(self, selector, words=""):
        return eventually(lambda: self.driver.run(FIND, selector, words), f"{selector} {words}")

    def tap(self, selector, words=""):
        eventually(lambda: not self.driver.click(self.see(selector, words)), f"{selector} {words}")

    def read(self, selector, attribute):
        script = "return arguments[0].getAttribute(arguments[1])"
        return self.driver.run(script, self.see(selector), attribute)

    def open_saved(self, text):
        self.tap("nav a", "My games")
        self.see("h1", "My games")
        (self.folder / "game.json").write_text(text, "utf-8")
        chooser = self.driver.run("return document.querySelector('input[type=file]')")
        self.driver.type(chooser, str(self.folder / "game.json"))


@pytest.mark.parametrize("start", [drivers.firefox, drivers.webkit])
def test_an_evening(start, played_on, request, tmp_path, monkeypatch):
    host = request.getfixturevalue(played_on)
    with start(tmp_path) as driver:
        mia = Player(driver, tmp_path)
        driver.go(host.url)
        mia.see("button", "Let's play!")
        driver.run(hands.DELIBERATE_TAPS + NOTE_FAULTS)
        set_up_and_play(mia)
        take_a_hint_and_take_it_back(mia)
        read_a_review(mia)
        change_a_board(mia)
        assert driver.run("return window.faults") == []
        if played_on == "app":
            mia.tap("nav a", "New game")
            mia.see(".colophon", "without the internet")
            monkeypatch.setattr(host, "breaks", lambda name: True)
            driver.go(f"{host.url}#/games")
            mia.tap(".games a", "Continue")
            mia.see(".board-stage[data-position]")


def set_up_and_play(mia):
    mia.tap("label", "Short")
    mia.tap("button", "Let's play!")
    done = None
    for _ in range(4):
        fresh = f'.turn:not([data-n="{done}"])'
        mia.see(f"{fresh} :is({CONTROLS})")
        done = mia.read(".turn", "data-n")
        mia.tap(f".turn :is({CONTROLS})")
    assert int(done) >= 3


def take_a_hint_and_take_it_back(mia):
    scene = scenes.find(lambda scene: len(scene.moves) >= 3)
    advice = hint(scene.position, scene.roll)
    mia.open_saved(scene.saved)
    mia.see(".games > li", "Mia")
    mia.tap(".games a", "Continue")
    mia.tap("button", "Hint")
    mia.see(".coach-says", advice.reason.text())
    mia.tap(f'.choice[data-move="{scene.move}"]')
    mia.see(f'.board-stage[data-position="{scene.after}"]')
    mia.tap("button", "Take back")
    mia.see(f'.board-stage[data-position="{scene.position}"]')


def read_a_review(mia):
    mia.open_saved(played(["random", "greedy"], 3).dumps())
    mia.tap(".games a", "Review")
    mia.see(".review .board-stage")


def change_a_board(mia):
    mia.tap("nav a", "Workshop")
    spot = '.canvas[aria-busy="false"] .spot[data-field="3"]'
    before = mia.read(spot, "aria-label")
    mia.driver.run("""document.querySelector('[name="tool"][value="river"]').click()""")
    mia.tap(spot)
    eventually(lambda: mia.read(spot, "aria-label") != before, "a river")
