"""Several devices at one table, on a plain-http address that is not a secure context."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from schluempfe import Rules
from tests.browser import hands, scenes, sight
from tests.browser.line import Line
from tests.browser.visitor import PHONE
from tests.server_process import ServerProcess

pytestmark = pytest.mark.only("server")

# The dice are the system's. With the fly this far from a cure, the first turns all have a move.
NO_EARLY_PASS = {**Rules().board.model_dump(), "fly": 12}


@pytest.fixture(scope="module")
def open_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open")
    with ServerProcess(folder, "--public-url", "http://game.test:{port}") as process:
        yield process


@pytest.fixture(scope="module")
def guest_browser(browser):
    guests = browser.browser_type.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--disable-quic", "--host-resolver-rules=MAP game.test 127.0.0.1"],
    )
    yield guests
    guests.close()


@pytest.fixture
def guest(visit, open_server, guest_browser):
    """Makes visitors who come by the public address."""
    url = f"http://game.test:{open_server.port}"
    return lambda **options: visit(url, guest_browser, **options)


@pytest.fixture
def host(visit, open_server):
    return visit(open_server.url)


def invite(host, visitor, board=NO_EARLY_PASS):
    """The host opens a table with a link seat, and the visitor takes it as Ben."""
    page = host.new_table("person", "link", board=board)
    link = page.get_by_label("Link", exact=True).input_value().removeprefix(visitor.url)
    visitor.go(link).get_by_label("Your name").fill("Ben")
    visitor.page.keyboard.press("Enter")
    for each in (host, visitor):
        expect(each.page.locator(".seats b")).to_have_text(["Red", "Ben"])
    return link


def play_turn(player):
    player.button("Roll the die").click()
    player.page.locator(".choice").first.click()


def make_it_bens_turn(host):
    if host.server_state()["actor"] == 0:
        play_turn(host)


def test_on_loopback_the_page_explains_instead_of_giving_a_dead_link(visit):
    mia = visit()
    page = mia.new_table("person", "link")
    expect(page.locator(".lobby")).to_contain_text(re.compile("serve .*--lan"))
    expect(page.locator(".lobby :is(input, img)")).to_have_count(0)
    page.get_by_text("Is your guest far away?").click()
    expect(page.get_by_text(re.compile("cloudflared tunnel --url"))).to_be_visible()
    assert mia.violations() == []
    mia.button("Play here").click()
    mia.await_step("roll")


def test_two_devices_play_a_whole_game_while_a_third_watches(host, guest):
    ben, oma = guest(**PHONE), guest()
    link = invite(host, ben, board="short")
    assert ben.page.evaluate("isSecureContext") is False
    oma.go(link)
    host.button("Who is here").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("Watching: 1.")
    expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    host.page.keyboard.press("Escape")
    ben.button("Menu").tap()
    ben.button("Who is here").tap()
    ben.button("Copy").tap()
    expect(ben.button("Copied")).to_be_visible()
    ben.button("Close").tap()
    expect(oma.page.locator(".turn")).to_contain_text("You are watching.")
    oma.page.close()

    while (state := host.server_state())["phase"] != "over":
        player = (host, ben)[state["actor"]]
        if [move["move"] for move in state["moves"]] != ["pass"]:
            step = f'.turn[data-n="{state["n"]}"][data-step="{state["phase"]}"]'
            control = ".die" if state["phase"] == "roll" else ".choice"
            player.page.locator(f"{step} {control}").last.press("Enter")
        expect(player.page.locator(".turn")).not_to_have_attribute("data-n", str(state["n"]))

    for each in (host, ben):
        each.expect_position(state["position"]["text"])
    ben.page.locator(".ending").get_by_role("button", name="Play again").tap()
    expect(host.page.locator(".opening")).to_contain_text("Ben")
    expect(ben.page.locator(".opening")).to_be_visible()
    assert host.table_id == ben.table_id != link.rpartition("/")[2]


def test_a_seat_is_taken_even_if_the_socket_opens_late(host, guest):
    ben = guest()
    line = Line(ben.page)
    line.cut()
    host.new_table("person", "link")
    ben.go(host.place).get_by_label("Your name").fill("Bo")
    expect(ben.page.locator(".banner")).to_contain_text("No connection")
    ben.page.keyboard.press("Enter")
    expect(ben.page.get_by_role("status")).to_contain_text("as soon as the connection is back")
    line.mend()
    expect(ben.page.locator(".seats b")).to_have_text(["Red", "Bo"])


@pytest.mark.parametrize("silently", [False, True], ids=["closed", "dead but open"])
def test_a_connection_lost_in_mid_turn_comes_back_with_the_right_board(host, guest, silently):
    ben = guest(**PHONE)
    line = Line(ben.page)
    invite(host, ben)
    make_it_bens_turn(host)
    ben.button("Roll the die").tap()
    ben.await_step("move")
    before = host.server_state()

    # The move reaches the server, but its answer never arrives.
    line.cut()
    ben.page.locator(".choice").first.tap()
    play_turn(host)
    if silently:
        ben.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        line.close()
    expect(ben.page.locator(".banner")).to_contain_text("No connection")
    ben.expect_position(before["position"]["text"])

    line.mend()
    ben.await_step("roll")
    ben.expect_position(host.server_state()["position"]["text"])
    expect(ben.page.locator(".log li")).to_have_count(before["turn"] + 2)
    expect(ben.page.locator(".banner")).to_have_count(0)
    play_turn(ben)
    host.await_step("roll")


def test_a_bot_stands_in_for_a_player_who_left_and_hands_the_seat_back(host, guest):
    ben = guest()
    link = invite(host, ben)
    make_it_bens_turn(host)
    ben.await_step("roll")
    ben.page.close()
    expect(host.page.locator(".banner")).to_contain_text("Ben is away.")
    assert host.violations() == []
    host.button("Computer plays").click()
    host.await_step("roll")

    ben.page = ben.context.new_page()
    ben.go(link)
    expect(host.page.locator(".seats").get_by_role("img", name="Here")).to_have_count(2)
    play_turn(host)
    ben.await_step("roll")


def test_taking_back_needs_the_others_consent(host, guest):
    ben = guest()
    invite(host, ben)
    make_it_bens_turn(host)
    ben.await_step("roll")
    before = host.server_state()["position"]["text"]
    play_turn(ben)
    host.await_step("roll")

    ben.button("Take back").click()
    expect(host.page.locator(".banner")).to_contain_text("Ben would like to take back one turn.")
    expect(ben.page.locator(".banner")).to_contain_text("Waiting for Red.")
    host.button("No").click()
    expect(ben.page.get_by_role("alert")).to_have_text("The move stays on the board.")
    assert host.server_state()["position"]["text"] != before
    host.button("Roll the die").click()  # until the game goes on, Ben may not ask again
    expect(ben.button("Roll the die")).to_have_count(0)
    ben.page.keyboard.press("z")
    expect(host.button("Allow")).to_have_attribute("aria-keyshortcuts", "A")
    host.page.keyboard.press("a")
    ben.await_step("move")
    host.expect_position(before)


def test_a_seat_works_in_a_second_tab_and_is_carried_to_another_device(host, guest):
    ben, phone = guest(), guest(**PHONE)
    link = invite(host, ben)
    make_it_bens_turn(host)
    first_tab, ben.page = ben.page, ben.context.new_page()
    ben.go(link)
    ben.button("Roll the die").click()
    expect(host.page).not_to_have_title(re.compile("●"))
    expect(first_tab).to_have_title(re.compile("● Ben, "))
    expect(first_tab.locator(".turn")).to_have_attribute("data-step", "move")

    ben.button("Who is here").click()
    ben.button("Other device").click()
    dialog = ben.page.get_by_role("dialog", name="Move to another device")
    phone.go(dialog.get_by_label("Link", exact=True).input_value().removeprefix(phone.url))
    phone.await_step("move")
    assert phone.place == link
    expect(dialog).to_have_count(0)
    ben.await_step("wait")


def test_a_game_goes_on_exactly_where_it_was_after_the_server_is_killed(visit, open_server):
    scene = scenes.find(lambda s: len(s.moves) > 2, bots=(None, "greedy"))
    mia = visit(open_server.url)
    page = mia.open_saved(scene.then("2", "1"))
    mia.choice(scene.move).click()
    expect(mia.button("The die shows 1")).to_be_visible()
    mia.await_step("move")
    shown = page.locator(".board-stage").get_attribute("data-position")
    log = page.locator(".log li").all_text_contents()

    open_server.kill()
    expect(page.locator(".banner")).to_contain_text("No connection")
    mia.await_step("wait")
    open_server.start()
    mia.await_step("move")
    page.reload()
    mia.expect_position(shown)
    expect(mia.button("The die shows 1")).to_be_visible()
    expect(page.locator(".log li")).to_have_text(log)
    page.locator(".choice").first.click()
    expect(page.locator(".log li")).to_have_count(len(log) + 2)


def seat_row(visitor, name):
    return visitor.page.locator(".people li").filter(has_text=name)


def test_nothing_looks_accepted_while_the_connection_is_closed(visit):
    mia = visit()
    line = Line(mia.page)
    page = mia.new_table("person", "link", speed="slow")
    mia.button("Settings").click()
    expect(page.locator(".turn")).to_have_attribute("data-n", "0")
    page.get_by_role("radio", name="Normal").check()
    line.cut()
    line.close()
    expect(page.get_by_role("dialog")).to_contain_text("No connection")
    expect(page.get_by_role("radio", name="Fast")).to_be_disabled()
    mia.button("Close").click()
    mia.button("Play here").click()
    expect(page.get_by_role("alert")).to_contain_text("did not count")
    assert sight.unreadable(page, root=".layers") == []
    line.mend()
    expect(page.locator(".banner")).to_have_count(0)
    mia.button("Play here").click()
    mia.await_step("roll")


def test_the_invitation_follows_a_restart_that_opens_the_game(visit, tmp_path):
    with ServerProcess(tmp_path) as server:
        page = visit(server.url).new_table("person", "link")
        expect(page.locator(".lobby")).to_contain_text("cannot reach this game yet")
        for name in ("first", "second"):
            server.options = ["--public-url", f"http://{name}.test"]
            server.restart()
            expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(f"{name}.test"))


def test_a_browser_without_cookies_is_told_why_it_only_watches(host, guest):
    host.new_table("person", "link")
    oma = guest()
    line = Line(oma.page)
    line.cut()
    page = oma.go(host.place)
    oma.context.clear_cookies()
    line.mend()
    expect(page.locator(".lobby")).to_contain_text("blocks cookies")
    oma.button("Just watch").click()
    host.button("Play here").click()
    expect(page.locator(".turn")).to_contain_text("blocks cookies")


def test_a_guest_takes_one_seat_at_a_time_names_it_and_the_host_frees_it(host, guest):
    ben = guest(**PHONE)
    page = host.new_table("person", "link", "link")
    ben.go(host.place)
    expect(ben.page.locator(".lobby h2")).to_have_text("Red invites you to play!")
    ben.page.get_by_label("Your name").fill("Ben")
    hands.double_tap(ben.page, hands.centre(ben.button("Play as Yellow")))
    expect(page.locator(".seats b")).to_have_text(["Red", "Ben", "Green"])
    expect(ben.button("Play here")).to_have_count(0)

    ben.button("Menu").tap()
    ben.button("Who is here").tap()
    ben.button("Play here").tap()
    ben.page.get_by_label("Name", exact=True).fill("Oma")
    ben.button("Sit down").tap()
    ben.button("Rename Ben").tap()
    ben.page.get_by_label("Name", exact=True).fill("Opa")
    ben.button("Save").tap()
    expect(page.locator(".seats b")).to_have_text(["Red", "Opa", "Oma"])
    assert sight.unreadable(ben.page, root="dialog", scrolling=True) == []

    host.button("Who is here").click()
    assert host.violations() == []
    seat_row(host, "Oma").get_by_role("button", name="Free the seat").click()
    page.get_by_role("dialog", name="Free this seat?").get_by_text("Free the seat").click()
    expect(seat_row(ben, "Green")).to_contain_text("Free seat")


def test_a_stand_in_belongs_to_one_seat_of_a_shared_screen(visit):
    mia = visit()
    page = mia.open_saved(scenes.at("S,S,S,S/S,S,S,S/S,S,S,S 20 1", "1", "2", "3"))
    mia.button("Who is here").click()
    seat_row(mia, "Ben").get_by_role("button", name="Computer plays").click()
    mia.button("Close").click()
    mia.choice("S-1").click()
    mia.choice("S-3").click()
    mia.await_step("roll")
    expect(page.locator(".banner")).to_have_count(0)
    mia.button("Who is here").click()
    seat_row(mia, "Ben").get_by_role("button", name="I am back").click()
    expect(seat_row(mia, "Ben")).to_contain_text("On this screen")


def test_players_wave_and_the_host_closes_the_table_and_sends_a_guest_away(host, guest):
    ben, late = guest(**PHONE), guest()
    link = invite(host, ben)
    expect(ben.page.locator("button:not(.die, .choice):visible")).to_have_count(3)
    ben.button("Send a picture").tap()
    ben.button("Hello!").tap()
    expect(host.page.get_by_role("log")).to_contain_text("Ben waves.")

    host.button("Who is here").click()
    host.page.get_by_role("switch", name="Close the table").check()
    expect(host.page.get_by_label("Link", exact=True)).to_have_count(0)
    expect(late.go(link).locator(".signpost")).to_contain_text("closed")
    host.button("Send away").click()
    host.page.get_by_role("dialog", name="Send Ben away?").get_by_text("Send away").click()
    expect(ben.page.locator(".signpost")).to_be_visible()


def test_a_deleted_rematch_can_be_played_again(visit):
    mia = visit()
    page = mia.open_saved(scenes.at("31,V,V,V/S,S,S,S 20 1", "1"))
    finished = mia.place
    mia.choice("31-V").click()
    mia.button("Play again").click()
    expect(page.locator(".opening")).to_be_visible()
    rematch = mia.table_id
    mia.go(finished)
    expect(page.locator(".ending").get_by_role("link", name="To the rematch")).to_be_visible()
    mia.ask("DELETE tables/{id}", id=rematch)
    mia.button("Play again").click()
    expect(page.locator(".opening")).to_be_visible()
