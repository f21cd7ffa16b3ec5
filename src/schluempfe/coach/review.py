"""A game's story in winning chances: how much was the dice, and how much the moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import fsum
from statistics import fmean
from typing import Any, Literal

from schluempfe.bots.judge import BySeat, position_chances, turn_chances
from schluempfe.rules.game import Game, Turn
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.story import name_of

Grade = Literal["inaccuracy", "mistake", "blunder"]

# The least winning chance that a move must lose to earn each grade.
GRADES: dict[Grade, float] = {"blunder": 0.05, "mistake": 0.02, "inaccuracy": 0.01}
TURNING_POINTS = 5
LEAST_SWING = 0.03
_BATCH = 32  # turns between two chances for Ctrl-C


@dataclass(frozen=True)
class ReviewedTurn:
    turn: int  # from 0
    seat: int
    roll: Roll
    move: Move
    best: Move  # the move itself, if no other is better
    forced: bool
    loss: float  # the mover's chance after the best move, less that after the move
    stake: float  # the mean loss of all legal moves
    grade: Grade | None
    luck: BySeat  # the chances after this roll's best move, less their mean over all rolls
    change: BySeat  # the chances after the move, less those after the best move

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"move": str(self.move), "best": str(self.best)}


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    seat: int  # who gained most by that turn
    swing: float


@dataclass(frozen=True)
class PlayerReview:
    """In winning chance: start + luck + skill = result, and skill = gained - lost + drift."""

    name: str
    start: float
    luck: float  # from everyone's rolls
    skill: float
    result: float  # 1 or 0, or the chance at the end of an unfinished game
    own_luck: float  # the part of `luck` from the player's own rolls
    lost: float  # by the player's own moves
    gained: float  # by the others' moves
    drift: float  # what the evaluation took back on looking one turn further
    accuracy: float | None  # 1 for best moves, 0 for random ones; None if nothing was at stake
    decisions: int  # turns with a choice
    best_moves: int  # decisions that lost nothing
    grades: dict[Grade, int]


@dataclass(frozen=True)
class Review:
    winner: int | None
    chances: list[BySeat]  # before each turn, and after the last
    turns: list[ReviewedTurn]
    mistakes: list[ReviewedTurn]  # the turns with a grade, in the order of play
    turning_points: list[TurningPoint]  # in the order of play
    players: list[PlayerReview]

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "turns": [each.as_json() for each in self.turns],
            "mistakes": [each.as_json() for each in self.mistakes],
            "turning_points": [vars(each) for each in self.turning_points],
            "players": [vars(each) for each in self.players],
        }


def review(game: Game, *, progress: Callable[[int], None] | None = None) -> Review:
    """Judge every roll and move of a game, finished or not. `progress` is told the turns done."""
    played = game.turns
    chances = position_chances([played[0].position if played else game.position])
    turns: list[ReviewedTurn] = []
    for first in range(0, len(played), _BATCH):
        batch = played[first : first + _BATCH]
        for turn, options in zip(batch, turn_chances([t.position for t in batch]), strict=True):
            turns.append(_judged(len(turns), turn, options))
            chances.append(options[turn.roll][turn.move])
        if progress:
            progress(len(turns))
    return Review(
        winner=game.position.winner,
        chances=chances,
        turns=turns,
        mistakes=[turn for turn in turns if turn.grade],
        turning_points=_turning_points(chances),
        players=[
            _summary(seat, str(name_of(player)), chances, turns)
            for seat, player in enumerate(game.players)
        ],
    )


def _judged(index: int, turn: Turn, options: Mapping[Roll, dict[Move, BySeat]]) -> ReviewedTurn:
    position, roll, move = turn
    seat, seats, odds = position.mover, range(position.players), position.rules.rolls
    best = {each: max(moves, key=lambda m: moves[m][seat]) for each, moves in options.items()}
    at_best = {each: moves[best[each]] for each, moves in options.items()}
    actual, ideal = options[roll][move], at_best[roll]
    loss = ideal[seat] - actual[seat]
    return ReviewedTurn(
        turn=index,
        seat=seat,
        roll=roll,
        move=move,
        best=best[roll] if loss else move,
        forced=len(options[roll]) == 1,
        loss=loss,
        stake=fmean(ideal[seat] - after[seat] for after in options[roll].values()),
        grade=next((grade for grade, least in GRADES.items() if loss >= least), None),
        luck=tuple(ideal[s] - fsum(odds[r] * at_best[r][s] for r in odds) for s in seats),
        change=tuple(actual[s] - ideal[s] for s in seats),
    )


def _turning_points(chances: list[BySeat]) -> list[TurningPoint]:
    """The largest swings, far enough apart that one close finish does not supply them all."""
    swings = []
    for turn in range(len(chances) - 1):
        gains = [new - old for old, new in zip(chances[turn], chances[turn + 1], strict=True)]
        if max(gains) >= LEAST_SWING:
            swings.append(TurningPoint(turn, gains.index(max(gains)), max(gains)))
    gap = len(chances) // (4 * TURNING_POINTS)
    chosen: list[TurningPoint] = []
    for point in sorted(swings, key=lambda each: -each.swing):
        if len(chosen) < TURNING_POINTS and all(abs(point.turn - c.turn) > gap for c in chosen):
            chosen.append(point)
    return sorted(chosen, key=lambda each: each.turn)


def _summary(
    seat: int, name: str, chances: list[BySeat], turns: list[ReviewedTurn]
) -> PlayerReview:
    own = [turn for turn in turns if turn.seat == seat]
    decisions = [turn for turn in own if not turn.forced]
    start, result = chances[0][seat], chances[-1][seat]
    luck = fsum(turn.luck[seat] for turn in turns)
    skill = result - start - luck
    lost = fsum(turn.loss for turn in own)
    stake = fsum(turn.stake for turn in own)
    gained = fsum(turn.change[seat] for turn in turns if turn.seat != seat)
    return PlayerReview(
        name=name,
        start=start,
        luck=luck,
        skill=skill,
        result=result,
        own_luck=fsum(turn.luck[seat] for turn in own),
        lost=lost,
        gained=gained,
        drift=skill + lost - gained,
        accuracy=1 - lost / stake if stake else None,
        decisions=len(decisions),
        best_moves=sum(not turn.loss for turn in decisions),
        grades={grade: sum(turn.grade == grade for turn in own) for grade in GRADES},
    )
