"""`schluempfe serve` and `schluempfe games`."""

import json
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from schluempfe import Bot, Game, Player
from schluempfe.hosts.server import instance
from tests.client import BOT, LINK, PERSON, WAIT, Socket, eventually, remote_pair


def run(data, *words):
    command = [sys.executable, "-m", "schluempfe", *words, "--data", str(data)]
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=60)
    assert "Traceback" not in done.stderr
    return done


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [each for each in children if "--multiprocessing-fork" in each.cmdline()]


def test_a_second_launch_finds_the_running_game(shared_server):
    again = run(shared_server.data, "--no-browser")
    assert again.returncode == 0
    assert f"already running at {shared_server.url}" in again.stdout
    other = run(shared_server.data, "--no-browser", "--public-url", "https://other.test")
    assert other.returncode == 1
    assert "with other options" in other.stderr


def test_a_busy_port_is_an_error_only_when_it_was_asked_for(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in run(tmp_path, "--no-browser", "--port", str(port)).stderr
        monkeypatch.setattr(instance, "USUAL_PORT", port)
        with instance.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port


def test_games_are_listed_exported_and_reopened_without_a_cookie(tmp_path, start, visit):
    server = start()
    assert "no games" in run(server.data, "games", "list").stdout
    table, first, _ = remote_pair(visit(server), visit(server))
    first.do("stand_in", seat=0)
    (listed,) = json.loads(run(server.data, "games", "list", "--json").stdout)["games"]
    assert (listed["id"], listed["players"]) == (table, ["Red", "Oma"])
    assert "There is no game" in run(server.data, "games", "export", "0").stderr

    for_guests = run(server.data, "games", "reopen", table[:8], "--guests").stdout
    assert for_guests.count("#key=") == for_guests.count("For Oma: ") == 1
    lines = run(server.data, "games", "reopen", table[:8], "--no-browser").stdout.splitlines()
    keys = [line.partition("#key=")[2] for line in lines if "#key=" in line]
    for seat, key in enumerate(keys):
        cleared = visit(server)
        assert cleared.join(table).do("claim", key=key).table["you"]["seats"] == [seat]
        assert len(cleared.games()) == 1
    assert len(keys) == 2

    server.kill()
    run(server.data, "games", "export", f"{server.url}/t/{table}", str(tmp_path / "game.json"))
    assert Game.load(tmp_path / "game.json").players[1].name == "Oma"


def test_ctrl_c_stops_the_server_quietly_with_players_connected(start, visit):
    server = start()
    host = visit(server)
    host.join(host.create(BOT, BOT, BOT, BOT, board="classic"))
    server.process.send_signal(signal.SIGTERM if psutil.WINDOWS else signal.SIGINT)
    server.process.wait(WAIT)
    assert server.output().endswith("as you play.\n")


def test_plain_bots_and_the_page_need_no_numba(start, visit):
    server = start(env={"PYTHONPROFILEIMPORTTIME": "1"})
    host = visit(server)
    for path in ("/", "/api/setup", "/api/rules", "/api/shipped/classic/board.svg"):
        assert host.http.get(path).status_code == 200
    host.join(host.create(BOT, {"kind": "bot", "bot": "random"})).play_to_the_end()
    assert "starlette" in server.output()
    assert "numba" not in server.output() and "numpy" not in server.output()


@pytest.mark.parametrize("victim", ["server", "worker"])
def test_a_slow_bot_is_shown_delays_nobody_and_dies_with_the_server(start, visit, victim):
    server = start()
    host = visit(server)
    game = Game([Player(), Player(bot="expert")], first=1)
    game.roll("5")
    table = host.upload(game)
    waiting = host.join(table)
    eventually(lambda: workers(server))
    (worker,) = workers(server)
    worker.suspend()  # stands for a long compilation
    try:
        waiting.until(lambda _: waiting.table["warming"])
        host.join(host.create(PERSON, BOT)).play_turn()
    finally:
        worker.resume()
    if victim == "server":
        server.kill()
        eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
        return
    worker.kill()
    assert not waiting.until(Socket.my_turn).table["warming"]


def test_the_worker_plays_the_experts_move(inside, visit):
    game = Game([Player(), Player(bot="expert")], first=1)
    roll = game.roll("5")
    expected = Bot("expert").choose(game.position, roll)  # and the worker finds it compiled
    host = visit(inside)
    socket = host.join(host.upload(game)).until(Socket.my_turn)
    assert socket.state["events"][0]["move"] == str(expected)
    assert not any('"notice"' in text for text in socket.texts)


def test_the_advised_command_starts_this_game_from_where_it_was_started(start, visit):
    server = start()
    host = visit(server)
    (nearby, *_) = host.get(host.create(PERSON, LINK))["table"]["invite"]["help"]
    words = shlex.split(nearby["command"])
    assert words[-6:] == ["serve", "--data", str(server.data), "--port", str(server.port), "--lan"]
    assert shutil.which(words[0])
    assert len(words) == 7 or words[1] == "-m" or Path(words[1]).is_file()


def test_the_qr_code_brings_its_own_colours(start):
    server = start(
        "--public-url", "https://game.test", env={"FORCE_COLOR": "1", "TERM": "xterm-256color"}
    )
    rows = [line for line in server.output().splitlines() if "█" in line]
    assert rows and all("\x1b[38;5;231;48;5;16m█" in row for row in rows)
