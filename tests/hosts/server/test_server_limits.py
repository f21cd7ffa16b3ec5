"""Past a limit comes a quick refusal, and the other tables play on."""

import asyncio
import socket as sockets
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from schluempfe import Game
from schluempfe.hosts.server import launch
from schluempfe.hosts.server.addresses import Addresses
from schluempfe.hosts.server.limits import ServerLimits
from tests.client import BOT, PERSON, WAIT, eventually


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.receive()
    return closed.value.rcvd and closed.value.rcvd.code


@pytest.fixture
def limit(limits):
    return vars(limits).update


def test_a_large_message_closes_its_socket_only(host):
    table = host.create(PERSON, PERSON)
    socket, other = host.join(table).settle(), host.join(table)
    socket.send("move", n=0, move="x" * ServerLimits.message_bytes)
    assert close_code(socket) == 1009
    other.play_turn()


def test_a_large_upload_is_refused_announced_or_not(host):
    body = b" " * (ServerLimits.body_bytes + 1)
    for content in (body, iter([body])):
        response = host.http.post("/api/games", content=content)
        assert (response.status_code, response.json()["code"]) == (413, "limit")


def test_a_flood_of_messages_closes_its_socket_only(inside, visit, limit):
    limit(messages=(50, 0.0))
    host = visit(inside)
    flooding, other = (host.join(host.create(PERSON, PERSON)) for _ in range(2))
    for _ in range(51):
        flooding.send("ping")
    assert flooding.expect("error")["code"] == "limit"
    assert close_code(flooding) == 4429
    other.play_turn()


def test_requests_and_new_games_have_a_rate(start, visit):
    host = visit(start(limits={"creations": (2, 0), "requests": (10, 0)}))
    socket = host.join(host.create(PERSON, PERSON))
    statuses = [host.http.post("/api/tables", json={"seats": [BOT] * 2}).status_code for _ in "ab"]
    assert statuses == [201, 429]
    assert [host.http.get("/api/games").status_code for _ in range(10)][::9] == [200, 429]
    socket.play_turn()


def test_a_visitor_has_only_so_many_games(inside, visit, limit):
    limit(games_per_visitor=1)
    host = visit(inside)
    host.create(PERSON, PERSON)
    assert "Delete one first" in host.http.post("/api/tables", json={"seats": [BOT] * 2}).text
    assert visit(inside).create(PERSON, PERSON)


def test_a_game_has_a_greatest_length(inside, visit, limit):
    limit(turns=2)
    host = visit(inside)
    table = host.create(PERSON, PERSON)
    socket = host.join(table)
    socket.play_turn()
    socket.play_turn()
    assert socket.refused("roll", n=4) == "limit"
    game = Game.loads(host.http.get(f"/api/tables/{table}/export").content)
    assert host.upload(game)
    game.roll()
    assert host.http.post("/api/games", content=game.dumps()).status_code == 413


def test_watchers_and_old_tabs_never_keep_a_player_out(inside, visit, limit):
    limit(watchers_per_table=1, lines_per_player=2)
    host, stranger = visit(inside), visit(inside)
    table = host.create(PERSON, PERSON)
    stranger.join(table)
    assert close_code(stranger.open(table)) == 4429
    oldest, _, newest = (host.join(table) for _ in range(3))
    assert close_code(oldest) == 4429
    newest.play_turn()


@pytest.mark.parametrize("name", ["sockets", "sockets_per_address", "open_tables"])
def test_a_full_server_says_so_and_recovers(inside, visit, limit, name):
    limit(**{name: 1})
    host = visit(inside)
    first, second = (host.create(PERSON, PERSON) for _ in range(2))
    socket = host.join(first)
    assert host.open(second).expect("error")["code"] == "limit"
    socket.play_turn()
    socket.close()
    eventually(lambda: not inside.lobby.tables[first].connections)
    host.join(second).play_turn()


def test_long_games_cannot_fill_the_memory(inside, visit, limit):
    limit(open_turns=1, usual_turns=0)
    host, game = visit(inside), Game()
    game.play(game.position.moves(game.roll())[0])
    host.join(host.upload(game))
    assert host.open(host.upload(game)).expect("error")["code"] == "limit"
    host.join(host.create(PERSON, PERSON)).play_turn()


def test_idle_tables_leave_memory_and_come_back(limit, request, visit):
    limit(idle_seconds=0.1)
    inside = request.getfixturevalue("inside")
    host = visit(inside)
    busy, idle = (host.create(PERSON, PERSON) for _ in range(2))
    host.join(busy)
    socket = host.join(idle)
    before = socket.act("roll")
    socket.close()
    eventually(lambda: list(inside.lobby.tables) == [busy])
    assert host.join(idle).state == {**before, "events": []}


def test_a_client_that_does_not_read_delays_nobody_and_is_dropped(inside, visit, limit):
    limit(messages=(10**6, 0.0), unsent_messages=20)
    host, stranger = visit(inside), visit(inside)
    table = host.create(PERSON, PERSON)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", inside.port))
    stranger.open(table, sock=narrow, max_queue=1)
    player = host.join(table).until(lambda each: each.table["watchers"])
    for _ in range(5000):
        if player.do("settings", speed="instant").table["watchers"] == 0:
            break
    assert player.table["watchers"] == 0
    player.play_turn()


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HT",
        b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ],
)
def test_a_silent_client_is_sent_away(inside, visit, limit, sent):
    host = visit(inside)
    table = host.create(PERSON, PERSON)
    limit(request_seconds=0.3)
    player = host.join(table)
    with sockets.create_connection(("127.0.0.1", inside.port), WAIT) as silent:
        silent.sendall(sent)
        assert silent.recv(12) in (b"", b"HTTP/1.1 408")
    player.play_turn()


def test_connections_are_counted_before_they_say_anything(inside, visit, limit):
    host = visit(inside)
    player = host.join(host.create(PERSON, PERSON))
    limit(connections=1)
    with sockets.create_connection(("127.0.0.1", inside.port), WAIT) as extra:
        assert extra.recv(12) == b"HTTP/1.1 503"
    player.play_turn()


def test_on_windows_the_loop_is_one_that_survives_a_failed_accept(monkeypatch, limits):
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="win32"))
    config = launch.configure(None, Addresses(), limits)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
