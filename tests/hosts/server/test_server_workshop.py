"""The workshop's routes: drafts, board files and each visitor's own boards."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from schluempfe import Board, Game
from schluempfe.hosts.server import schema, workshop_boards
from schluempfe.hosts.server.workshop_draft import Draft
from tests.hosts.server.client import PERSON

CLASSIC = Board.load("classic")
GARDEN = Board.load("short").replace(name="Gärtchen <3")
ADDRESS = "/api/boards/0123456789abcdef"
OLD_SECRET = "a" * 43


def preview(visitor, marks=None, **changes):
    draft = visitor.http.get("/api/workshop").json()["templates"][0]["draft"]
    draft["marks"] |= marks or {}
    return visitor.http.post("/api/workshop/preview", json=draft | changes).json()


def board_in(verdict):
    return Board.parse(verdict["file"].encode())


def shelf(visitor):
    return [Board(**each["board"]) for each in visitor.http.get("/api/boards").json()["boards"]]


def test_marks_keep_their_place_in_a_stretch(host):
    assert board_in(preview(host)) == CLASSIC
    longer = board_in(preview(host, right=6))
    assert (longer.pollen, longer.papa, longer.fly) == ((13,), (31,), 22)
    shorter = preview(host, left=3)
    assert (board_in(shorter).pollen, shorter["waiting"]) == ((), 1)


@pytest.mark.parametrize(
    ("changes", "key", "field", "drawn"),
    [
        ({"marks": {"main 9": "river", "main 10": "river"}}, None, 22, True),
        ({"fly": "left 4"}, "fly", 11, True),
        ({"fly": "main 99"}, "fly", None, True),
        ({"main": 4}, "main", None, True),
        ({"die": []}, "die", None, True),
        ({"name": "\uffff"}, "name", None, True),
        ({"left": 0}, "left", None, False),
        ({"main": 120}, None, None, False),
    ],
    ids=ascii,
)
def test_a_fault_points_at_its_cause(host, changes, key, field, drawn):
    verdict = preview(host, **changes)
    assert (verdict["fault"]["key"], verdict["fault"]["field"]) == (key, field)
    assert (verdict["file"], bool(verdict["picture"])) == (None, drawn)


def test_a_board_that_needs_a_house_rule_says_so(host):
    draft = Draft.of(CLASSIC.replace(die=[2, 3, 4, 5], pollen=9, papa=28))
    verdict = host.http.post("/api/workshop/preview", json=draft.model_dump()).json()
    assert "begins on the fork" in str(verdict["fault"]["advice"])
    assert host.http.put(ADDRESS, content=verdict["file"]).json()["house"]["fork"] == "landing"


@pytest.mark.parametrize("changes", [{"main": 10**9}, {"left": "7"}, {"marks": {"a": "lava"}}])
def test_a_malformed_draft_is_refused(host, changes):
    assert preview(host, **changes)["code"] == "invalid"


def test_a_file_with_a_trap_can_be_opened_to_mend_it_but_not_used(host):
    file = CLASSIC.replace(river=[21, 22, 23, 24, 25]).to_toml()
    assert host.http.post("/api/workshop/import", content=file).json()["draft"]["main"] == 17
    for response in (
        host.http.put(ADDRESS, content=file),
        host.http.post("/api/workshop/report", content=file),
        host.http.get("/api/workshop/print", params={"file": file}),
    ):
        assert (response.status_code, "trap" in response.json()["message"]) == (400, True)
    assert shelf(host) == []


def test_boards_belong_to_their_visitor(host, stranger):
    picture = host.http.put(ADDRESS, content=GARDEN.to_toml()).json()["picture"]
    assert (shelf(stranger), stranger.http.get(picture).status_code) == ([], 404)
    stranger.http.put(ADDRESS, content=CLASSIC.to_toml())
    stranger.http.delete(ADDRESS)
    assert (shelf(host), shelf(stranger)) == ([GARDEN], [])
    assert "Gärtchen &lt;3" in host.http.get(picture).text


def test_editing_or_deleting_a_board_leaves_its_games_alone(start, visit):
    host = visit(server := start())
    saved = host.http.put(ADDRESS, content=GARDEN.to_toml()).json()
    table = host.create(PERSON, PERSON, board=saved["board"])
    host.join(table).play_turn()

    def game():
        return [host.http.get(f"/api/tables/{table}/{part}").text for part in ("export", "layout")]

    before = game()
    assert Game.loads(before[0]).rules.board == GARDEN
    host.http.put(ADDRESS, content=CLASSIC.to_toml())
    server.restart()
    assert (shelf(host), game()) == ([CLASSIC], before)
    host.http.delete(ADDRESS)
    server.restart()
    assert (shelf(host), game()) == ([], before)


def test_a_full_shelf_takes_changes_but_no_new_board(inside, visit, monkeypatch):
    monkeypatch.setattr(workshop_boards, "BOARDS_PER_VISITOR", 1)
    host = visit(inside)
    host.http.put(ADDRESS, content=CLASSIC.to_toml())
    refused = host.http.put(f"/api/boards/{'0' * 16}", content=CLASSIC.to_toml())
    assert "You can keep 1 boards" in refused.json()["message"]
    host.http.put(ADDRESS, content=GARDEN.to_toml())
    assert shelf(host) == [GARDEN]


def test_a_database_of_version_2_opens_whole(start, visit, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / schema.FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("database-2.sql").read_text("utf-8"))
    host = visit(start(), secret=OLD_SECRET)
    assert shelf(host) == [GARDEN]
    (listed,) = host.games()
    game = Game.loads(host.http.get(f"/api/tables/{listed['id']}/export").text)
    assert (game.rules.board, len(game.turns)) == (GARDEN, 6)
    host.join(listed["id"]).play_turn()
