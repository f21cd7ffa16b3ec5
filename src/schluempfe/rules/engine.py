"""The way from Python objects to the kernel.

The kernel starts as plain Python, so that a game needs no compilation. A program that has
played many turns is switched to the compiled kernel, which gives the same results.
"""

from functools import lru_cache

from schluempfe.rules import kernel
from schluempfe.rules.boards.board import Board
from schluempfe.rules.lookup import checked_lookup
from schluempfe.rules.notation import Move

Legal = dict[Move, int]  # in order, each with the kernel's code

_ONLY_PASS = {Move.from_code(kernel.PASS): kernel.PASS}
_calls_before_compiling = 50_000


def stay_in_python() -> None:
    """Never switch: for a server, which cannot pause for a second to load Numba."""
    global _calls_before_compiling
    _calls_before_compiling = -1


class Engine:
    def __init__(self, board: Board, house: tuple[tuple[str, str], ...]) -> None:
        self.lookup = lookup = checked_lookup(board, dict(house))
        self.advance = kernel.advance
        self._open_entries = kernel.open_entries
        self._calls = 0
        self._moves: dict[int, Legal] = {0: {}}
        for entry in range(kernel.ROUTES, len(lookup), 4):
            if lookup[entry]:
                codes = filter(None, lookup[entry + 1 : entry + 4])
                self._moves[entry] = {Move.from_code(code): code for code in codes}

    def legal(self, state: kernel.State, roll: int) -> Legal:
        self._calls += 1
        if self._calls == _calls_before_compiling:
            self.compile()
        moves = self._moves
        a, b, c, d = self._open_entries(self.lookup, state, roll)
        return {**moves[a], **moves[b], **moves[c], **moves[d]} or _ONLY_PASS

    def compile(self) -> None:
        from schluempfe.rules import machine_code

        self._open_entries, self.advance = machine_code.entry_points()


engine_for = lru_cache(maxsize=64)(Engine)
