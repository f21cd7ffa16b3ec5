"""Nothing made in the workshop is lost: across visits, tabs, imports and failures."""

import json

import pytest
from playwright.sync_api import expect

from schluempfe import Board
from tests.browser.test_browser_workshop import CLASSIC, import_file, mark


def save(page, name=None):
    if name:
        page.get_by_label("Name of the board").fill(name)
    page.get_by_role("button", name="Save", exact=True).click()


def expect_saved(page, name):
    expect(page.locator(".plate")).to_have_text(f"You are editing “{name}”saved")


def rivers(owner):
    """What each saved board has more of the river than the classic one."""
    boards = [Board(**each["board"]) for each in owner.ask("GET boards")["boards"]]
    return sorted((each.name, *sorted({*each.river} - {*CLASSIC.river})) for each in boards)


def new_tab(owner):
    owner.page = owner.context.new_page()
    return owner.go("/workshop")


@pytest.fixture
def owner(visit):
    """Has saved the board "Box", with a river on field 2, and still has it open."""
    owner = visit()
    page = owner.go("/workshop")
    expect(page.locator(".plate")).to_have_text("New board: “My board”not saved")
    mark(page, "river", 2)
    save(page, "Box")
    expect_saved(page, "Box")
    return owner


def test_the_next_visit_makes_another_board(owner):
    owner.page.close()
    page = new_tab(owner)
    expect(page.locator(".plate")).to_contain_text("New board")
    mark(page, "river", 5)
    save(page, "Race")
    expect_saved(page, "Race")
    assert rivers(owner) == [("Box", 2), ("Race", 5)]


def test_another_name_makes_another_board_unless_it_is_to_replace_the_old_one(owner):
    page = owner.page
    mark(page, "river", 5)
    expect(page.get_by_text("Saving replaces “Box”.")).to_be_visible()
    save(page, "Race")
    expect_saved(page, "Race")
    assert rivers(owner) == [("Box", 2), ("Race", 2, 5)]
    page.get_by_label("Name of the board").fill("Run")
    page.get_by_role("switch", name="Replace “Race” instead").check()
    save(page)
    expect_saved(page, "Run")
    assert rivers(owner) == [("Box", 2), ("Run", 2, 5)]


def test_a_draft_from_an_earlier_visit_replaces_its_board_only_when_told(owner):
    mark(owner.page, "river", 5)
    owner.page.close()
    page = new_tab(owner)
    save(page)
    owner.button("Close").click()
    assert rivers(owner) == [("Box", 2)]
    save(page)
    owner.button("Replace").click()
    expect_saved(page, "Box")
    assert rivers(owner) == [("Box", 2, 5)]


@pytest.mark.only("server")
def test_two_tabs_overwrite_neither_board_nor_draft(owner):
    first, second = owner.page, new_tab(owner)
    owner.button("Edit Box").click()
    mark(second, "river", 7)
    save(second)
    expect_saved(second, "Box")
    mark(first, "river", 5)
    save(first)
    first.get_by_role("button", name="Keep both").click()
    expect_saved(first, "Box 2")
    assert rivers(owner) == [("Box", 2, 7), ("Box 2", 2, 5)]

    mark(first, "river", 9)
    mark(second, "river", 13)
    first.close()
    owner.button("Edit Box 2 (draft)").click()
    owner.button("Discard").click()
    save(second)
    owner.button("Replace").click()
    expect_saved(second, "Box 2")
    assert rivers(owner) == [("Box", 2, 7), ("Box 2", 2, 5, 9)]
    expect(second.locator(".shelf .draft")).to_have_count(0)


def test_imports_are_kept_once_and_one_that_cannot_be_is_not_dropped_unasked(owner):
    page = owner.page
    for name in ("Oma", "Opa", "Oma"):
        import_file(page, CLASSIC.replace(name=name).to_toml().encode())
        expect_saved(page, name)
    assert rivers(owner) == [("Box", 2), ("Oma",), ("Opa",)]
    import_file(page, CLASSIC.to_toml().replace("25, 26", "23, 24, 25, 26").encode())
    expect(page.locator(".spot.faulty")).to_be_visible()
    owner.button("Edit Box").click()
    expect(page.get_by_role("dialog")).to_contain_text("Discard the changes?")


@pytest.mark.only("server")
def test_a_failed_save_says_so(owner):
    page = owner.page
    owner.context.set_offline(True)
    mark(page, "river", 5)
    save(page)
    expect(page.locator(".save-status")).to_contain_text("Not saved. The game cannot be reached.")
    expect(page.locator(".plate")).to_contain_text("not saved")
    owner.context.set_offline(False)
    save(page)
    expect_saved(page, "Box")


@pytest.mark.only("server")
def test_a_draft_of_the_first_release_opens_and_replaces_nothing(owner):
    (box,) = owner.ask("GET boards")["boards"]
    work = {
        "id": box["id"],
        "draft": {**box["draft"], "name": "Old"},
        "kept": json.dumps(box["draft"]),
    }
    owner.page.evaluate(
        "(work) => { localStorage.clear(); localStorage.workshop = work; }", json.dumps(work)
    )
    page = new_tab(owner)
    save(page)
    expect_saved(page, "Old")
    assert rivers(owner) == [("Box", 2), ("Old", 2)]
