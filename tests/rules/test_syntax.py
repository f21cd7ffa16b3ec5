"""A file that cannot be parsed is blamed on the right line, in the reader's language."""

import re
from pathlib import Path

import pytest

from schluempfe import Board, Game, SchluempfeError
from schluempfe.rules.boards.board import SHIPPED

BOARD = SHIPPED["classic"].read_text(encoding="utf-8")
GAME = (Path(__file__).parents[1] / "data" / "game-format-2.json").read_text(encoding="utf-8")
READERS = pytest.mark.parametrize(
    ("read", "text"), [(Board.parse, BOARD), (Game.loads, GAME)], ids=["board", "game"]
)


def refusal(read, text, language="en"):
    with pytest.raises(SchluempfeError) as error:
        read(text)
    return error.value.phrase.text(language)


@READERS
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_missing_bracket_blames_the_line_that_opens_it(read, text, ending):
    text, opened = text.replace("\n", ending), []
    for bracket in re.finditer(r"[][]", text):
        if bracket[0] == "[":
            opened.append(text.count("\n", 0, bracket.start()) + 1)
        else:
            damaged = text[: bracket.start()] + text[bracket.end() :]
            assert f"The [ in line {opened.pop()} has no ]" in refusal(read, damaged)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (Board.parse, 'name = "a [ b" # [\nriver = [1,\n2,\nfly = 3', r"\[ in line 2 has"),
        (Board.parse, "fly = 3\nriver = [1, 2", r"\[ in line 2 has"),
        (Board.parse, "river = [\n1\n2]", "fault is in line 3"),
        (Board.parse, 'fly = 3\nname = "Wald', "fault is in line 2"),
        (Board.parse, "fly = 3\nfly = 4\n", "'fly' is there twice"),
        (Board.parse, "fly = 3\nfly = 4", "'fly' is there twice"),
        (Game.loads, '{"turns": [\n{"roll": "1",\n{"roll": "2"}]}', "{ in line 2 has no }"),
        (Game.loads, '{"turns": [\n{"roll": "1"}', r"\[ in line 1 has"),
        (Game.loads, '{"first": 1,\n"seen": ["1",]}', "Line 2 has a comma too many"),
        (Game.loads, '{"first": 1,\n"seen": [],\n}', "Line 2 has a comma too many"),
        (Game.loads, '{"first": 1\n\n"seen": []}', "comma is missing at the end of line 1"),
    ],
)
def test_other_slips_name_their_line(read, text, cause):
    assert re.search(cause, refusal(read, text))


@READERS
def test_a_german_refusal_holds_none_of_the_parsers_english(read, text):
    english = re.compile(r"(?i)\b(expect\w*|invalid|unclosed|illegal|column|line|char|value)\b")
    for place in range(0, len(text), 7):
        for slip in ("]", "“", '"', "\x01"):
            try:
                read(text[:place] + slip + text[place:])
            except SchluempfeError as error:
                assert not english.search(error.phrase.text("de").split(": '")[0])
