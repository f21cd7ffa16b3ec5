"""The wheel, with only its own dependencies, in an empty and read-only environment."""

import json
import os
import re
import subprocess

import pytest

from schluempfe import Rules
from tests.browser.visitor import Visitor
from tests.coach.played import played
from tests.release.installation import installed_python
from tests.server_process import ServerProcess


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    program = installed_python(folder)
    [package] = (folder / "env").glob("**/site-packages/schluempfe")
    files = {package, *package.rglob("*")}
    for path in files:
        path.chmod(0o555)
    yield program
    # Root may write all the same, so look for what was written.
    written = {path.suffix for path in {*package.rglob("*")} - files}
    for path in files:
        path.chmod(0o755)
    assert written <= {"", ".pyc"}


@pytest.fixture
def command(python, tmp_path):
    def run(line, typed=""):
        words = [python.with_name("schluempfe"), *line.split()]
        narrow = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0", "LC_ALL": "C"}
        done = subprocess.run(
            words, input=typed, capture_output=True, text=True, cwd=tmp_path, env=narrow
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_terminal_game_and_the_coach(command):
    assert "gewinnt" in command("play --board short --language de --save game.json", "1\n" * 2000)
    assert json.loads(command("review game.json --json"))["winner"] in (0, 1)


def test_the_bots(command):
    result = json.loads(command("simulate --players strong,random --games 200 --seed 1 --json"))
    assert result["wins"][0] > 140


def test_a_game_on_any_board_needs_no_compiling_after_the_installation(python, browser, tmp_path):
    cache = tmp_path / "cache"
    with ServerProcess(tmp_path, python=python, env={"SCHLUEMPFE_CACHE": str(cache)}) as server:
        visitor = Visitor(browser, server.url)
        for players in (2, 4):
            game = played(["random"] * players, 1, Rules("short", cure="pass"), turns=9)
            game.roll()
            table = visitor.ask("POST games", game.dumps())["id"]
            assert visitor.ask("GET tables/{id}/hint", id=table)["moves"]
            assert visitor.ask("GET tables/{id}/review", id=table)["turns"]
        visitor.context.close()
    assert sorted(folder.name for folder in cache.iterdir()) == ["endgames-2", "practice-1"]


def test_the_print_set(command, tmp_path):
    command("board draw --print --language de --out set.html")
    page = (tmp_path / "set.html").read_text("utf-8")
    assert "Schlümpfe" in page
    assert set(re.findall(r'href="#([\w-]+)"', page)) <= set(re.findall(r'id="([\w-]+)"', page))


def test_the_browser_game(python, browser, tmp_path):
    with ServerProcess(tmp_path, python=python) as server:
        visitor = Visitor(browser, server.url, reduced_motion="reduce")
        visitor.new_table("person", "greedy")
        for _ in range(6):
            visitor.next_control().click()
        assert visitor.server_state()["n"] >= 6
        visitor.context.close()
    assert visitor.faults == []
