"""All games and boards in one file: nothing is lost, doubled or set back."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from schluempfe import Board, Game
from tests.client import BOT, PERSON, remote_pair
from tests.in_memory import House

SAMPLE = Path(__file__).parents[1] / "data/backup-format-1.json"
GARDEN = Board.load("short").replace(name="Gärtchen <3")
BOARD = "/api/boards/0123456789abcdef"


def backup_of(visitor):
    return visitor.http.get("/api/backup").json()


def restore(visitor, backup):
    """Games added, boards added, entries known, and the problems."""
    response = visitor.http.post("/api/backup", json=backup)
    assert response.status_code == 200, response.text
    result = response.json()
    return result["games"], result["boards"], result["known"], json.dumps(result["problems"])


def games_of(visitor):
    return [visitor.get(each["id"], "/export") for each in visitor.games()]


def boards_of(visitor):
    return [Board(**each["board"]) for each in visitor.http.get("/api/boards").json()["boards"]]


def play(visitor, turns):
    socket = visitor.join(visitor.games()[0]["id"])
    for _ in range(turns):
        socket.play_turn()
    return socket


def test_a_backup_moves_everything_and_a_second_time_doubles_nothing(host, guest):
    table = host.create(PERSON, PERSON, hints=False, rules={"fork": "landing"})
    play(host, 3).act("roll")
    host.create(PERSON, BOT, real_die=True)
    host.http.put(BOARD, content=GARDEN.to_toml())
    backup = backup_of(host)

    assert restore(guest, backup) == (2, 1, 0, "[]")
    assert sorted(games_of(guest), key=str) == sorted(games_of(host), key=str)
    assert boards_of(guest) == [GARDEN]
    assert restore(guest, backup) == restore(host, backup_of(guest)) == (0, 0, 3, "[]")
    assert table not in json.dumps(backup), "a table's id would let anyone watch"


def test_the_released_format_opens_and_is_written_the_same(host):
    sample = json.loads(SAMPLE.read_bytes())
    assert restore(host, sample) == (2, 1, 0, "[]")
    assert [each["updated"] for each in host.games()] == [e["updated"] for e in sample["games"]]
    assert [(each["turns"], each["winner"]) for each in host.games()] == [(6, None), (0, None)]
    assert boards_of(host) == [GARDEN]
    assert backup_of(host).keys() == sample.keys()
    assert play(host, 1).state["turn"] >= 7


def test_a_game_gives_way_to_its_sequel_and_never_to_its_past(host, guest):
    host.create(PERSON, PERSON)
    play(host, 2)
    earlier = backup_of(host)
    restore(guest, earlier)
    play(guest, 2)
    later = backup_of(guest)
    later["games"][0]["updated"] -= 600  # that device's clock is slow

    assert restore(guest, earlier) == (0, 0, 1, "[]")
    assert restore(host, later) == (1, 0, 0, "[]")
    assert games_of(host) == games_of(guest) == [later["games"][0]["game"]]


def test_a_turn_that_was_taken_back_stays_so(host):
    host.create(PERSON, PERSON)
    socket = play(host, 3)
    backup = backup_of(host)
    socket.act("undo")
    now = games_of(host)
    assert restore(host, backup) == (0, 0, 1, "[]")
    assert games_of(host) == now


def test_a_game_that_went_on_in_two_ways_is_not_replaced(host):
    def backup_after(roll, updated):
        game = Game(2, first=0)
        game.play(game.position.moves(game.roll(roll))[0])
        entry = {"id": "a" * 12, "updated": updated, "game": json.loads(game.dumps())}
        return backup_of(host) | {"games": [entry]}

    restore(host, backup_after("2", 100))
    mine = games_of(host)
    assert restore(host, backup_after("3", 50)) == (0, 0, 1, "[]")
    assert "in another way" in restore(host, backup_after("3", 200))[3]
    assert games_of(host) == mine


def test_a_game_with_a_guest_is_not_taken_from_them(host, guest, stranger):
    table, *_ = remote_pair(host, guest)
    restore(stranger, backup_of(host))
    play(stranger, 2)
    assert restore(host, backup_of(stranger))[0] == 0
    assert [each["id"] for each in host.games() + guest.games()] == [table, table]


def test_no_board_is_replaced(host):
    host.http.put(BOARD, content=GARDEN.to_toml())
    backup, renamed = backup_of(host), GARDEN.replace(name="Wald")
    [entry] = backup["boards"]
    entry |= {"board": renamed.to_toml(), "updated": entry["updated"] - 60}
    assert restore(host, backup) == (0, 0, 1, "[]")
    entry["updated"] += 120
    assert restore(host, backup) == (0, 1, 0, "[]")
    assert restore(host, backup) == (0, 0, 1, "[]")
    assert boards_of(host) == [renamed, GARDEN]


def test_a_damaged_entry_is_named_and_the_others_arrive(host):
    backup = json.loads(SAMPLE.read_bytes())
    backup["games"][0]["game"]["turns"][1]["move"] = "S-30"
    backup["boards"][0]["board"] = "main = ["
    games, boards, _, problems = restore(host, backup)
    assert (games, boards) == (1, 0)
    assert "A board was left out" in problems
    assert "Turn {number}" in problems


def test_a_full_list_keeps_the_latest_games():
    with closing(House(games_per_visitor=1)) as house:
        host = house.visit()
        assert "older ones were left out" in restore(host, json.loads(SAMPLE.read_bytes()))[3]
        assert [each["turns"] for each in host.games()] == [6]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "no backup"),
        (lambda text: "[" * 100_000, "no backup"),
        (lambda text: Game(2).dumps(), "one saved game"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "Please update"),
        (lambda text: text.replace('"updated":', '"updated":-', 1), "damaged"),
        (lambda text: text.replace('"games"', '"game"'), "damaged"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause(host, spoil, cause):
    response = host.http.post("/api/backup", content=spoil(SAMPLE.read_text("utf-8")))
    assert cause in response.json()["message"]
    assert host.games() == boards_of(host) == []


def test_an_invited_guest_reaches_no_backup(house):
    assert house.visit(series="some-table").http.get("/api/backup").status_code == 404
