"""The workshop, as the owner of a box uses it."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Board, Game, Rules
from tests.browser import hands
from tests.browser.visitor import DESKTOP, PHONE

CLASSIC = Board.load("classic")
ENDLESS = CLASSIC.replace(papa=[])
NEEDS_A_RULE = CLASSIC.replace(die=[2, 3, 4, 5], pollen=9, papa=28).to_toml()
COMPILING_MS = 240_000


def field(page, number):
    return page.locator(f'.spot[data-field="{number}"]')


def settled(page):
    expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false")
    return page.locator(".board-verdict")


def mark(page, tool, *fields):
    page.locator(f'[name="tool"][value="{tool}"]').check()
    for number in fields:
        field(page, number).click()
    return settled(page)


def exported(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("Export").click()
    return Board.load(download.value.path())


def import_file(page, content):
    file = {"name": "wald.toml", "mimeType": "text/plain", "buffer": content}
    page.locator('input[type="file"]').set_input_files(file)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_owner_enters_a_board_and_its_game_outlives_it(visit, screen):
    stretches = {"opening": 4, "right": 3, "left": 6, "main": 14, "back": 2}
    fields = {"river": [15, 16], "pollen": [10], "papa": [25], "fly": 19}
    wanted = Board(name="Omas <b>Wald", die=[1, 2, 3, 4, 6], **stretches, **fields)
    owner = visit(**screen)
    page = owner.go("/workshop")
    assert exported(owner) == CLASSIC.replace(name="My board")
    for name, length in stretches.items():
        page.locator(f"#stretch-{name}").fill(str(length))
    owner.button("Remove all marks").click()
    expect(settled(page)).to_contain_text("needs a flower or an owl")
    for tool in ("river", "pollen", "papa"):
        mark(page, tool, *fields[tool])
    mark(page, "fly", fields["fly"])
    owner.button("Remove a 5").click()
    owner.button("Add a 6").click()
    page.get_by_label("Name of the board").fill(wanted.name)
    page.reload()
    expect(settled(page)).to_contain_text("Ready to play: 29 fields.")
    assert exported(owner) == wanted

    owner.button("Save and play").click()
    expect(page.get_by_role("radio", name=wanted.name)).to_be_checked()
    owner.button("Let's play!").click()
    expect(page.locator(".board-stage")).to_be_visible()
    table = owner.table_id

    owner.go("/workshop")
    mark(page, "river", 21)
    owner.button("Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    owner.button(f"Delete {wanted.name}").click()
    owner.button("Delete").click()
    expect(page.locator(".shelf li")).to_have_count(0)
    assert Game.loads(owner.exported(table)).rules.board == wanted


def test_a_trap_is_explained_on_its_field_in_german(visit):
    owner = visit(**PHONE, locale="de")
    page = owner.go("/workshop")
    expect(mark(page, "river", 23, 24)).to_contain_text("Feld 22 ist eine Falle")
    expect(page.locator(".spot.faulty")).to_have_attribute("data-field", "22")
    expect(field(page, 22)).to_have_accessible_name(re.compile("Falle"))
    expect(page.locator(".bubble")).to_be_in_viewport(ratio=0.99)
    expect(owner.button("Speichern")).to_be_disabled()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert owner.violations() == []
    owner.button("Rückgängig").click()
    expect(settled(page)).to_contain_text("Spielbereit")
    expect(page.locator(".bubble")).to_be_hidden()


def test_a_file_is_imported_or_its_fault_is_named(visit):
    owner, board = visit(**PHONE), Board.load("short").replace(name="Großer Wald")
    page = owner.go("/workshop")
    import_file(page, board.to_toml().replace("river", "rivr").encode())
    expect(page.get_by_role("alert")).to_contain_text("wald.toml: Unknown key 'rivr'")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    mark(page, "river", 2)
    import_file(page, board.to_toml().replace("\n", "\r\n").encode("utf-8-sig"))
    owner.button("Discard").click()
    expect(page.get_by_label("Name of the board")).to_have_value(board.name)
    assert exported(owner) == board


def test_a_double_click_removes_one_face(visit):
    owner = visit()
    page = owner.go("/workshop")
    hands.double_tap(page, hands.centre(owner.button("Remove a 2")))
    assert exported(owner).die == (1, 3, 4, 5)


def test_a_board_that_hardly_ends_is_not_called_ready(visit):
    owner = visit()
    page = owner.go("/workshop")
    import_file(page, ENDLESS.to_toml().encode())
    expect(page.locator(".board-verdict")).to_contain_text(
        re.compile("hardly ever ends.*would help")
    )
    expect(page.locator(".board-verdict")).not_to_contain_text("Ready")


def test_a_board_brings_the_house_rule_that_it_needs_and_gives_way_to_a_later_choice(visit):
    owner = visit()
    page = owner.go("/workshop")
    import_file(page, NEEDS_A_RULE.encode())
    expect(page.locator(".board-verdict")).to_contain_text("only with this house rule")
    owner.button("Save and play").click()
    expect(page.get_by_text("This board brings its own house rule")).to_be_visible()
    owner.button("Let's play!").click()
    expect(page.locator(".board-stage")).to_be_visible()
    assert Game.loads(owner.exported()).rules.house["fork"] == "landing"

    page.go_back()
    page.get_by_role("radio", name="Short").check()
    page.reload()
    expect(page.get_by_role("radio", name="Short")).to_be_checked()
    owner.button("Let's play!").click()
    expect(page.locator(".board-stage")).to_be_visible()
    assert Game.loads(owner.exported()).rules == Rules("short")


def test_the_keyboard_alone_makes_a_board(visit):
    owner = visit()
    page = owner.go("/workshop")

    def tab_to(selector, *keys):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                break
        expect(page.locator(selector).and_(page.locator(":focus"))).to_be_in_viewport()
        for key in keys:
            page.keyboard.press(key)
        settled(page)

    tab_to("#stretch-back", "ArrowUp")
    tab_to('[name="tool"]', "ArrowRight")
    tab_to(".spot", "End", "ArrowLeft", "Enter")
    expect(field(page, 35)).to_be_focused()
    tab_to(".own-faces button", "Enter", "Enter")
    tab_to(".spare-faces button", "Enter")
    tab_to(".board-actions .primary", "Tab", "Enter")
    expect(page.locator(".shelf li")).to_have_count(1)
    wanted = CLASSIC.replace(name="My board", back=5, pollen=[11, 35], die=[1, 3, 4, 5])
    assert exported(owner) == wanted


def test_the_report_shows_its_plots(visit):
    owner = visit()
    page = owner.go("/workshop")
    owner.button("Report").click()
    seats = page.locator('[data-section="seats"]')
    expect(seats).to_contain_text("%", timeout=COMPILING_MS)
    page.get_by_role("radio", name="4").check()
    expect(seats).to_contain_text(re.compile("(% · .*){3}"), timeout=COMPILING_MS)
    heights = page.locator(".report-sections img").evaluate_all(
        "(all) => Promise.all(all.map((image) => image.decode().then(() => image.height)))"
    )
    assert len(heights) == 6 and min(heights) > 50
    assert owner.violations() == []


def test_the_draft_is_printed_as_chosen(visit):
    owner = visit()
    page = owner.go("/workshop")
    page.get_by_label("Name of the board").fill("Wald & Wiese #1")
    owner.button("Print").click()
    for choice in ("Letter", "2", "Deutsch"):
        page.get_by_role("radio", name=choice, exact=True).check()
    assert owner.violations() == []
    with page.expect_popup() as popup:
        owner.button("Open the print set").click()
    popup.value.wait_for_load_state()
    expect(popup.value).to_have_title("Die schwarzen Schlümpfe: Wald & Wiese #1")
    assert popup.value.pdf(prefer_css_page_size=True).count(b"/MediaBox [0 0 612 792]") == 4
