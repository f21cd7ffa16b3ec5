"""`schluempfe board check`, `draw` and `report`."""

import json
from xml.etree import ElementTree

import pytest

from schluempfe import Board
from tests.command import run

GARDEN = Board.load("short").replace(name="Omas Gärtchen")


@pytest.fixture
def board(tmp_path):
    """Runs a board command beside the file garden.toml."""

    def command(words, content=GARDEN):
        file = tmp_path / "garden.toml"
        file.write_text(content.to_toml(), encoding="utf-8-sig", newline="\r\n")
        return run("board", *words.split(), cwd=tmp_path)

    return command


def test_check_shows_how_the_file_was_understood(board):
    lines = [" ".join(line.split()) for line in board("check garden.toml").stdout.splitlines()]
    assert lines[0] == "Omas Gärtchen: a valid board of 19 fields, without traps."
    assert {"main 10-18", "back 19", "river 12, 13", "die 1, 2, 3, 4, 5, fly"} <= set(lines)


def test_check_names_a_trap_and_heeds_the_house_rules(board):
    no_one = Board.load("classic").replace(die=[2, 3, 4, 5], pollen=9, papa=28)
    refused = board("check garden.toml --json", no_one)
    verdict = json.loads(refused.stdout)
    assert (refused.returncode, verdict["valid"], verdict["field"]) == (1, False, 8)
    assert "Field 8 is a trap" in refused.stderr
    assert board("check garden.toml --rule fork=landing", no_one).returncode == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("check nowhere.toml", "Cannot read 'nowhere.toml'"),
        ("check garden.toml --board short", "Name the board once"),
        ("draw garden.toml --out garden.toml", "must end in .svg"),
        ("draw --tiles 3", "1, 2, 4"),
        ("draw --paper a3", "a4, letter"),
        ("draw --out nowhere/board.svg", "board.svg"),
        ("report garden.toml --out garden.toml", "must end in .html"),
    ],
)
def test_a_mistake_is_named_and_harms_no_file(board, tmp_path, words, cause):
    result = board(words)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr and "Traceback" not in result.stderr
    assert Board.load(tmp_path / "garden.toml") == GARDEN


def test_draw_writes_a_picture_or_the_print_set(board, tmp_path):
    assert ElementTree.fromstring(board("draw garden.toml").stdout).get("aria-label") == GARDEN.name
    board("draw garden.toml --paper Letter --tiles 4 --language de --out set.html")
    page = (tmp_path / "set.html").read_text("utf-8")
    assert page.count('class="sheet board"') == 4
    assert "size: letter" in page and "Der Würfel zum Falten" in page


def test_report_gives_words_figures_and_plots(board, tmp_path):
    german = board("report short --language de").stdout
    assert german.startswith("Bericht: Kurz\n\nWie lange dauert ein Spiel?")
    figures = json.loads(board("report garden.toml --players 3 --json --out report.html").stdout)
    assert (len(figures["chances"]), len(figures["landings"])) == (3, 19)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert f"a game has {figures['turns']['mean']:.0f} turns" in page
    assert page.count('<div class="plots"') == 5


def test_check_says_that_a_game_hardly_ends_and_what_would_help(board):
    no_owl = Board.load("classic").replace(papa=[])
    words = board("check garden.toml --rule fork=landing", no_owl).stdout
    assert "hardly ends for 4 players" in words and "An owl on field 31 would help" in words
    verdict = json.loads(board("check garden.toml --rule fork=landing --json", no_owl).stdout)
    assert verdict["minutes"]["4"] is None and verdict["advice"]
