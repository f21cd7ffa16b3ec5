"""Winning chances in one position, and the moves for a roll from best to worst."""

import itertools
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from schluempfe.bots.judge import is_exact, position_chances
from schluempfe.coach.hint import hint
from schluempfe.coach.reasons import reason_for
from schluempfe.coach.rollouts import Rollout, roll_out
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.game import Game
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position, as_position
from schluempfe.rules.ruleset import RulesLike
from schluempfe.rules.validation import as_seed, whole_number, wrong_kind

MAX_ROLLOUTS = 10**7

RolloutProgress = Callable[[int, int], object]


@dataclass(frozen=True)
class MoveChance:
    move: Move
    chance: float  # the mover's, after the move
    exact: bool
    error: float | None  # the standard error, with rollouts


@dataclass(frozen=True)
class BestMove(MoveChance):
    roll: Roll
    probability: float  # of the roll
    reason: str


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
    reason: str | None  # for the first of the moves
    best_moves: list[BestMove]  # with `every_roll`

    def as_json(self) -> dict[str, Any]:
        lists = {
            name: [vars(each) | {"move": str(each.move)} for each in getattr(self, name)]
            for name in ("moves", "best_moves")
        }
        return vars(self) | {"position": str(self.position), **lists}


def analyse(
    position: Position | Game | str,
    roll: str | int | None = None,
    rollouts: int = 0,
    seed: int | None = None,
    *,
    rules: RulesLike = None,
    every_roll: bool = False,
    progress: RolloutProgress | None = None,
) -> Analysis:
    """The chances as `expert` sees them or, with `rollouts`, as that many games show them.

    `rules` are those of a position that is given as text. Exact chances are never rolled out.
    `progress` is told the games played, and the games in all.
    """
    now = as_position(position.position if isinstance(position, Game) else position, rules)
    known = None if roll is None else now.rules.roll(roll)
    rollouts, seed = _checked_rollouts(rollouts), as_seed(seed)
    if not (progress is None or callable(progress)):
        raise wrong_kind("progress", "Callable", progress)
    seed = secrets.randbits(48) if seed is None else seed
    rolls = [each for each in now.rules.rolls if every_roll or each == known]
    afters = {each: {move: now.after(move) for move in now.moves(each)} for each in rolls}
    later = (after for moves in afters.values() for after in moves.values())
    found = _measured([*dict.fromkeys([now, *later])], rollouts, seed, progress)

    def chance(move: Move, after: Position) -> MoveChance:
        error = found[after].errors[now.mover] if rollouts else None
        return MoveChance(move, found[after].chances[now.mover], is_exact(after), error)

    ranked = {
        each: sorted(itertools.starmap(chance, moves.items()), key=lambda move: -move.chance)
        for each, moves in afters.items()
        if moves
    }
    best = {each: _best(now, each, moves) for each, moves in ranked.items()}
    return Analysis(
        position=now,
        roll=known,
        chances=found[now].chances,
        exact=is_exact(now),
        moves=ranked.get(known, []) if known else [],
        rollouts=rollouts,
        errors=found[now].errors if rollouts else None,
        unfinished=sum(each.unfinished for each in found.values()),
        seed=seed if rollouts else None,
        reason=best[known].reason if known in best else None,
        best_moves=[*best.values()] if every_roll else [],
    )


def _measured(
    positions: list[Position], rollouts: int, seed: int, progress: RolloutProgress | None
) -> dict[Position, Rollout]:
    found = {
        position: Rollout(list(chances), [0.0] * len(chances), 0)
        for position, chances in zip(positions, position_chances(positions), strict=True)
    }
    open_ones = [each for each in positions if rollouts and not is_exact(each)]
    done = itertools.count(1)

    def played() -> None:
        if progress:
            progress(next(done), rollouts * len(open_ones))

    return found | {each: roll_out(each, rollouts, seed, played) for each in open_ones}


def _best(position: Position, roll: Roll, ranked: list[MoveChance]) -> BestMove:
    first, advice = ranked[0], hint(position, roll)
    agreed = advice.move == first.move  # rollouts may overrule expert
    reason = advice.reason if agreed else reason_for(position, roll, first.move, ranked[1].move)
    odds = position.rules.rolls[roll]
    return BestMove(**vars(first), roll=roll, probability=odds, reason=str(reason))


def _checked_rollouts(given: object) -> int:
    count = whole_number(given, "rollouts")
    # One game alone has no error to report.
    if not (count == 0 or 2 <= count <= MAX_ROLLOUTS):
        raise SchluempfeError(
            Phrase(
                "rollouts must be 0 or a whole number from 2 to {most}, not {count}.",
                most=MAX_ROLLOUTS,
                count=quoted(count),
            )
        )
    return count
