"""What a move does on the board, and why other moves are closed."""

from typing import NamedTuple

from schluempfe.language import Phrase
from schluempfe.rules.boards.routes import Piece, Route, open_routes, routes
from schluempfe.rules.kernel import VILLAGE
from schluempfe.rules.notation import Move, MoveError, Roll, Smurf
from schluempfe.rules.position import Position


class Effect(NamedTuple):
    route: Route | None  # None for a pass
    cured: bool
    stung: bool  # the fly turned Smurfs black, not a black Smurf
    blackened: tuple[int, ...]  # by seat: how many Smurfs turned black
    home: bool
    after: Position


class Blocked(NamedTuple):
    piece: Piece
    route: Route  # its `obstacle` says why


def effect(position: Position, roll: Roll, move: Move) -> Effect:
    """What a legal move does."""
    if move not in position.moves(roll):
        raise MoveError(Phrase("{move} is not legal now.", move=str(move)))
    after = position.after(move)
    if move.is_pass:
        return Effect(None, False, False, (0,) * position.players, False, after)
    board, house = position.rules.board, position.rules.house
    piece = next(each for each in _pieces(position, roll) if each.field == move.origin)
    route = next(r for r in open_routes(board, house, piece, roll.pips) if r.target == move.target)
    cured = piece.black and Smurf(move.target) in after.smurfs[position.mover]
    counts = zip(position.smurfs, after.smurfs, strict=True)
    blackened = tuple(max(0, _black(new) - _black(old)) for old, new in counts)
    stung = any(blackened) and after.fly == move.target
    return Effect(route, cured, stung, blackened, move.target == VILLAGE, after)


def blocked(position: Position, roll: Roll) -> list[Blocked]:
    """The routes that the roll counts out but the rules close, by origin."""
    legal = position.moves(roll)
    return [
        Blocked(piece, route._replace(obstacle=route.obstacle or "lap"))
        for piece in (_pieces(position, roll) if legal else ())
        for route in routes(position.rules.board, position.rules.house, piece, roll.pips)
        if Move(piece.field, route.target, piece.fly) not in legal
    ]


def _pieces(position: Position, roll: Roll) -> list[Piece]:
    if roll.fly:
        return [Piece(position.fly, fly=True)]
    out = [smurf for smurf in position.smurfs[position.mover] if smurf.field != VILLAGE]
    return [Piece(field, black, last=len(out) == 1) for field, black in dict.fromkeys(out)]


def _black(hand: tuple[Smurf, ...]) -> int:
    return sum(smurf.black for smurf in hand)
