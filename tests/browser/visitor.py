"""A player's browser, and what tests do with it."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 740, "height": 360}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
MOVING = {"reduced_motion": "no-preference"}
DOUBLE_TAP_MS = 500
PATIENCE_MS = 60_000  # generous, because the machine may be busy
CONTROLS = '.die[aria-disabled="false"], .choice:not([data-move="pass"])'

expect.set_options(timeout=PATIENCE_MS)

# Script errors are reported by Playwright; a breach of the content security policy is made one.
REPORT_POLICY = """addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
})"""


class Visitor:
    """One browser context with one page. `faults` collects script errors and outside requests."""

    def __init__(self, browser, url, **options):
        # Without a graphics card, pieces that bob keep a whole core busy.
        usual = {**DESKTOP, "locale": "en", "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=url, **{**usual, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_POLICY)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("request", self._check_request)
        self.url = url
        self._acted_on = None
        self.page = self.context.new_page()

    def _check_request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url, "data:")):
            self.faults.append(f"request to {request.url}")

    def go(self, path):
        self.page.goto(path)
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self.page

    def new_table(self, *seats, **settings):
        """Opens a new table. A seat is "person", "link" or a bot's name."""
        seats = [
            {"kind": s} if s in ("person", "link") else {"kind": "bot", "bot": s} for s in seats
        ]
        data = {"seats": seats, "speed": "instant", **settings}
        return self._open(self.context.request.post("/api/tables", data=data))

    def open_saved(self, text, **settings):
        """Imports a saved game and opens its table."""
        params = {"speed": "instant", **settings}
        return self._open(self.context.request.post("/api/games", data=text, params=params))

    def _open(self, response):
        assert response.ok, response.text()
        return self.go(response.json()["url"])

    @property
    def table_id(self):
        return re.search(r"/t/([\w-]+)", self.page.url)[1]

    def server_state(self):
        return self.context.request.get(f"/api/tables/{self.table_id}").json()["state"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def await_step(self, step):
        """Waits until this screen may "roll" or "move", or has to "wait"."""
        expect(self.page.locator(".turn")).to_have_attribute("data-step", step)

    def choice(self, move):
        return self.page.locator(f'.choice[data-move="{move}"]')

    def next_control(self):
        """Waits until this screen can roll or move anew. None once the game is over."""
        fresh = f'.turn:not([data-n="{self._acted_on}"])'
        control = self.page.locator(f"{fresh} :is({CONTROLS}), .ending").last
        self._acted_on = control.evaluate("(element) => element.closest('.turn')?.dataset.n")
        return control if self._acted_on else None

    def tap_to_the_end(self):
        rolled = False
        while control := self.next_control():
            rolls = control.get_attribute("class") == "die"
            if rolled and rolls:  # a turn was lost in between, and the page ignores a double tap
                self.page.wait_for_timeout(DOUBLE_TAP_MS)
            control.tap()
            rolled = rolls

    def expect_position(self, position):
        expect(self.page.locator(".board-stage")).to_have_attribute("data-position", str(position))

    def field_point(self, field):
        """Where a field's centre is in the window."""
        layouts = self.context.request.get(f"/api/tables/{self.table_id}/layout").json()
        box = self.page.locator(".board-stage").bounding_box()
        layout = layouts["portrait" if box["height"] > box["width"] else "landscape"]
        unit = box["width"] / layout["viewBox"][2]
        x, y = layout["fields"][str(field)]
        return box["x"] + x * unit, box["y"] + y * unit

    def violations(self):
        """What axe-core objects to on the screen."""
        found = Axe().run(self.page).response["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
