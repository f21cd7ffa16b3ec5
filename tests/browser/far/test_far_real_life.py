"""Devices sleep and reload, clocks are wrong, and relays fail."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.far import family
from tests.browser.far.family import act, banner, expect_in_step, play, set_up, sit_down
from tests.relays import busiest_minute

pytestmark = pytest.mark.only("app")

OMAS_TURN = scenes.at("S,S,S,S/S,S,S,S 20 2", "1")
AWAY = "Mia is away. You can play as soon as Mia has the game open."
DAY_MINUTES = 24 * 60


def set_clock(visitor, minutes):
    """For each page that is loaded from now on. It adds to an earlier setting."""
    visitor.context.add_init_script(
        f"{{ const {{ now }} = Date; Date.now = () => now() + {minutes} * 60_000; }}"
    )


@contextmanager
def suspended(visitor):
    debugger = visitor.context.new_cdp_session(visitor.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.detach()


def test_the_link_is_opened_while_the_host_is_in_a_chat_and_both_clocks_are_off(visit, relays):
    mia, oma = visit(), visit()
    set_clock(mia, -10)
    set_clock(oma, 10)
    link = set_up(mia)
    with suspended(mia):
        oma.page.goto(link)
        expect(oma.page.locator(".knocking h1")).to_have_text("Mia invites you to play!")
        expect(oma.page.locator(".knocking")).to_contain_text(AWAY)
    sit_down(oma, link)
    play([mia, oma], 4)
    expect_in_step(mia, oma)
    assert [relay.refusals for relay in relays] == [[], []]


def test_a_move_counts_once_through_a_reload_a_second_tab_and_the_next_day(visit, relays):
    mia, oma = visit(), visit()
    sit_down(oma, family.set_up_saved(mia, OMAS_TURN))
    oma.await_step("move")
    state, table = mia.server_state(), mia.table_id
    for relay in relays:
        relay.faults.losing = 1
    act(oma, state)
    expect(banner(oma)).to_have_text(AWAY)
    mia.page.reload()
    for relay in relays:
        relay.faults.losing = 0
    mia.await_step("roll")
    assert mia.server_state()["turn"] == 1
    expect_in_step(mia, oma)

    first_tab, mia.page = mia.page, mia.context.new_page()
    mia.go(f"/t/{table}")
    play([mia, oma], 2)
    expect_in_step(mia, oma)
    mia.page.close()
    mia.page = first_tab
    oma.page.reload()
    play([mia, oma], 2)

    state = family.settled(mia, 2)
    mia.page.goto("about:blank")
    expect(banner(oma)).to_have_text(AWAY)
    set_clock(mia, DAY_MINUTES)
    mia.go("/rules")
    # The table itself says that her seat is empty.
    expect(oma.page.locator(".seats li").first.locator(".badge.sleep")).to_be_attached()
    expect(banner(oma).filter(has_text="No connection")).to_have_count(0)
    relays[0].repeat([event for _, event in relays[0].events])
    oma.button("Send a picture").click()
    oma.button("Hello!").click()
    expect(oma.page.get_by_role("log")).to_contain_text("Oma waves.")
    assert mia.ask("GET tables/{id}", id=table)["state"] == state


def test_the_game_goes_on_through_bad_relays_and_at_one_screen_without_any(visit, relays):
    mia, oma = visit(), visit()
    one, other = relays
    sit_down(oma, set_up(mia, "greedy", "greedy"))
    one.faults.refusing = True
    other.faults.shuffling = 0.3
    play([mia, oma], 6)
    expect_in_step(mia, oma)
    assert max(busiest_minute(*relays).values()) < 60
    assert other.refusals == []

    for relay in relays:
        relay.vanish()
    expect(banner(oma)).to_contain_text("No relay answers.")
    mia.button("Play on at this screen").click()
    mia.page.locator("dialog").get_by_text("Play here").click()
    expect(banner(mia)).to_have_count(0)
    play([mia, mia], 4)
    expect(mia.page.locator(".seats")).to_contain_text("Oma")


def test_no_relay_is_contacted_without_an_invitation_or_long_after_it(visit, relays):
    mia = visit()
    sockets = []
    mia.page.on("websocket", lambda socket: sockets.append(socket.url))
    mia.new_table("person", "greedy")
    family.open_people(mia)
    expect(mia.button("Make a link")).to_be_visible()
    assert sockets == []
    with mia.page.expect_websocket():
        mia.button("Make a link").click()
    link, table = family.link_on(mia), mia.table_id

    mia.page.goto("about:blank")
    mia.page.goto(link)
    expect(mia.page.locator(".board-stage")).to_be_visible()
    assert mia.ask("GET tables/{id}", id=mia.table_id)["table"]["you"]["host"]

    mia.ask("DELETE tables/{id}", id=table)
    mia.page.goto("about:blank")
    set_clock(mia, DAY_MINUTES + 1)
    sockets.clear()
    mia.go("/games")
    mia.new_table("person", "greedy")
    assert sockets == []
