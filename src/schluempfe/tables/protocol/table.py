"""Who is at a table. Seats count from 0."""

from typing import Literal, TypedDict

from schluempfe.language import Phrase
from schluempfe.rules.record import Colour, Speed

Audience = Literal["loopback", "lan", "public", "relay"]  # who can reach the host


class BoardKeys(TypedDict):
    """Those of a board file."""

    format: int
    name: str
    die: list[int]
    opening: int
    right: int
    left: int
    main: int
    back: int
    pollen: list[int]
    papa: list[int]
    river: list[int]
    fly: int


class Seat(TypedDict):
    name: str | Phrase  # never empty
    colour: Colour
    bot: str | None
    stars: int | None  # a bot's level
    smurfs: int  # how many were still out when the game began
    free: bool  # nobody holds it
    present: bool  # its holder is connected
    stand_in: bool  # a bot plays for now
    replaceable: bool  # `stand_in` would be accepted
    freeable: bool  # `free` would be accepted


class HouseRule(TypedDict):
    rule: str
    says: Phrase


class You(TypedDict):
    seats: list[int]
    player: bool  # holds a seat, or is the host
    host: bool  # set the table up, or took over from the one who did
    known: bool  # false in a browser without cookies, which can only watch


class UndoRequest(TypedDict):
    seat: int
    turn: int  # the game would be back at this one
    turns: int  # how many would go
    waiting_for: list[int]


class Advice(TypedDict):
    text: Phrase
    command: str | None
    link: str | None


class Link(TypedDict):
    url: str | None  # this and the picture are null if no other device could open it
    qr: str | None
    reach: Audience


class Invite(Link):
    help: list[Advice]


class Table(TypedDict):
    type: Literal["table"]
    id: str
    series: str  # the first table of a run of rematches
    board: BoardKeys
    board_title: Phrase
    rules: dict[str, str]
    house: list[HouseRule]  # those that differ from the defaults
    faces: list[str]  # the die's distinct faces
    real_die: bool
    hints: bool
    speed: Speed
    seats: list[Seat]
    score: list[int]  # wins by seat, in this game and those that it is a rematch of
    you: You
    host_name: str | Phrase | None
    watchers: int
    remote: bool  # the seats are not all on one screen
    waiting: bool  # a seat is free and has no stand-in, so nobody may act
    closed: bool  # to newcomers
    warming: bool  # a strong bot is getting ready
    undo: UndoRequest | None
    rematch: str | None  # the next table's place
    invite: Invite
