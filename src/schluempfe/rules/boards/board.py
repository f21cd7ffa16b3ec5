"""A board: its stretches, special fields and die, and the file that holds them."""

import json
import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StrictInt, ValidationError

from schluempfe.files import PathLike, read_at_most
from schluempfe.language import Phrase, quoted
from schluempfe.rules.boards.shape import STRETCHES, check_shape
from schluempfe.rules.boards.traps import find_trap
from schluempfe.rules.house import every_house
from schluempfe.rules.kernel import START as START
from schluempfe.rules.kernel import VILLAGE as VILLAGE
from schluempfe.rules.validation import BoardError as BoardError
from schluempfe.rules.validation import Name, check_format, explain, quoted_line, text_of

FORMAT = 1
MAX_BOARD_BYTES = 16 * 1024
MAX_LINE = 2000  # a long dotted key would cost tomllib quadratic memory
UNNAMED = "Custom"
SHIPPED = {
    path.stem: path for path in sorted((Path(__file__).parents[2] / "boards").glob("*.toml"))
}


def _in_order(value: object) -> object:
    """One number stands for a list of one, and the order of a list means nothing."""
    if type(value) is int:
        return (value,)
    if isinstance(value, list | tuple) and all(type(each) is int for each in value):
        return sorted(value)
    return value


Numbers = Annotated[tuple[StrictInt, ...], Field(fail_fast=True), BeforeValidator(_in_order)]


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
        # Before Python 3.14 only the message tells the place.
        at = re.search(r"line (\d+), column (\d+)\)$", str(error))
        raise BoardError(
            Phrase(
                "The board file is not valid TOML: {reason}. {line} Write lines like: {examples}",
                reason=str(error)[-120:],
                line=quoted_line(lines[int(at[1]) - 1], int(at[2])) if at else "",
                examples='name = "Forest", fly = 20, river = [16, 17]',
            )
        ) from None


class Board(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """The keys of a board file. Traps depend on the house rules, so `Rules` looks for those."""

    format: Literal[1] = 1
    name: Annotated[Name, AfterValidator(lambda name: name or UNNAMED)] = UNNAMED
    die: Numbers
    opening: StrictInt
    right: StrictInt
    left: StrictInt
    main: StrictInt
    back: StrictInt
    pollen: Numbers = ()
    papa: Numbers = ()
    river: Numbers = ()
    fly: StrictInt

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
        path = SHIPPED.get(source, source) if isinstance(source, str) else source
        if not Path(path).suffix and not Path(path).exists():
            raise BoardError(
                Phrase(
                    "There is no board {name}. Give the path of a board file, or one of: {names}.",
                    name=quoted(str(source)),
                    names=", ".join(SHIPPED),
                )
            )
        board = cls.parse(read_at_most(path, MAX_BOARD_BYTES, BoardError))
        board.playable_house()
        return board

    @classmethod
    def parse(cls, content: bytes) -> Self:
        """The board in a file's bytes, traps or not."""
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

    @cached_property
    def stretches(self) -> dict[str, range]:
        """The field numbers of each stretch."""
        found, first = {}, 1
        for name in STRETCHES:
            found[name] = range(first, first + getattr(self, name))
            first = found[name].stop
        return found

    @property
    def size(self) -> int:
        return self.gate + self.back

    @property
    def fork(self) -> int:
        return self.opening

    @property
    def gate(self) -> int:
        return self.opening + self.right + self.left + self.main

    @cached_property
    def cures(self) -> frozenset[int]:
        return frozenset(self.pollen + self.papa)

    def successors(self, field: int) -> tuple[int, ...]:
        """The next fields round the circuit, the right way first. The village is off it."""
        if field == self.fork:
            return (field + 1, self.stretches["left"].start)
        if field == self.fork + self.right:
            return (self.stretches["main"].start,)
        return (field % self.size + 1,)

    @cached_property
    def steps(self) -> dict[int, int]:
        """The fewest steps to the village, by field."""
        steps = {VILLAGE: 0, self.gate: 1}
        for field in (*range(self.gate - 1, START - 1, -1), *reversed(self.stretches["back"])):
            steps[field] = 1 + min(steps[later] for later in self.successors(field))
        return steps
