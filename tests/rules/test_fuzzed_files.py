"""Whatever is in a file, it is read faithfully or refused with a message."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schluempfe import Board, Game
from schluempfe.picture import board_svg
from schluempfe.rules.validation import BoardError, RecordError
from tests.rules.fuzzing import SAVED, TARGETS

CLASSIC = Board.load("classic")
TEXT = json.dumps(SAVED, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("target", TARGETS)
@settings(max_examples=200)
@given(st.data())
def test_damaged_input_is_read_or_refused(target, data):
    inputs, check = TARGETS[target]
    check(data.draw(inputs))


@pytest.mark.parametrize("letter", "\ufffe\uffff\ud800\udfff\x00\x0b\u202e", ids=ascii)
def test_no_name_can_hold_what_would_break_a_picture(letter):
    with pytest.raises(BoardError, match="'name'"):
        CLASSIC.replace(name=f"a{letter}b")
    with pytest.raises(BoardError, match=r"'name'|line 2"):
        Board.parse(CLASSIC.to_toml().replace("Classic", f"a\\u{ord(letter):04x}b").encode())
    for part in ("board", "players"):
        named = {"name": f"a{letter}b"}
        value = SAVED["board"] | named if part == "board" else [named] * 3
        with pytest.raises(RecordError, match="name'"):
            Game.loads(json.dumps(SAVED | {part: value}))


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Co", "Cn"]), max_size=12))
def test_any_other_name_comes_back_from_the_picture_and_the_file(letters):
    letters = letters.translate({0xFFFE: None, 0xFFFF: None})
    board = CLASSIC.replace(name=f"<'&\"\\{letters}]]>")
    assert ElementTree.fromstring(board_svg(board).encode()).get("aria-label") == board.name
    assert Board.parse(board.to_toml().encode()) == board


@pytest.mark.parametrize(
    "content",
    [TEXT.encode("utf-8-sig"), TEXT.encode("utf-16"), TEXT.replace("\n", "\r\n").encode()],
    ids=["bom", "powershell", "crlf"],
)
def test_a_game_as_windows_saves_it_is_the_same_game(content):
    assert Game.loads(content).dumps() == Game.loads(TEXT).dumps()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT[:-1] + ', "turns": []}', "'turns' is there twice"),
        (TEXT.replace('"format": 2', '"format": "2"', 1), "'format' must be a whole number"),
        (TEXT.replace('"first"', "“first”"), 'straight " instead of “'),
        (TEXT.replace('"first": 2', '"first": ' + "9" * 5000), "not valid JSON"),
        (json.dumps(SAVED | {"\ud800": 1}), "Unknown key"),
        (json.dumps(SAVED | {"board": SAVED["board"] | {"self": 1}}), "Unknown key 'self'"),
        (json.dumps(SAVED | {"players": [{}] * 5}), "at most 4 entries"),
        (json.dumps(dict.fromkeys(range(1000))), "too many keys"),
    ],
    ids=lambda value: value[:20],
)
def test_an_odd_game_names_the_cause(content, cause):
    with pytest.raises(RecordError, match=cause):
        Game.loads(content)
