"""Winning chances in one position, and the moves for a roll from best to worst."""

import itertools
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from schluempfe.bots.judge import is_exact, position_chances
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position

MAX_ROLLOUTS = 10**7


@dataclass(frozen=True)
class MoveChance:
    move: Move
    chance: float  # the mover's, after the move
    exact: bool
    error: float | None  # the standard error, with rollouts


@dataclass(frozen=True)
class Analysis:
    position: Position
    roll: Roll | None
    chances: list[float]  # by seat, before the roll
    exact: bool  # the game is over, or the position is in the solved endgame
    moves: list[MoveChance]  # best first; none without a roll
    rollouts: int  # games from the position, and again after each move
    errors: list[float] | None  # the standard errors of `chances`, with rollouts
    unfinished: int  # rollouts that were stopped for their length
    seed: int | None

    def as_json(self) -> dict[str, Any]:
        moves = [vars(each) | {"move": str(each.move)} for each in self.moves]
        return vars(self) | {"position": str(self.position), "moves": moves}


def analyse(
    position: Position | str,
    roll: str | int | None = None,
    rollouts: int = 0,
    seed: int | None = None,
    *,
    progress: Callable[[int, int], None] | None = None,
) -> Analysis:
    """The chances as `expert` sees them or, with `rollouts`, as that many games show them.

    Exact chances are never rolled out. `progress` is told the games played, and the games in all.
    """
    if not isinstance(position, Position):
        position = Position.parse(position)
    _check_rollouts(rollouts)
    known = None if roll is None else position.rules.roll(roll)
    legal = position.moves(known) if known else []
    positions = [position, *map(position.after, legal)]
    exact = list(map(is_exact, positions))
    chances = [list(each) for each in position_chances(positions)]
    errors, unfinished = [[0.0] * position.players for _ in positions], 0
    if rollouts:
        from schluempfe.coach.rollouts import roll_out
        from schluempfe.study.simulation import key_for

        seed = secrets.randbits(48) if seed is None else seed
        done, total = itertools.count(1), rollouts * exact.count(False)

        def played() -> None:
            if progress:
                progress(next(done), total)

        for index, each in enumerate(positions):
            if not exact[index]:
                found = roll_out(each, rollouts, key_for(seed), played)
                chances[index], errors[index] = found.chances, found.errors
                unfinished += found.unfinished
    seat = position.mover
    moves = [
        MoveChance(move, chances[i][seat], exact[i], errors[i][seat] if rollouts else None)
        for i, move in enumerate(legal, start=1)
    ]
    return Analysis(
        position=position,
        roll=known,
        chances=chances[0],
        exact=exact[0],
        moves=sorted(moves, key=lambda each: -each.chance),
        rollouts=int(rollouts),
        errors=errors[0] if rollouts else None,
        unfinished=unfinished,
        seed=seed if rollouts else None,
    )


def _check_rollouts(count: object) -> None:
    # One game alone has no error to report.
    if not isinstance(count, Integral) or not (count == 0 or 2 <= int(count) <= MAX_ROLLOUTS):
        raise SchluempfeError(
            Phrase(
                "rollouts must be 0 or a whole number from 2 to {most}, not {count}.",
                most=MAX_ROLLOUTS,
                count=quoted(count),
            )
        )
