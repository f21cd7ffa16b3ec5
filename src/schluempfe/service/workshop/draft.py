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
from schluempfe.rules.house import HOUSE_RULES, House, complete
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import BoardError
from schluempfe.study.length import HARDLY_ENDS, game_minutes
from schluempfe.study.remedies import remedies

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
    minutes: dict[int, int] | None  # for two people and for four, if there is no fault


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


def unusual(house: House) -> dict[str, str]:
    usual = complete({})
    return {name: value for name, value in house.items() if value != usual[name]}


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
    """A board that only other house rules make playable, or on which a game hardly ends, has both
    a fault and a file.
    """
    try:
        board = Board(**keys)
    except BoardError as error:
        if error.key == "fly" and not keys["fly"]:
            error.phrase = Phrase("The fly needs a field to start on. Pick the fly and tap one.")
        return {"fault": _fault(error, []), "file": None, "minutes": None}
    trap = find_trap(board, complete({}))
    try:
        house = board.playable_house()
    except SchluempfeError:
        return {"fault": _fault(trap, [_trap_advice(board)]), "file": None, "minutes": None}
    needed = [
        Phrase(
            "The board works only with this house rule: {rule}",
            rule=HOUSE_RULES[name].values[value],
        )
        for name, value in unusual(house).items()
    ]
    rules, fault = Rules(board, **house), _fault(trap, needed)
    minutes = {}
    for players in (2, 4):
        people = [None] * players
        if (estimate := game_minutes(rules, people)) is None:
            text = HARDLY_ENDS if players == 2 else Phrase("A game of four hardly ever ends here.")
            advice = [*needed, *remedies(rules, people)]
            fault = {"text": text, "key": None, "field": None, "advice": advice}
            break
        minutes[players] = estimate
    return {"fault": fault, "file": board.to_toml(), "minutes": None if fault else minutes}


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
        return Phrase("Look just ahead: too much river, or too many flowers and owls?")
    return Phrase("Look at the fields just ahead, or give the die a 1.")


def _picture(board: Board, places: dict[int, str], fault: Fault | None) -> Picture:
    marks = [fault["field"]] if fault and fault["field"] is not None else []
    return {
        "svg": board_svg(board, marks=marks, show_fly=bool(board.fly)),
        "layout": layout(board).as_json(),
        "places": places,
    }
