"""Crashes, bad disks, damaged games and other versions of the database."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from schluempfe import Board, Game
from schluempfe.hosts.server import migrations, statements
from schluempfe.hosts.server.sqlite_store import SqliteStore
from schluempfe.tables import archive
from schluempfe.tables.store import AddGame
from tests.client import BOT, PERSON, mover_and_other, remote_pair
from tests.hosts.server.crashes import kill_under_load

VERSION_1 = Path(__file__).with_name("database-1.sql")


def database(folder):
    folder.mkdir(exist_ok=True)
    return closing(sqlite3.connect(folder / migrations.FILE_NAME, isolation_level=None))


def test_no_shown_action_is_lost_in_a_crash_and_bots_resume(tmp_path):
    counts = kill_under_load(tmp_path, kills=3, tables=6)
    assert (counts["lost"], counts["stalled"]) == (0, 0)
    assert counts["actions_shown"] > 50


def test_after_a_restart_everyone_has_their_seat_and_the_dice_stay(start, visit):
    server = start()
    host, guest = visit(server), visit(server)
    table, *sockets = remote_pair(host, guest)
    mover, other = mover_and_other(*sockets)
    mover.play_turn()
    second_roll = other.settle().act("roll")["roll"]
    mover.settle().do("undo", n=3)
    before = other.do("consent", agree=True).state

    server.restart()
    sockets = host.join(table), guest.join(table)
    assert [each.table["you"]["seats"] for each in sockets] == [[0], [1]]
    mover, _ = mover_and_other(*sockets)
    assert mover.state == {**before, "events": []}
    assert mover.step()["roll"] == second_roll


def test_nobody_sees_an_action_before_it_is_on_disk(inside, visit):
    host = visit(inside)
    table = host.create(PERSON, PERSON)
    socket, writer = host.join(table).settle(), inside.store._writer
    assert writer.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
    committing, go_on = threading.Event(), threading.Event()
    writer.set_trace_callback(
        lambda sql: "INTO actions" in sql and (committing.set(), go_on.wait(20))
    )
    socket.send("roll", n=0)
    assert committing.wait(20)
    assert host.get(table)["state"]["roll"] is host.join(table).state["roll"] is None
    assert host.get(table, "/export")["seen"] == []
    go_on.set()
    assert socket.expect("state")["roll"]


@pytest.mark.parametrize(
    ("trouble", "repair"),
    [("query_only = ON", "query_only = OFF"), ("max_page_count = 1", "max_page_count = 100000")],
    ids=["read-only", "full"],
)
def test_a_bad_disk_refuses_the_action_and_corrupts_nothing(inside, visit, trouble, repair):
    host = visit(inside)
    table = host.create(PERSON, PERSON, PERSON, PERSON, board="classic")
    socket, writer = host.join(table).settle(), inside.store._writer
    writer.execute(f"PRAGMA {trouble}")
    with pytest.raises(AssertionError, match="The disk may be full or read-only"):
        socket.play_to_the_end()
    assert host.get(table)["state"] == {**socket.state, "events": []}
    assert host.http.post("/api/games", content=long_game().dumps()).status_code == 507

    writer.execute(f"PRAGMA {repair}")
    state = socket.step()
    assert writer.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    _, journal = archive.replay(table, statements.game(inside.store.read, table))
    assert (journal.number, str(journal.game.position)) == (state["n"], state["position"]["text"])


def long_game():
    game = Game(seed=1)
    while game.position.winner is None:
        game.play(game.position.moves(game.roll())[0])
    return game


def test_one_bad_write_does_not_fail_its_neighbours(tmp_path):
    async def write(store):
        jobs = [[AddGame(game, "", "", "") for game in games] for games in ("a", "ba", "c")]
        return await asyncio.gather(*(store.write(*job) for job in jobs), return_exceptions=True)

    # Playwright's event loop may be running in this thread.
    with closing(SqliteStore(tmp_path)) as store, ThreadPoolExecutor(1) as thread:
        errors = thread.submit(asyncio.run, write(store)).result()
        assert [bool(error) for error in errors] == [False, True, False]
        assert store.read("SELECT id FROM games") == [("a",), ("c",)]


DAMAGE = [
    "UPDATE games SET start = '{' WHERE id = ?",
    "UPDATE games SET seating = '[]' WHERE id = ?",
    "UPDATE games SET seating = CAST(x'ff00' AS TEXT), board = x'ff' WHERE id = ?",
    "UPDATE actions SET action = 'move S-V' WHERE game = ? AND number = 2",
    "UPDATE actions SET action = 'undo -1' WHERE game = ? AND number = 2",
    "DELETE FROM actions WHERE game = ? AND number = 1",
]


def test_a_damaged_game_does_not_stop_the_others(start, visit):
    server = start()
    host = visit(server)
    healthy, *damaged = tables = [host.create(PERSON, PERSON) for _ in range(len(DAMAGE) + 1)]
    for table in tables:
        host.join(table).play_turn()
    server.kill()
    with database(server.data) as connection:
        for sql, table in zip(DAMAGE, damaged, strict=True):
            connection.execute(sql, (table,))
    server.start()

    assert len(host.games()) == len(tables)
    for table in damaged:
        assert host.open(table).expect("error")["code"] == "damaged"
        assert host.http.delete(f"/api/tables/{table}").status_code == 204
    host.join(healthy).play_turn()
    assert [game["turns"] for game in host.games()] == [2]


@pytest.mark.parametrize("fault", ["newer", "garbage"])
def test_a_database_that_cannot_be_read_is_refused_and_left_alone(tmp_path, start, fault):
    with database(tmp_path / "data") as connection:
        connection.execute(f"PRAGMA user_version = {len(migrations.MIGRATIONS) + 1}")
    path = tmp_path / "data" / migrations.FILE_NAME
    if fault == "garbage":
        path.write_bytes(b"no database" * 100)
    before = path.read_bytes()
    cause = {"newer": "written by a newer schluempfe", "garbage": "not a database"}[fault]
    with pytest.raises(RuntimeError, match=cause) as refusal:
        start()
    assert "Traceback" not in str(refusal.value)
    assert path.read_bytes() == before


def test_a_database_of_version_1_opens_whole(tmp_path, start, visit):
    with database(tmp_path / "data") as connection:
        connection.executescript(VERSION_1.read_text("utf-8"))
    mia = visit(start(), secret="m" * 43)
    games = {game["players"][1]["name"]: game for game in mia.games()}
    assert {name: game["turns"] for name, game in games.items()} == {"Oma": 3, "Jörg": 1}

    remote = mia.join(games["Oma"]["id"])
    assert (remote.table["you"]["seats"], remote.table["seats"][1]["stand_in"]) == ([0], True)
    assert remote.state["position"]["text"] == "S,S,S,8/S,S,S,9 25 1"
    real = mia.get(games["Jörg"]["id"], "/export")
    assert (real["opening"], real["turns"]) == ([[0, 4]], [{"roll": "F2", "move": "F11-13"}])
    assert mia.create(PERSON, BOT)


def test_a_migration_happens_wholly_or_not_at_all(tmp_path, monkeypatch):
    migrations.open_for_writing(tmp_path).close()
    known, good = migrations.MIGRATIONS, "CREATE TABLE later (id)"

    def version_and_table():
        with database(tmp_path) as connection:
            tables = connection.execute("SELECT name FROM sqlite_master").fetchall()
            return connection.execute("PRAGMA user_version").fetchone()[0], ("later",) in tables

    monkeypatch.setattr(migrations, "MIGRATIONS", [*known, good, "DROP TABLE nowhere"])
    with pytest.raises(migrations.DatabaseError):
        migrations.open_for_writing(tmp_path)
    assert version_and_table() == (len(known), False)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*known, good])
    migrations.open_for_writing(tmp_path).close()
    assert version_and_table() == (len(known) + 1, True)


def test_a_database_of_version_2_opens_whole(start, visit, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / migrations.FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("database-2.sql").read_text("utf-8"))
    host = visit(start(), secret="a" * 43)
    garden = Board.load("short").replace(name="Gärtchen <3")
    (kept,) = host.http.get("/api/boards").json()["boards"]
    assert Board(**kept["board"]) == garden
    (listed,) = host.games()
    game = Game.loads(host.http.get(f"/api/tables/{listed['id']}/export").text)
    assert (game.rules.board, len(game.turns)) == (garden, 6)
    host.join(listed["id"]).play_turn()


def test_a_zeroed_page_is_named_as_damage(start, visit):
    server = start()
    host = visit(server)
    table = host.create(PERSON, PERSON)
    server.kill()
    with database(server.data) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        pages = connection.execute("SELECT rootpage FROM sqlite_master").fetchall()
    with (server.data / migrations.FILE_NAME).open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * size)
            file.write(bytes(size))
    server.start()
    for response in (
        *map(host.http.get, ("/api/games", "/api/boards", f"/api/tables/{table}")),
        host.http.post("/api/tables", json={"seats": [BOT] * 2}),
        host.http.delete(f"/api/tables/{table}"),
        host.http.delete("/api/boards/0123456789abcdef"),
    ):
        assert (response.status_code, "is damaged" in response.json()["message"]) == (410, True)


def test_a_backup_in_a_read_only_folder_is_read_whole_and_left_alone(start, visit, monkeypatch):
    server = start()
    table = visit(server).create(PERSON, PERSON)
    server.kill()  # the game is still in the write-ahead log
    (server.data / f"{migrations.FILE_NAME}-shm").unlink()
    before = {path: path.read_bytes() for path in server.data.iterdir()}
    monkeypatch.setattr(migrations.os, "access", lambda *_: False)  # root may write anywhere
    with migrations.reading(server.data) as connection:
        assert connection.execute("SELECT id FROM games").fetchall() == [(table,)]
    assert {path: path.read_bytes() for path in server.data.iterdir()} == before


def test_a_database_of_version_3_opens_whole(tmp_path, start, visit):
    with database(tmp_path / "data") as connection:
        connection.executescript(Path(__file__).with_name("database-3.sql").read_text("utf-8"))
    oma = visit(start(), secret="o" * 43)
    socket = oma.join(oma.games()[0]["id"]).settle()
    table, state = socket.table, socket.state
    assert (state["n"], state["phase"]) == (17, "roll")
    assert state["position"]["text"] == "7,7,V,V/S,S,S,4/S,S,3,V 15 1"
    assert (table["real_die"], table["hints"], table["closed"]) == (True, False, True)
    assert [(seat["smurfs"], seat["stand_in"]) for seat in table["seats"]][::2] == [(2, 0), (3, 1)]
