"""What a move means for its player, in facts that can be seen on the board."""

from collections import Counter
from collections.abc import Mapping, Set
from functools import lru_cache
from math import inf

from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.routes import Piece, open_routes
from schluempfe.rules.events import effect, pieces_of
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

Landings = Mapping[int, int]  # by field: how many of the die's equally likely outcomes lead there


@lru_cache(maxsize=4096)
def landings(rules: Rules, piece: Piece) -> Landings:
    """Where a piece can land with one roll."""
    found: Counter[int] = Counter()
    for roll, count in Counter(rules.outcomes).items():
        if roll.fly == piece.fly:
            for route in open_routes(rules.board, rules.house, piece, roll.pips):
                found[route.target] += count
    return found


def distance(board: Board, origin: int, targets: Set[int]) -> float:
    """The fewest steps forward round the circuit to one of the targets."""
    fields = {origin}
    for steps in range(1, board.size + 1):
        fields = {later for field in fields for later in board.successors(field)}
        if not targets.isdisjoint(fields):
            return steps
    return inf


class Threats:
    """What can turn one seat's Smurfs black with a single roll."""

    def __init__(self, position: Position, seat: int) -> None:
        rules = position.rules
        self.fly = landings(rules, Piece(position.fly, fly=True))
        self.black: Counter[int] = Counter()
        for other in set(range(position.players)) - {seat}:
            for piece in set(pieces_of(position, other)):
                if piece.black:
                    self.black.update(landings(rules, piece))
        for cure in rules.board.cures:
            del self.black[cure]


class Outlook:
    def __init__(self, position: Position, roll: Roll, move: Move) -> None:
        self.move, self.rules, self.board = move, position.rules, position.rules.board
        self.effect = effect(position, roll, move)
        seat, after = position.mover, self.effect.after
        self.before, self.threats = Threats(position, seat), Threats(after, seat)
        self.started, self.own = pieces_of(position, seat), pieces_of(after, seat)
        self.blue = [piece.field for piece in self.own if not piece.black]
        others = [other for other in range(position.players) if other != seat]
        self.their_blue = [p.field for o in others for p in pieces_of(after, o) if not p.black]
        self.own_blackened = self.effect.blackened[seat]
        self.their_blackened = sum(self.effect.blackened) - self.own_blackened
        # The Smurf that has moved, unless it was the fly or it is home now.
        walkers = [piece for piece in self.own if piece.field == move.target and not move.fly]
        self.walker = walkers[0] if walkers else None

    @property
    def walks_blue(self) -> bool:
        return self.walker is not None and not self.walker.black and not self.effect.cured

    @property
    def walks_black(self) -> bool:
        return self.walker is not None and self.walker.black and not self.own_blackened

    @property
    def walks_on(self) -> bool:
        """Whether a Smurf gets nearer to the village, but not into it."""
        steps = self.board.steps
        return self.walker is not None and steps[self.move.target] < steps[self.move.origin]
