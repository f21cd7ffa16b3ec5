"""Damaged board files, saved games and positions, and what must hold for each of them."""

import json
import re
from pathlib import Path

from hypothesis import strategies as st

from schluempfe import Board, Game, Position, Rules
from schluempfe.language import LANGUAGES, SchluempfeError
from schluempfe.rules.boards.board import SHIPPED

SAVED = json.loads(Game.load(Path(__file__).parents[1] / "data" / "game-format-1.json").dumps())
SAVED["turns"], SAVED["seen"] = SAVED["turns"][:12], [None, "3"]

ODD_WORDS = [
    *("", " ", "0", "1", "2", "9", "11", "20", "35", "36", "120", "121", "127", "128", "-1", "1.0"),
    *("1e999", "nan", "NaN", "true", "null", "1975-01-01", "07:00:00", "٣", "²", "１", "ſ", "ß"),
    *("9" * 300, "9" * 4300, "-" + "9" * 4300, "9" * 5000, "0x" + "f" * 5000),
    *("[]", "{}", "[[1]]", "[1, true]", "{a = 1}", "[" * 900 + "]" * 900, "a." * 900 + "a"),
    *('"x"', '""', '"\\ud800"', '"\\u0000"', '"\\u001b[2J"', '"{name}"', '"\\u007f"', "'''", "“x”"),
    *("\n", "\r", "\x00", "\x1b", "\xa0", "\ufeff", "\u2028", "\u202e", ",", "=", "#", "/", "*"),
    *("S", "V", "V*", "F3", "pass", "self", "board", "format", "name", "fly", "lap", "[board]"),
]
JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 40)
    | st.floats()
    | st.sampled_from([*ODD_WORDS, "\ud800", 10**4000]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from([*SAVED, "self", "roll", "\ud800", "\x1b"]), inner, max_size=2
        )
    ),
    max_leaves=5,
)


@st.composite
def retyped(draw, text):
    """The text with a few words replaced, added or moved."""
    words = re.findall(r'"[^"]*"|\w+|\s+|.', text)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words) - 1))
        word = draw(st.sampled_from(ODD_WORDS) | st.sampled_from(words) | st.text(max_size=3))
        words[at : at + draw(st.sampled_from([1, 1, 0]))] = [word]
    return "".join(words)


@st.composite
def garbled(draw, text):
    """The text's bytes, cut short or with a few overwritten."""
    content = text.encode()
    at = draw(st.integers(0, len(content)))
    return content[:at] + draw(st.binary(max_size=3)) + content[at + 1 :] * draw(st.booleans())


@st.composite
def other_values(draw, text):
    """A board file in which some keys have other values."""
    lines = text.splitlines()
    for at in draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=2)):
        value = draw(st.sampled_from(["{}", "[{}]"])).format(draw(st.sampled_from(ODD_WORDS)))
        lines[at] = f"{lines[at].partition(' ')[0]} = {value}"
    return "\n".join(lines)


@st.composite
def other_parts(draw):
    """A saved game in which one part, at any depth, is another value."""
    record = parent = json.loads(json.dumps(SAVED))
    while True:
        keys = [*parent, "board", "\ud800"] if isinstance(parent, dict) else range(len(parent))
        key = draw(st.sampled_from(keys))
        child = parent.get(key) if isinstance(parent, dict) else parent[key]
        if not (child and isinstance(child, dict | list) and draw(st.integers(0, 3))):
            parent[key] = draw(JSON_VALUES)
            return json.dumps(record)
        parent = child


_BOARD, _GAME = Board.load(SHIPPED["classic"]).to_toml(), json.dumps(SAVED, ensure_ascii=False)
board_files = (retyped(_BOARD) | other_values(_BOARD)).map(str.encode) | garbled(_BOARD)
saved_games = (retyped(_GAME) | other_parts()).map(str.encode) | garbled(_GAME)
positions = retyped("S,5,12*,V/S,12*,29,31/V,V,V,3 20 1") | st.text("SV*,/ 0123456789", max_size=30)


def _read_or_refused(read, source):
    """What was read, or None after a refusal that is short and safe to print."""
    try:
        return read(source)
    except SchluempfeError as error:
        for message in map(error.phrase.text, LANGUAGES):
            assert message.replace("\xa0", " ").isprintable() and len(message) < 600, message[:600]
    return None


def check_board_file(content):
    if board := _read_or_refused(Board.parse, content):
        assert board.name and Board.parse(board.to_toml().encode()) == board
        _read_or_refused(Rules, board)


def check_saved_game(content):
    if game := _read_or_refused(Game.loads, content):
        assert Game.loads(game.dumps().encode()).dumps() == game.dumps()
        assert game.position.moves(game.roll())


def check_position(text):
    if position := _read_or_refused(Position.parse, text):
        assert Position.parse(str(position)) == position
        for move in position.moves("3"):
            assert Position.parse(str(later := position.after(move))) == later


TARGETS = {
    "positions": (positions, check_position),
    "board files": (board_files, check_board_file),
    "saved games": (saved_games, check_saved_game),
}
