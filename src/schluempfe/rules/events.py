"""What a move does on the board, and why other moves are closed."""

from typing import NamedTuple

from schluempfe.language import Phrase
from schluempfe.rules import kernel
from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.routes import Piece, Route, open_routes, routes
from schluempfe.rules.kernel import VILLAGE
from schluempfe.rules.notation import Move, MoveError, Roll
from schluempfe.rules.position import Position


class Effect(NamedTuple):
    route: Route | None  # None for a pass
    cured: bool
    stung: bool  # the fly turned Smurfs black, not a black Smurf
    blackened: tuple[int, ...]  # by seat: how many Smurfs turned black
    home: bool
    after: Position
    shut_out: bool = False  # a black Smurf walks past the village


class Blocked(NamedTuple):
    piece: Piece
    route: Route  # its `obstacle` says why
    board: Board


def effect(position: Position, roll: Roll, move: Move) -> Effect:
    """What a legal move does."""
    code = position.legal(roll).get(move)
    if code is None:
        raise MoveError(Phrase("{move} is not legal now.", move=str(move)))
    after = position.after(move)
    if move.is_pass:
        return Effect(None, False, False, (0,) * position.players, False, after)
    board, house = position.rules.board, position.rules.house
    piece = next(each for each in _pieces(position, roll) if each.field == move.origin)
    route = next(r for r in open_routes(board, house, piece, roll.pips) if r.target == move.target)
    cured = bool(kernel.cured(position.state, code))
    blackened = tuple(
        kernel.blackened_of(position.state, code, after.state, seat)
        for seat in range(position.players)
    )
    stung = any(blackened) and kernel.is_sting(code, after.state)
    shut_out = piece.black and board.gate in (move.origin, *route.path[:-1])
    return Effect(route, cured, stung, blackened, move.target == VILLAGE, after, shut_out)


def blocked(position: Position, roll: Roll) -> list[Blocked]:
    """The routes that the roll counts out but the rules close, by origin."""
    legal = position.moves(roll)
    return [
        Blocked(piece, route._replace(obstacle=route.obstacle or "lap"), position.rules.board)
        for piece in (_pieces(position, roll) if legal else ())
        for route in routes(position.rules.board, position.rules.house, piece, roll.pips)
        if Move(piece.field, route.target, piece.fly) not in legal
    ]


def pieces_of(position: Position, seat: int) -> list[Piece]:
    """A seat's Smurfs that are still out."""
    hand = kernel.hand_of(position.state, seat)
    out = position.smurfs[seat][: kernel.still_out(hand)]
    return [Piece(field, black, kernel.is_last(hand)) for field, black in out]


def _pieces(position: Position, roll: Roll) -> list[Piece]:
    if roll.fly:
        return [Piece(position.fly, fly=True)]
    return list(dict.fromkeys(pieces_of(position, position.mover)))
