"""The game at a table. A field is a number: 0 is the start, 127 the village."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from schluempfe.language import Phrase
from schluempfe.rules.boards.routes import Kind, Obstacle

Phase = Literal["opening", "roll", "move", "over"]  # "opening" with a real die only


class Position(TypedDict):
    text: str
    smurfs: Sequence[Sequence[tuple[int, bool]]]  # by seat: the field, and whether it is black
    fly: int
    mover: int
    winner: int | None


class Way(TypedDict):
    fly: bool
    origin: int
    target: int
    path: Sequence[int]
    route: Kind | Literal["pass"]
    way: Literal["left", "right"] | None


class Move(Way):
    move: str
    cured: bool
    stung: bool
    blackened: Sequence[int]  # by seat
    home: bool


class Offer(Move):
    label: Phrase


class Blocked(Way):
    obstacle: Obstacle
    why: Phrase


class Told(TypedDict):
    seat: int
    says: list[Phrase]


class Moved(Told, Move):
    kind: Literal["move"]
    turn: int  # from 0
    roll: str


class Rolled(Told):
    kind: Literal["roll"]
    roll: str
    again: bool  # it was taken back earlier, and comes without being asked for


class Undone(Told):
    """`undo` leaves this turn's roll open; `unroll` withdraws a real die's face."""

    kind: Literal["undo", "unroll"]
    turn: int  # the game is back at this one


class Thrown(Told):
    """One throw of a real opening roll."""

    kind: Literal["face"]
    face: str


class Begun(Told):
    """A real opening roll is decided."""

    kind: Literal["begin"]


Happening = Moved | Rolled | Undone | Thrown | Begun


class State(TypedDict):
    type: Literal["state"]
    n: int  # the state's number
    phase: Phase
    actor: int | None  # the seat that must act
    turn: int  # turns played
    position: Position
    opening: Sequence[Sequence[int | None]]  # in the first round: each seat's faces, 0 the fly
    roll: str | None
    moves: list[Offer]
    blocked: list[Blocked]
    undoable: list[int]  # seats with a turn to take back
    taken_back: bool  # the last action was an undo
    correctable: int | None  # the seat that may send `unroll`
    correction: Literal["roll", "opening"] | None  # what that would withdraw
    events: Sequence[Happening]  # what led here from state n - 1; empty on connecting


class Turn(Moved):
    after: Position
    rolled: Phrase


class Turns(TypedDict):
    total: int
    start: int
    before: Position
    turns: list[Turn]


class SeatDice(TypedDict):
    total: int
    counts: list[int]  # by face
    expected: list[float]


class Dice(TypedDict):
    """How often each seat's turn began with each face."""

    faces: list[str]
    odds: list[float]
    seats: list[SeatDice]


class KindWord(TypedDict):
    sign: str  # a sprite
    says: Phrase


class Ending(TypedDict):
    seats: list[KindWord]
