"""A player's browser, and what tests do with it."""

import json
import re
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import hands

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 740, "height": 360}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
MOVING = {"reduced_motion": "no-preference"}
PATIENCE_MS = 60_000  # generous, because the machine may be busy
CONTROLS = '.die[aria-disabled="false"], .choice:not([data-move="pass"])'

expect.set_options(timeout=PATIENCE_MS)

# Script errors are reported by Playwright; a breach of the content security policy is made one.
REPORT_POLICY = """addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
})"""


class Visitor:
    """One browser context with one page. `faults` collects script errors and outside requests."""

    in_app = False

    def __init__(self, browser, url, **options):
        # Without a graphics card, pieces that bob keep a whole core busy.
        usual = {**DESKTOP, "locale": "en", "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=url, **{**usual, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_POLICY)
        self.context.add_init_script(hands.DELIBERATE_TAPS)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("request", self._check_request)
        self.url = url
        self._acted_on = None
        self.page = self.context.new_page()

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.faults.append(f"request to {request.url}")

    def address(self, place):
        """Where a place such as "/games" is."""
        return self.url + place

    @property
    def place(self):
        return self.page.url.removeprefix(self.url)

    def go(self, place):
        """Loads the page anew."""
        self.page.goto(self.address(place))
        return self.await_screen()

    def await_screen(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self.page

    def ask(self, route, body=None, **params):
        """The host's answer, as in `ask("GET tables/{id}/turns", id=..., start=3)`."""
        method, path = route.split()
        query = {key: value for key, value in params.items() if f"{{{key}}}" not in path}
        address = f"/api/{path.format(**params)}"
        answer = self.context.request.fetch(
            address, method=method, params=query, data=body, timeout=0
        )
        assert answer.ok, answer.text()
        return None if answer.status == 204 else answer.json()

    def new_table(self, *seats, **settings):
        """Opens a new table. A seat is "person", "link" or a bot's name."""
        seats = [
            {"kind": s} if s in ("person", "link") else {"kind": "bot", "bot": s} for s in seats
        ]
        data = {"seats": seats, "speed": "instant", **settings}
        return self._open(self.ask("POST tables", data)["url"])

    def open_saved(self, text, **settings):
        """Imports a saved game and opens its table."""
        params = {"speed": "instant", **settings}
        return self._open(self.ask("POST games", text, **params)["url"])

    def _open(self, place):
        return self.go(place)

    @property
    def table_id(self):
        return re.search(r"/t/([\w-]+)", self.page.url)[1]

    def server_state(self):
        return self.ask("GET tables/{id}", id=self.table_id)["state"]

    def exported(self, table_id=None):
        """The text of a table's saved game."""
        return json.dumps(self.ask("GET tables/{id}/export", id=table_id or self.table_id))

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
        while control := self.next_control():
            control.tap()

    def expect_position(self, position):
        expect(self.page.locator(".board-stage")).to_have_attribute("data-position", str(position))

    def field_point(self, field):
        """Where a field's centre is in the window."""
        layouts = self.ask("GET tables/{id}/layout", id=self.table_id)
        box = self.page.locator(".board-stage").bounding_box()
        layout = layouts["portrait" if box["height"] > box["width"] else "landscape"]
        unit = box["width"] / layout["viewBox"][2]
        x, y = layout["fields"][str(field)]
        return box["x"] + x * unit, box["y"] + y * unit

    def violations(self):
        """What axe-core objects to on the screen."""
        found = Axe().run(self.page).response["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]


# The bundle keeps the transport as a module of its own, so this is the one that the screens use.
ASK = """async ([route, params, body]) => {
  const script = document.querySelector("script[type=module]").src;
  const { ask } = await import(new URL("../transport/host.js", script));
  return ask(route, params, body ?? undefined);
}"""


class AppVisitor(Visitor):
    """The same in the built app, whose `url` ends with a slash."""

    in_app = True

    def __init__(self, browser, url, **options):
        # The service worker would copy the whole site for each test. It has tests of its own.
        super().__init__(browser, url, **{"service_workers": "block", **options})

    def address(self, place):
        return f"{self.url}#{place}"

    @property
    def place(self):
        return urlsplit(self.page.url).fragment or "/"

    def ask(self, route, body=None, **params):
        if not self.page.url.startswith(self.url):
            self.go("/no/screen")
        return self.page.evaluate(ASK, [route, params, body])

    def _open(self, place):
        """Without loading the page anew, which would start the engine a second time."""
        self.page.evaluate(
            """(place) => {
              history.pushState(null, "", `#${place}`);
              dispatchEvent(new PopStateEvent("popstate"));
            }""",
            place,
        )
        return self.await_screen()
