from pathlib import Path

import pytest

from schluempfe import START, Board, Rules
from schluempfe.rules.boards.board import SHIPPED, BoardError

CLASSIC = Board.load("classic")
TEXT = SHIPPED["classic"].read_text(encoding="utf-8")


def test_the_classic_board_has_its_landmarks():
    assert (CLASSIC.size, CLASSIC.fork, CLASSIC.gate, CLASSIC.cures) == (35, 3, 31, {11, 29})
    assert [CLASSIC.steps[field] for field in (START, 8, 31, 35)] == [25, 24, 1, 25]


def test_a_board_of_format_1_opens():
    board = Board.load(Path(__file__).parents[1] / "data" / "board-format-1.toml")
    assert board == CLASSIC.replace(name="Großer Wald")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("[11]", "11"),
        TEXT.replace("16, 17, 25", "25, 17, 16"),
        "\n".join(reversed(TEXT.splitlines())),
    ],
    ids=["bom", "crlf", "one number", "unsorted", "any order"],
)
def test_a_file_as_people_type_it_is_the_same_board(text):
    assert Board.parse(text.encode()) == CLASSIC


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("river =", "rivr =", "Unknown key 'rivr'. Did you mean 'river'"),
        ("fly = 20", "", "'fly' is missing"),
        ("fly = 20", 'fly = "20"', "'fly' must be a whole number"),
        ("fly = 20", "fly = true", "'fly' must be a whole number"),
        ("fly = 20", "fly = 11", "cure"),
        ("fly = 20", "fly = 36", "fields are 1 to 35"),
        ("fly = 20", "fly: 20", "line 15"),
        ("fly = 20", "fly = " + "[" * 1900, "not valid TOML"),
        ("fly = 20", "a." * 1500 + "a = 1", "Line 15 has more than 2000"),
        ("fly = 20", "fly =\xa020", "line 15: .* invisible character"),
        ('"Classic"', "“Classic”", 'straight " instead of “'),
        ("format = 1", 'format = "1"', "'format' must be a whole number"),
        ("format = 1", "format = true", "'format' must be a whole number"),
        ("fly = 20", "#" * 20_000, "at most 16384 bytes"),
        ("format = 1", "format = 2", "update"),
        ("[11]", '"11"', "'pollen' must be a list"),
        ("[11]", "[16]", "Field 16 is listed twice"),
        ("left = 7", "left = 0", "'left' needs 1 to"),
        ("left = 7", "left = 100", "128 fields"),
        ("main = 17", "main = 4", "at least 5 fields"),
        ("[1, 2, 3, 4, 5]", "[]", "1 to 11 numbered faces"),
        ("[1, 2, 3, 4, 5]", "[1, 10]", "1 to 9"),
        ('"Classic"', '"a\\u001b"', "control characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_the_cause(old, new, cause):
    with pytest.raises(BoardError, match=cause):
        Board.parse(TEXT.replace(old, new).encode())


def test_another_encoding_names_the_line():
    with pytest.raises(BoardError, match="Line 2 is not UTF-8"):
        Board.parse(TEXT.replace("Classic", "Schlümpfe").encode("cp1252"))


@pytest.mark.parametrize(
    ("board", "cause", "field"),
    [
        (CLASSIC.replace(river=[21, 22, 23, 24, 25]), "trap", 20),
        (CLASSIC.replace(die=[2, 3, 4, 5]), "black Smurf", 28),
        (Board.load("short").replace(die=[1, 2], river=[17], papa=[19, 1]), "fly", 18),
    ],
)
def test_a_trap_is_refused_with_its_field(board, cause, field, tmp_path):
    with pytest.raises(BoardError, match=cause) as error:
        Rules(board)
    assert error.value.field == field
    (tmp_path / "trap.toml").write_text(board.to_toml(), encoding="utf-8")
    with pytest.raises(BoardError, match=cause):
        Board.load(tmp_path / "trap.toml")


def test_the_fork_can_offer_a_way_round():
    flooded = CLASSIC.replace(right=5, left=6, river=[4, 5, 6, 7, 8])
    assert Rules(flooded).board == flooded


def test_an_unknown_board_or_rule_lists_the_known_ones(tmp_path):
    with pytest.raises(ValueError, match="classic, short"):
        Board.load("clasic")
    with pytest.raises(ValueError, match="Cannot read"):
        Board.load(tmp_path / "missing.toml")
    with pytest.raises(ValueError, match="cure, lap, fork"):
        Rules(laps="free")


def test_a_board_that_needs_a_house_rule_names_it():
    board = Board.load("short").replace(die=[1, 4], river=[5, 18])
    with pytest.raises(BoardError, match=r"17 is a trap.*“Walking past the village” \(lap=free\)"):
        Rules(board, cure="pass")
    assert Rules(board, lap="free").board == board
