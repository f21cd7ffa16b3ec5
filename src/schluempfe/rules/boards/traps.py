"""Finds the places on a board where a Smurf or the fly would stay for good."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from schluempfe.language import Phrase
from schluempfe.rules.boards.routes import Piece, arriving, open_routes
from schluempfe.rules.house import House
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.notation import field_text
from schluempfe.rules.validation import BoardError

if TYPE_CHECKING:
    from schluempfe.rules.boards.board import Board


def find_trap(board: "Board", house: House) -> BoardError | None:
    @cache
    def moved(piece: Piece) -> list[Piece]:
        return [
            arriving(board, piece, route)
            for pips in set(board.die)
            for route in open_routes(board, house, piece, pips)
        ]

    def moved_or_changed(piece: Piece) -> list[Piece]:
        if piece.field in (START, VILLAGE):
            return moved(piece)
        stung = piece._replace(black=piece.field not in board.cures)
        return [*moved(piece), stung, piece._replace(last=True)]

    smurfs = _reach([Piece(START)], moved_or_changed)
    sources = defaultdict(list)
    for smurf in smurfs:
        for later in moved(smurf):
            sources[later].append(smurf)
    home = [smurf for smurf in smurfs if smurf.field == VILLAGE]
    if trapped := smurfs - _reach(home, sources.__getitem__):
        # A Smurf that cannot move at all stands right at the cause.
        return _trap(min(trapped, key=lambda s: (bool(moved(s)), s.black, s.last, -s.field)))
    for fly in sorted(_reach([Piece(board.fly, fly=True)], moved)):
        if not moved(fly):
            phrase = Phrase(
                "The fly would be stuck on field {field}: every roll ends on a cure.",
                field=fly.field,
            )
            return BoardError(phrase, field=fly.field)
    return None


def _reach(first: Iterable[Piece], following: Callable[[Piece], list[Piece]]) -> set[Piece]:
    seen = set(first)
    waiting = list(seen)
    while waiting:
        new = set(following(waiting.pop())) - seen
        seen |= new
        waiting += new
    return seen


def _trap(smurf: Piece) -> BoardError:
    field = field_text(smurf.field)
    if smurf.black:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a black Smurf from there to a cure and home.",
            field=field,
        )
    elif smurf.last:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a last Smurf from there into the village.",
            field=field,
        )
    else:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a Smurf from there into the village.",
            field=field,
        )
    return BoardError(phrase, field=smurf.field)
