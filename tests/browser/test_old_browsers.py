"""A browser that cannot run the game is told so."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("locale", "words"), [("en", "too old"), ("de", "zu alt")])
def test_a_browser_older_than_the_page_needs(visit, locale, words):
    oma = visit(locale=locale)
    oma.context.add_init_script("delete window.HTMLDialogElement")
    page = oma.go("/")
    expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator("main button, nav a")).to_have_count(0)


@pytest.mark.only("app")
def test_a_browser_older_than_the_engine_needs(visit):
    oma = visit()
    oma.context.add_init_script("WebAssembly.validate = () => false")
    expect(oma.go("/").locator(".signpost")).to_contain_text("It needs Safari 16.4")
