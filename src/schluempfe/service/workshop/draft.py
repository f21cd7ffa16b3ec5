"""A board while it is being edited, which need not be valid.

A mark belongs to a place in its stretch, such as "main 2", and not to a field number. So it stays
put when another stretch changes, and it comes back when its own stretch is long enough again.
"""

from typing import Annotated, Any, Literal, Self, TypedDict

from pydantic import BaseModel, Field

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.picture import board_svg, layout
from schluempfe.picture.placing.geometry import LayoutJson
from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.shape import MAX_FIELDS, STRETCHES
from schluempfe.rules.boards.traps import find_trap
from schluempfe.rules.house import HOUSE_RULES, complete
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import BoardError
from schluempfe.study.length import game_minutes

Mark = Literal["river", "pollen", "papa"]
MARKS: tuple[Mark, ...] = ("river", "pollen", "papa")
Count = Annotated[int, Field(ge=0, le=MAX_FIELDS)]


class Fault(TypedDict):
    text: Phrase
    key: str | None
    field: int | None
    advice: list[Phrase]


class Verdict(TypedDict):
    fault: Fault | None
    file: str | None  # the board file, if the board can be played
    minutes: dict[int, int | None] | None  # by the number of people; null if it hardly ends


class Picture(TypedDict):
    svg: str
    layout: LayoutJson
    places: dict[int, str]


class Preview(Verdict):
    waiting: int  # marks beyond the end of their stretch
    picture: Picture | None


def _places(board: Board) -> dict[int, str]:
    return {
        field: f"{name} {count}"
        for name, fields in board.stretches.items()
        for count, field in enumerate(fields, start=1)
    }


def minutes_on(rules: Rules) -> dict[int, int | None]:
    return {players: game_minutes(rules, (None,) * players) for players in (2, 3, 4)}


class Draft(BaseModel, strict=True, extra="forbid", defer_build=True):
    name: str
    die: Annotated[list[int], Field(fail_fast=True)]
    opening: Count
    right: Count
    left: Count
    main: Count
    back: Count
    marks: Annotated[dict[str, Mark], Field(max_length=len(STRETCHES) * MAX_FIELDS)]
    fly: str

    @classmethod
    def of(cls, board: Board) -> Self:
        places = _places(board)
        return cls(
            name=board.name,
            die=list(board.die),
            **board.model_dump(include=set(STRETCHES)),
            marks={places[field]: mark for mark in MARKS for field in getattr(board, mark)},
            fly=places[board.fly],
        )

    def preview(self) -> Preview:
        """The picture if the stretches allow one, the file if it is playable, and any fault."""
        lengths = self.model_dump(include=set(STRETCHES))
        places = _places(Board.model_construct(**lengths))
        fields = {place: field for field, place in places.items()}
        keys: dict[Any, Any] = {
            **lengths,
            **{
                mark: tuple(f for f, place in places.items() if self.marks.get(place) == mark)
                for mark in MARKS
            },
            "fly": fields.get(self.fly, 0),
        }
        verdict = _verdict({**keys, "name": self.name, "die": self.die})
        drawable = len(places) <= MAX_FIELDS and all(lengths[s] >= STRETCHES[s] for s in STRETCHES)
        sketch = Board.model_construct(**keys, die=())
        return {
            **verdict,
            "waiting": len(self.marks.keys() - fields.keys()),
            "picture": _picture(sketch, places, verdict["fault"]) if drawable else None,
        }


def _verdict(keys: dict[str, Any]) -> Verdict:
    """A board that only other house rules make playable has both a fault and a file."""
    try:
        board = Board(**keys)
    except BoardError as error:
        if error.key == "fly" and not keys["fly"]:
            error.phrase = Phrase("The fly needs a field to start on. Pick the fly and tap one.")
        return {"fault": _fault(error, []), "file": None, "minutes": None}
    trap = find_trap(board, usual := complete({}))
    try:
        house = board.playable_house()
    except SchluempfeError:
        return {"fault": _fault(trap, [_trap_advice(board)]), "file": None, "minutes": None}
    needed = [
        Phrase("The board works only with this house rule: {rule}", rule=rule.values[house[name]])
        for name, rule in HOUSE_RULES.items()
        if house[name] != usual[name]
    ]
    minutes = minutes_on(Rules(board, **house))
    return {"fault": _fault(trap, needed), "file": board.to_toml(), "minutes": minutes}


def _fault(error: BoardError | None, advice: list[Phrase]) -> Fault | None:
    if not error:
        return None
    return {
        "text": error.phrase,
        "key": error.key,
        "field": error.field,
        "advice": advice,
    }


def _trap_advice(board: Board) -> Phrase:
    if 1 in board.die:
        return Phrase("Look at the fields just ahead: are there too many river or cure fields?")
    return Phrase("Look at the fields just ahead, or give the die a 1.")


def _picture(board: Board, places: dict[int, str], fault: Fault | None) -> Picture:
    marks = [fault["field"]] if fault and fault["field"] is not None else []
    return {
        "svg": board_svg(board, marks=marks, show_fly=bool(board.fly)),
        "layout": layout(board).as_json(),
        "places": places,
    }
