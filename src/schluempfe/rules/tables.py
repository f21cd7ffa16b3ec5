"""Turns a board's routes into the flat table that the kernel reads."""

from array import array

from schluempfe.rules import kernel
from schluempfe.rules.board import Board
from schluempfe.rules.house import House
from schluempfe.rules.notation import Smurf
from schluempfe.rules.routes import Piece, arriving, is_last_resort, open_routes
from schluempfe.rules.traps import find_trap


def checked_table(board: Board, house: House) -> "array[int]":
    """The table for a board that has no trap under these house rules."""
    if trap := find_trap(board, house):
        raise trap
    table = array("i", [0]) * kernel.TABLE_SIZE
    for field, steps in board.steps.items():
        table[kernel.STEPS + field] = steps
    outcomes = roll_outcomes(board)
    table[kernel.OUTCOME_COUNT] = len(outcomes)
    table[kernel.OUTCOMES : kernel.OUTCOMES + len(outcomes)] = array("i", outcomes)
    for pips in set(board.die):
        for field in range(board.size + 1):
            _enter(table, board, house, Piece(field, last=True, fly=True), pips)
            for black in (False, True):
                for last in (False, True):
                    _enter(table, board, house, Piece(field, black, last), pips)
    return table


def roll_outcomes(board: Board) -> list[int]:
    """Equally likely rolls: each face, the fly's too, shared out among the faces after a fly."""
    return [*board.die * len(board.die), *(pips | kernel.FLY_ROLL for pips in board.die)]


def _enter(table: "array[int]", board: Board, house: House, piece: Piece, pips: int) -> None:
    row = kernel.route_row(pips | kernel.FLY_ROLL * piece.fly, piece.last)
    entry = row + 4 * Smurf(piece.field, piece.black).code
    for way, route in enumerate(open_routes(board, house, piece, pips), start=1):
        table[entry] += kernel.LAP_COUNT if is_last_resort(house, route) else 1
        arrival = Smurf(route.target, arriving(board, piece, route).black)
        table[entry + way] = piece.field | kernel.FLY_MOVE * piece.fly | arrival.code << 8
