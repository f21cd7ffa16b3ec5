"""Turns a board's routes into the flat array that the kernel reads."""

from array import array

from schluempfe.rules import kernel
from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.routes import Piece, arriving, is_last_resort, open_routes
from schluempfe.rules.boards.traps import check_playable
from schluempfe.rules.house import House
from schluempfe.rules.notation import Smurf


def checked_lookup(board: Board, house: House) -> array[int]:
    """The lookup for a board that has no trap under these house rules."""
    check_playable(board, house)
    lookup = array("i", [0]) * kernel.LOOKUP_SIZE
    for field, steps in board.steps.items():
        lookup[kernel.STEPS + field] = steps
    outcomes = roll_outcomes(board)
    lookup[kernel.OUTCOME_COUNT] = len(outcomes)
    lookup[kernel.OUTCOMES : kernel.OUTCOMES + len(outcomes)] = array("i", outcomes)
    for pips in set(board.die):
        for field in range(board.size + 1):
            _enter(lookup, board, house, Piece(field, last=True, fly=True), pips)
            for black in (False, True):
                for last in (False, True):
                    _enter(lookup, board, house, Piece(field, black, last), pips)
    return lookup


def roll_outcomes(board: Board) -> list[int]:
    """Equally likely rolls: each face, the fly's too, shared out among the faces after a fly."""
    return [*board.die * len(board.die), *(pips | kernel.FLY_ROLL for pips in board.die)]


def _enter(lookup: array[int], board: Board, house: House, piece: Piece, pips: int) -> None:
    row = kernel.route_row(pips | kernel.FLY_ROLL * piece.fly, piece.last)
    entry = row + 4 * Smurf(piece.field, piece.black).code
    for way, route in enumerate(open_routes(board, house, piece, pips), start=1):
        lookup[entry] += kernel.LAP_COUNT if is_last_resort(house, route) else 1
        arrival = Smurf(route.target, arriving(board, piece, route).black)
        lookup[entry + way] = piece.field | kernel.FLY_MOVE * piece.fly | arrival.code << 8
