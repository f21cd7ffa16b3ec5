"""Walks the board: the routes that one piece can take with one roll (rules 6 to 14)."""

from typing import Literal, NamedTuple

from schluempfe.rules.boards.track import Track
from schluempfe.rules.house import House
from schluempfe.rules.kernel import VILLAGE

Kind = Literal["walk", "lap", "bounce"]
Obstacle = Literal["river", "past-cure", "fly-on-cure", "lap"]


class Piece(NamedTuple):
    field: int
    black: bool = False
    last: bool = False
    fly: bool = False


class Route(NamedTuple):
    path: tuple[int, ...]  # each field stepped on, the target last
    kind: Kind
    way: Literal["left", "right"] | None  # if it leaves the fork
    obstacle: Obstacle | None  # why it is closed

    @property
    def target(self) -> int:
        return self.path[-1]


def routes(board: Track, house: House, piece: Piece, pips: int) -> list[Route]:
    """Every route that the pips count out, the closed ones too."""
    if piece.field == VILLAGE:
        return []
    blue = not (piece.black or piece.fly)
    spare = pips - board.steps[piece.field]
    if not blue or spare < 0:
        return _round_the_circuit(board, house, piece, pips, "walk")
    into_village = (*range(piece.field + 1, board.gate + 1), VILLAGE)
    if spare == 0:
        return [Route(into_village, "walk", None, None)]
    laps = _round_the_circuit(board, house, piece, pips, "lap")
    if not piece.last:
        return laps
    path = (*into_village, *range(board.gate, board.gate - spare, -1))
    bounce = Route(path, "bounce", None, _obstacle(board, house, piece, path))
    return [bounce, *laps] if bounce.obstacle or house["lap"] == "free" else [bounce]


def open_routes(board: Track, house: House, piece: Piece, pips: int) -> list[Route]:
    """One open route to each target, the lowest target first."""
    by_target: dict[int, Route] = {}
    for route in routes(board, house, piece, pips):
        if route.obstacle is None:
            by_target.setdefault(route.target, route)
    return [by_target[target] for target in sorted(by_target)]


def arriving(board: Track, piece: Piece, route: Route) -> Piece:
    """The piece at the end of its route: cured, perhaps, but not yet infected."""
    black = piece.black and route.target not in board.cures
    return Piece(route.target, black, piece.last, piece.fly)


def is_last_resort(house: House, route: Route) -> bool:
    return route.kind == "lap" and house["lap"] == "last-resort"


def _round_the_circuit(
    board: Track, house: House, piece: Piece, pips: int, kind: Kind
) -> list[Route]:
    may_go_left = house["fork"] == "passing" or piece.field == board.fork
    walks: list[tuple[int, ...]] = [(piece.field,)]
    for _ in range(pips):
        walks = [
            (*walk, field)
            for walk in walks
            for field in board.successors(walk[-1])[: 2 if may_go_left else 1]
        ]
    found = []
    for walk in walks:
        way: Literal["left", "right"] | None = None
        if board.fork in walk[:-1]:
            way = "left" if board.stretches["left"].start in walk else "right"
        found.append(Route(walk[1:], kind, way, _obstacle(board, house, piece, walk[1:])))
    return found


def _obstacle(board: Track, house: House, piece: Piece, path: tuple[int, ...]) -> Obstacle | None:
    if piece.fly:
        return "fly-on-cure" if path[-1] in board.cures else None
    must_stop = piece.black and (house["cure"] == "stop" or piece.last)
    if must_stop and not board.cures.isdisjoint(path[:-1]):
        return "past-cure"
    return "river" if path[-1] in board.river else None
