"""Several tabs, a killed browser, and storage that is full, forbidden, older or newer."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error

from schluempfe import Game
from tests.file_server import SUB_PATH
from tests.hosts.browser.kills import kill_while_playing, with_profile
from tests.hosts.browser.tabs import Tab, next_action

SAMPLE = Path(__file__).parents[2] / "data/app-storage-1.json"
FILL = """([name, version, records]) => new Promise((resolve) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("records", { keyPath: "key" });
    records.forEach((record) => store.put(record));
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
DATABASE = f"schluempfe:{SUB_PATH}:games"


def test_two_tabs_play_one_game_and_either_can_close(new_tab):
    first, second = new_tab(), new_tab()
    table = first.new_table()
    start = first.join(table)
    second.join(table)
    for tab in (first, second):
        tab.send(next_action(start))
    assert first.state(1) == second.state(1)
    assert second.act(1) == first.state(2)
    assert (len(first.page.workers), len(second.page.workers)) == (1, 0)

    first.page.close()
    assert second.ask("GET tables/{id}", id=table)["state"]["n"] == 2
    assert second.act(2)["n"] == 3


def test_a_frozen_tab_neither_holds_up_nor_forks_a_game(new_tab, context):
    first, second = new_tab(), new_tab()
    table = first.new_table()
    start = first.join(table)
    debugger = context.new_cdp_session(first.page)
    debugger.send("Debugger.enable")
    # It wakes up with a roll on its lips.
    asleep = f"setTimeout(() => {{ debugger; line.send({json.dumps(next_action(start))}) }})"
    debugger.send("Runtime.evaluate", {"expression": asleep})

    second.join(table)
    second.act(0)
    reached = second.act(1)
    debugger.detach()
    assert first.state(2)["position"] == reached["position"]
    last = first.act(2)
    assert last == second.state(3)
    first.page.close()
    second.page.close()
    stored = new_tab().ask("GET tables/{id}", id=table)["state"]
    assert (stored["n"], stored["position"], stored["roll"]) == (3, last["position"], last["roll"])


def test_a_killed_browser_loses_no_shown_action(browser, files, tmp_path):
    counts = kill_while_playing(browser.browser_type, files.url, tmp_path, kills=3)
    assert counts["lost"] == 0 and counts["games"] >= 3


def test_full_storage_refuses_and_lets_people_make_room(browser, files, tmp_path):
    origin = f"http://{urlsplit(files.url).netloc}"
    with with_profile(browser.browser_type, tmp_path) as context:
        tab = Tab(context, files.url)
        table, old = tab.new_table(), tab.new_table()
    with with_profile(browser.browser_type, tmp_path) as context:
        quota = context.new_cdp_session(context.pages[0])
        quota.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        tab = Tab(context, files.url)
        tab.send(next_action(tab.join(table)))
        assert "no room left" in tab.until("heard.error")["error"]["id"]
        assert tab.ask("GET tables/{id}", id=table)["state"]["n"] == 0
        tab.ask("DELETE tables/{id}", id=old)
        quota.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        assert tab.act(0)["n"] == 1


def test_forbidden_storage_is_named(browser, files, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    with (
        with_profile(browser.browser_type, tmp_path) as context,
        pytest.raises(Error, match="Allow cookies and site data"),
    ):
        Tab(context, files.url).new_table()


def test_storage_format_1_opens_whole(new_tab):
    sample, tab = json.loads(SAMPLE.read_bytes()), new_tab()
    tab.page.evaluate(FILL, [DATABASE, 1, sample["records"]])
    listed = tab.ask("GET games")["games"]
    assert [game["id"] for game in listed] == list(sample["positions"])
    for table, position in sample["positions"].items():
        saved = tab.ask("GET tables/{id}/export", id=table)
        assert str(Game.loads(json.dumps(saved)).position) == position
    assert sample["board"] in json.dumps(tab.ask("GET boards"), ensure_ascii=False)


def test_a_newer_format_is_left_alone(new_tab):
    tab = new_tab()
    tab.page.evaluate(FILL, [DATABASE, 99, []])
    with pytest.raises(Error, match="newer version"):
        tab.ask("GET games")
