"""The workshop's routes: drafts, board files and each visitor's own boards."""

import pytest

from schluempfe import Board, Game
from schluempfe.service.workshop.draft import Draft
from tests.client import PERSON

CLASSIC = Board.load("classic")
GARDEN = Board.load("short").replace(name="Gärtchen <3")
ADDRESS = "/api/boards/0123456789abcdef"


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
    assert host.http.put(ADDRESS, content=verdict["file"]).json()["needs"] == {"fork": "landing"}


def test_a_board_that_hardly_ends_can_be_kept_but_says_what_would_help(host):
    assert preview(host)["minutes"].keys() == {"2", "4"}
    draft = Draft.of(CLASSIC.replace(papa=[]))
    verdict = host.http.post("/api/workshop/preview", json=draft.model_dump()).json()
    assert "hardly ever ends" in verdict["fault"]["text"]["id"]
    assert "would help" in str(verdict["fault"]["advice"])
    assert (board_in(verdict).papa, verdict["minutes"]) == ((), None)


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


def test_editing_or_deleting_a_board_leaves_its_games_alone(house, host):
    saved = host.http.put(ADDRESS, content=GARDEN.to_toml()).json()
    table = host.create(PERSON, PERSON, board=saved["board"])
    host.join(table).play_turn()

    def game():
        return [host.http.get(f"/api/tables/{table}/{part}").text for part in ("export", "layout")]

    before = game()
    assert Game.loads(before[0]).rules.board == GARDEN
    host.http.put(ADDRESS, content=CLASSIC.to_toml(), params={"replaces": saved["saved"]})
    house.restart()
    assert (shelf(host), game()) == ([CLASSIC], before)
    host.http.delete(ADDRESS)
    house.restart()
    assert (shelf(host), game()) == ([], before)


def test_a_full_shelf_takes_changes_but_no_new_board(house, host):
    house.limits.boards_per_visitor = 1
    saved = host.http.put(ADDRESS, content=CLASSIC.to_toml()).json()["saved"]
    refused = host.http.put(f"/api/boards/{'0' * 16}", content=CLASSIC.to_toml())
    assert "You can keep 1 boards" in refused.json()["message"]
    host.http.put(ADDRESS, content=GARDEN.to_toml(), params={"replaces": saved})
    assert shelf(host) == [GARDEN]


def test_a_save_replaces_only_the_version_that_was_edited(host):
    def save(board, **params):
        return host.http.put(ADDRESS, content=board.to_toml(), params=params).json()

    first = save(GARDEN)["saved"]
    assert save(GARDEN)["saved"] == first  # sent twice
    assert save(CLASSIC)["code"] == "stale"
    assert save(CLASSIC, replaces=first)["saved"] != first
    assert save(GARDEN.replace(name="Second tab"), replaces=first)["code"] == "stale"
    assert shelf(host) == [CLASSIC]
