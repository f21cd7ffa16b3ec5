"""The way from Python objects to the kernel, which runs here as plain Python."""

from collections.abc import Callable
from functools import lru_cache

from schluempfe.rules import kernel
from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.lookup import checked_lookup, roll_outcomes
from schluempfe.rules.kernel import FLY_ROLL, LAP_COUNT, VILLAGE
from schluempfe.rules.notation import Move

Legal = dict[Move, int]  # in order, each with the kernel's code
Lister = Callable[[kernel.State], Legal]  # for one roll

_NO_MOVES: Legal = {}


class Engine:
    def __init__(self, board: Board, house: tuple[tuple[str, str], ...]) -> None:
        self.lookup = checked_lookup(board, dict(house))
        self._by_kernel = lru_cache(maxsize=2048)(self._ask_kernel)
        self.listers = {roll: self._lister(roll) for roll in set(roll_outcomes(board))}

    def _lister(self, roll: int) -> Lister:
        """A piece's ordinary moves are always legal. Where there is none, the kernel decides."""
        usual, last = self._by_piece(roll, False), self._by_piece(roll, True)
        by_kernel = self._by_kernel

        def of_smurfs(state: kernel.State) -> Legal:
            hand = state[0]
            a, b, c, d = hand.to_bytes(4, "little")
            if b == VILLAGE:
                return last[a] or by_kernel(hand, roll)
            return {**usual[a], **usual[b], **usual[c], **usual[d]} or by_kernel(hand, roll)

        def of_fly(state: kernel.State) -> Legal:
            return by_kernel(kernel.pieces_for(state, roll), roll)

        return of_fly if roll & FLY_ROLL else of_smurfs

    def _by_piece(self, roll: int, last: bool) -> list[Legal]:
        found, row = [_NO_MOVES] * 256, kernel.route_row(roll, last)
        for piece, count in enumerate(self.lookup[row : row + 1024 : 4]):
            if count % LAP_COUNT:
                codes = filter(None, self.lookup[row + 4 * piece + 1 : row + 4 * piece + 4])
                found[piece] = {Move.from_code(code): code for code in codes}
        return found

    def _ask_kernel(self, pieces: int, roll: int) -> Legal:
        totals = kernel.choices(self.lookup, pieces, roll)
        numbers = range(kernel.move_count(totals) or 1)
        codes = (kernel.nth_move(self.lookup, pieces, roll, totals, n) for n in numbers)
        return {Move.from_code(code): code for code in codes}


engine_for = lru_cache(maxsize=64)(Engine)
