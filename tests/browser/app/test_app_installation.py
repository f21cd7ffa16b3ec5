"""What makes it an app: the manifest, the offer to install, the preview, and the licences."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect

from schluempfe.language import LANGUAGES
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.only("app")


def png_size(path):
    return "{}x{}".format(*struct.unpack(">II", path.read_bytes()[16:24]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_a_manifest_with_its_icons(site, language):
    manifest = json.loads((site / f"{language}.webmanifest").read_bytes())
    assert f'href="{language}.webmanifest"' in (site / f"{language}.html").read_text("utf-8")
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    sizes = {png_size(site / icon["src"]) for icon in manifest["icons"]}
    assert sizes == {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_a_chat_finds_a_title_and_a_picture_without_running_a_script(site):
    entrance = (site / "index.html").read_text("utf-8")
    preview = dict(re.findall(r'property="og:([\w:]+)" content="(.*?)"', entrance))
    assert preview["title"] == "Die schwarzen Schlümpfe · The Black Smurfs"
    assert png_size(site / preview["image"]) == "1200x630"


def test_the_outside_code_has_its_licences(site):
    named = re.findall(r"<summary>(\S+)", (site / "licences.html").read_text("utf-8"))
    assert {"schluempfe", "Pyodide", "CPython", "numpy"} <= set(named)


def test_an_iphone_is_shown_the_steps_until_the_app_is_installed(visit):
    mia = visit(**PHONE)
    mia.context.add_init_script("navigator.standalone = location.hash.includes('installed')")
    page = mia.go("/no/screen")
    mia.button("Install").tap()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)
    assert mia.violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    mia.go("/no/screen?installed")
    expect(mia.button("Install")).to_be_hidden()


def test_another_browsers_own_offer_waits_for_a_tap(visit):
    mia = visit()
    page = mia.go("/no/screen")
    expect(mia.button("Install")).to_be_hidden()
    page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
      prompt: () => (document.title = "asked"),
    }))""")
    mia.button("Install").click()
    expect(page).to_have_title("asked")


def test_the_first_game_asks_the_browser_to_keep_the_storage(visit):
    mia = visit()
    mia.context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    assert mia.go("/").evaluate("window.asked") is None
    assert mia.new_table("person", "person").evaluate("window.asked")
