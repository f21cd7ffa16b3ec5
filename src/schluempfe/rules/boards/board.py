"""A checked board, and the file that holds it."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from schluempfe.files import PathLike, as_path, read_at_most
from schluempfe.language import Phrase, quoted
from schluempfe.rules.boards.shape import check_shape
from schluempfe.rules.boards.track import Track
from schluempfe.rules.boards.traps import find_trap
from schluempfe.rules.house import every_house
from schluempfe.rules.kernel import START as START
from schluempfe.rules.kernel import VILLAGE as VILLAGE
from schluempfe.rules.syntax import text_of, toml_fault
from schluempfe.rules.validation import BoardError as BoardError
from schluempfe.rules.validation import check_format, explain, wrong_kind

FORMAT = 1
MAX_BOARD_BYTES = 16 * 1024
MAX_LINE = 2000  # a long dotted key would cost tomllib quadratic memory
SHIPPED = {
    path.stem: path for path in sorted((Path(__file__).parents[2] / "boards").glob("*.toml"))
}


def _toml_keys(text: str) -> dict[str, Any]:
    lines = re.split(r"\r\n?|\n", text)
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE:
            raise BoardError(
                Phrase("Line {line} has more than {most} characters.", line=number, most=MAX_LINE)
            )
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        raise BoardError(
            Phrase(
                "The board file is not valid TOML. {cause} Write lines like: {examples}",
                cause=toml_fault(error),
                examples='name = "Forest", fly = 20, river = [16, 17]',
            )
        ) from None


class Board(Track, frozen=True):
    """The keys of a board file. Traps depend on the house rules, so `Rules` looks for those."""

    def __init__(self, /, **keys: Any) -> None:
        check_format(keys, FORMAT, BoardError)
        try:
            super().__init__(**keys)
        except ValidationError as error:
            key, phrase = explain(error, list(Board.model_fields))
            raise BoardError(phrase, key=key) from None
        check_shape(self)

    @classmethod
    def load(cls, source: PathLike) -> Self:
        """A shipped board by its name, or a board file. Some house rules must make it playable."""
        board = cls.read(source)
        board.playable_house()
        return board

    @classmethod
    def read(cls, source: PathLike) -> Self:
        """The same, traps or not."""
        path = SHIPPED[source] if isinstance(source, str) and source in SHIPPED else as_path(source)
        if not path.suffix and not os.path.exists(path):  # noqa: PTH110 (this one never raises)
            raise BoardError(
                Phrase(
                    "There is no board {name}. Give the path of a board file, or one of: {names}.",
                    name=quoted(str(source)),
                    names=", ".join(SHIPPED),
                )
            )
        return cls.parse(read_at_most(path, MAX_BOARD_BYTES, BoardError))

    @classmethod
    def parse(cls, content: str | bytes) -> Self:
        """The board in a file's bytes, traps or not."""
        if not isinstance(content, str | bytes):
            raise wrong_kind("content", "str, bytes", content)
        if len(content) > MAX_BOARD_BYTES:
            raise BoardError(Phrase("A board file has at most {most} bytes.", most=MAX_BOARD_BYTES))
        return cls(**_toml_keys(text_of(content, BoardError)))

    def playable_house(self) -> dict[str, str]:
        """The first house rules that leave no trap; if there are none, raises the first trap."""
        traps = []
        for house in every_house():
            if (trap := find_trap(self, house)) is None:
                return house
            traps.append(trap)
        raise traps[0]

    def to_toml(self) -> str:
        # Numbers, lists of numbers and one-line strings are the same in JSON and TOML.
        keys = self.model_dump().items()
        return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys)

    def replace(self, **keys: Any) -> Self:
        """A checked copy with some keys changed."""
        return type(self)(**self.model_dump() | keys)
