"""A game's story in winning chances: how much was the dice, and how much the moves."""

from collections.abc import Callable, Generator, Mapping
from math import fsum
from statistics import fmean
from typing import cast

from schluempfe.bots.brain import Brain
from schluempfe.bots.judge import getting_ready, is_rough, position_chances, turn_chances
from schluempfe.bots.practice.routine import practising_game
from schluempfe.coach.findings import (
    MUCH_UNEXPLAINED,
    BySeat,
    Grade,
    PlayerReview,
    Review,
    ReviewedTurn,
    TurningPoint,
)
from schluempfe.files import PathLike
from schluempfe.rules.events import effect
from schluempfe.rules.game import Game, Turn, as_game
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.story import name_of
from schluempfe.rules.validation import wrong_kind

# The least winning chance that a move must lose to earn each grade.
GRADES: dict[Grade, float] = {"blunder": 0.05, "mistake": 0.02, "inaccuracy": 0.01}
TURNING_POINTS = 5
LEAST_SWING = 0.03
_PARTS = 13  # turning points lie one such part of the game apart, as their pins do on a phone
# These bound the wait: so many closer looks at most, and no more once they add up to so many turns.
_CLOSER_LOOKS, _CLOSER_TURNS = 4, 1600
_BATCH = 4  # turns in a step


def review(game: Game | PathLike, *, progress: Callable[[int], None] | None = None) -> Review:
    """Judge every roll and move of a game or a saved game's file, finished or not.

    `progress` is told the turns done.
    """
    if not (progress is None or callable(progress)):
        raise wrong_kind("progress", "Callable", progress)
    steps = review_in_steps(as_game(game))
    while True:
        try:
            done = next(steps)
        except StopIteration as end:
            return cast(Review, end.value)
        if progress:
            progress(done)


def review_in_steps(game: Game) -> Generator[int, None, Review]:
    """Yields the turns done after each short step, so that other work can come in between.

    If rough weights leave much unexplained, the coach practises this game and judges it again.
    """
    played = game.turns
    # No Smurf leaves the village, so the last turn is the nearest to an endgame.
    last = played[-1].position if game.position.winner is not None else game.position
    brain = yield from _telling(0, getting_ready(last))
    found = yield from _reviewing(game, brain)
    for attempt in range(_CLOSER_LOOKS if found.rough else 0):
        if found.unexplained <= MUCH_UNEXPLAINED or attempt * len(played) > _CLOSER_TURNS:
            break
        practice = practising_game(game.rules, [t.position.state for t in played], brain, attempt)
        brain = yield from _telling(len(played), practice)
        found = yield from _telling(len(played), _reviewing(game, brain))
    return found


def _telling[T](done: int, steps: Generator[object, None, T]) -> Generator[int, None, T]:
    try:
        while True:
            next(steps)
            yield done
    except StopIteration as end:
        return cast(T, end.value)


def _reviewing(game: Game, brain: Brain) -> Generator[int, None, Review]:
    played = game.turns
    chances = position_chances([game.start], brain=brain)
    turns: list[ReviewedTurn] = []
    for first in range(0, len(played), _BATCH):
        batch = played[first : first + _BATCH]
        found = turn_chances([turn.position for turn in batch], brain)
        for turn, options in zip(batch, found, strict=True):
            turns.append(_judged(len(turns), turn, options))
            chances.append(options[turn.roll][turn.move])
        yield len(turns)
    return Review(
        winner=game.position.winner,
        chances=chances,
        turns=turns,
        mistakes=[turn for turn in turns if turn.grade],
        turning_points=_turning_points(chances),
        players=[
            _summary(seat, str(name_of(player)), chances, turns, played)
            for seat, player in enumerate(game.players)
        ],
        rough=is_rough(game.rules, len(game.players)),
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
    gap = len(chances) // _PARTS
    chosen: list[TurningPoint] = []
    for point in sorted(swings, key=lambda each: -each.swing):
        if len(chosen) < TURNING_POINTS and all(abs(point.turn - c.turn) > gap for c in chosen):
            chosen.append(point)
    return sorted(chosen, key=lambda each: each.turn)


def _best_turn(own: list[ReviewedTurn], chances: list[BySeat], played: list[Turn]) -> int | None:
    """The sound move that gained most. One in which something good can be seen comes first."""
    gains = {
        each.turn: chances[each.turn + 1][each.seat] - chances[each.turn][each.seat] for each in own
    }

    def worth(judged: ReviewedTurn) -> tuple[bool, float]:
        result = effect(*played[judged.turn])
        harmed = result.blackened[judged.seat] > 0
        seen = (result.home or result.cured or any(result.blackened)) and not harmed
        return seen, gains[judged.turn]

    sound = [each for each in own if gains[each.turn] > 0 and not (each.grade or each.move.is_pass)]
    return max(sound, key=worth).turn if sound else None


def _summary(
    seat: int, name: str, chances: list[BySeat], turns: list[ReviewedTurn], played: list[Turn]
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
        best_turn=_best_turn(own, chances, played),
    )
