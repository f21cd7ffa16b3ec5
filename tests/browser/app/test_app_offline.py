"""The first visit on a bad line, flight mode, and an update."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.visitor import PHONE, TABLET
from tests.client import eventually
from tests.file_server import FileServer, build_site

pytestmark = pytest.mark.only("app")

FIRST_SCREEN_BYTES = 200_000
# Resolves once the search for a new version has ended: with one that waits, or with none.
LOOK_FOR_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.getRegistration()).update();
  const worker = registration.installing;
  if (worker) await new Promise((changed) => (worker.onstatechange = changed));
  return Boolean(registration.waiting);
}"""
COUNT_TABS = "clients.matchAll({ includeUncontrolled: true }).then((tabs) => tabs.length)"


@pytest.fixture(scope="module")
def update(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("update"), "ws://127.0.0.1:7")


def version(tab):
    return "new" if "127.0.0.1:7" in tab.locator("#app").text_content() else "old"


def await_stored(visitor):
    expect(visitor.page.locator(".colophon [role=status]")).not_to_be_empty()


def line_is_back(visitor, files):
    files.breaks = lambda name: False
    visitor.page.evaluate("dispatchEvent(new Event('online'))")


def test_the_set_up_needs_no_engine_and_a_broken_download_goes_on(visit, site):
    with FileServer(site) as files:
        files.breaks = lambda name: name.endswith(".bin")
        mia = visit(files.url, **PHONE, locale="de")
        page = mia.go("/")
        page.get_by_role("radio", name="Kurz").check()
        # Not even compressed. The boards' pictures come when they are in sight.
        page_files = (size for name, size in files.sent if not re.match(r"engine/|.*board-", name))
        assert sum(page_files) < FIRST_SCREEN_BYTES
        mia.button("Los geht’s!").tap()
        expect(page.get_by_text("Das Laden wurde unterbrochen")).to_be_visible()
        assert mia.violations() == []
        line_is_back(mia, files)
        mia.next_control().tap()
        expect(page.locator(".engine-sign")).to_be_hidden()


def test_after_one_visit_everything_works_in_flight_mode(visit, site):
    scene = scenes.find(lambda scene: len(scene.moves) >= 3)
    with FileServer(site) as files:
        files.breaks = lambda name: name == "licences.html" and not files.broken
        mia = visit(files.url, **TABLET, service_workers="allow")
        page = mia.go("/")
        await_stored(mia)
        assert files.broken
        assert Counter(name for name, _ in files.sent)["de.html"] == 1, "it began all over"
    mia.context.set_offline(True)

    mia.open_saved(scene.saved)
    mia.button("Hint").tap()
    expect(page.locator(".coach-says")).to_be_visible()

    page.goto(files.url + "?from=chat")
    page.locator("nav button").tap()
    page.get_by_role("link", name="Regeln").tap()
    expect(page.locator(".rule-cards img").first).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="Werkstatt").tap()
    expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false")
    mia.go("/games").get_by_role("link", name="Weiter", exact=True).tap()
    mia.expect_position(scene.position)
    page.goto(files.url + "licences.html")
    expect(page.locator("summary", has_text="Pyodide")).to_be_visible()

    names = page.evaluate("""async () => [
      ...Object.keys(localStorage),
      ...(await caches.keys()),
      ...(await indexedDB.databases()).map(({ name }) => name),
    ]""")
    assert len(names) >= 3
    assert [name for name in names if "/family/smurfs/" not in name] == []


def test_an_update_comes_whole_and_disturbs_no_game(visit, site, update):
    scene = scenes.find(lambda scene: len(scene.moves) >= 3)
    with FileServer(site) as files:
        mia = visit(files.url, service_workers="allow")
        page = mia.open_saved(scene.saved)
        table = mia.place
        await_stored(mia)
        files.folder = update
        files.sent.clear()

        files.breaks = lambda name: name == "en.html"
        assert not page.evaluate(LOOK_FOR_UPDATE)
        files.breaks = lambda name: False
        assert page.evaluate(LOOK_FOR_UPDATE)
        assert [name for name, _ in files.sent if "interpreter" in name] == []
        mia.choice(scene.move).click()
        mia.expect_position(scene.after)

        other = mia.context.new_page()
        other.goto(mia.address("/"))
        expect(other.get_by_role("link", name="Continue the last game")).to_be_visible()
        assert version(page) == version(other) == "old"
        other.close()
        eventually(lambda: mia.context.service_workers[0].evaluate(COUNT_TABS) == 1)

        with page.expect_event("load"):
            page.evaluate("location.hash = '/'")
        assert version(page) == "new"
        page.get_by_role("link", name="Continue the last game").click()
        mia.expect_position(scene.after)
        assert mia.place == table
        assert len(page.evaluate("caches.keys()")) == 1


def test_a_first_download_that_an_update_overtakes_begins_with_the_new_version(visit, site, update):
    with FileServer(site) as files:
        files.breaks = lambda name: name.endswith(".bin")
        page = visit(files.url).go("/")
        expect(page.get_by_text("The download broke off")).to_be_visible()
        with page.expect_event("load"):
            files.folder = update
        assert version(page) == "new"
