"""A board's keys, and the fields and paths that follow from them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from numbers import Integral
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, StrictInt

from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.validation import Name

STRETCHES = {"opening": 1, "right": 1, "left": 1, "main": 1, "back": 0}  # fewest fields
UNNAMED = "Custom"


def _plain(value: object) -> object:
    """NumPy's integers are whole numbers too."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _in_order(value: object) -> object:
    """One number stands for a list of one, and the order of a list means nothing."""
    if type(value := _plain(value)) is int:
        return (value,)
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return value
    entries = list(map(_plain, value))
    numbers = [each for each in entries if type(each) is int]
    return sorted(numbers) if len(numbers) == len(entries) else entries


Number = Annotated[StrictInt, BeforeValidator(_plain)]
Numbers = Annotated[tuple[StrictInt, ...], Field(fail_fast=True), BeforeValidator(_in_order)]


class Track(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """What the checks and routes need of a `Board`, which is a track that has passed the checks."""

    format: Literal[1] = 1
    name: Annotated[Name, AfterValidator(lambda name: name or UNNAMED)] = UNNAMED
    die: Numbers
    opening: Number
    right: Number
    left: Number
    main: Number
    back: Number
    pollen: Numbers = ()
    papa: Numbers = ()
    river: Numbers = ()
    fly: Number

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
