"""A match's result, and what it is worth."""

from dataclasses import dataclass, field
from typing import Any

from schluempfe.bots.custom import name_of
from schluempfe.bots.evaluation import weights
from schluempfe.bots.playout import built_in_name, needs_brain
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.position import Position
from schluempfe.study.intervals import Interval, mean_interval, win_interval
from schluempfe.study.match import (
    DECISIONS,
    LESS_LUCK,
    LESS_LUCK_SQUARED,
    LOST,
    LUCK_UNIT,
    TURNS,
    TURNS_SQUARED,
    WINS,
    WINS_SQUARED,
    Match,
)
from schluempfe.study.one_by_one import LOSS_UNIT
from schluempfe.study.records import Records


@dataclass(frozen=True)
class Simulation:
    """Lists follow the order of the players. Intervals are at 95%."""

    games: int
    turns: int
    wins: list[int]
    unfinished: int
    seconds: float  # the games alone, without start-up or compilation
    players: list[str]
    seed: int
    intervals: list[Interval]  # for the share of games won
    decisions: list[int] | None  # turns with a choice
    chance_lost: list[float] | None  # by a decision, on average
    smurfs: list[int]
    weights: list[str | None]  # None for a bot that has none
    mean_turns: float
    turns_interval: Interval
    shares_less_luck: list[float] | None
    intervals_less_luck: list[Interval] | None
    records: Records | None = field(compare=False, repr=False)

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "records"}


def summary(
    match: Match,
    games: int,
    seed: int,
    sums: list[list[int]],
    seconds: float,
    records: Records | None,
) -> Simulation:
    """`sums` is the tally of all games."""
    bots, rules, share = match.bots, match.rules, match.deal.share
    thinkers = [needs_brain(built_in_name(bot)) for bot in bots]
    wins, turns, decisions = sums[WINS], sums[TURNS][0], sums[DECISIONS]
    won = zip(wins, sums[WINS_SQUARED], strict=True)
    lost = [sum_ * LOSS_UNIT / max(n, 1) for sum_, n in zip(sums[LOST], decisions, strict=True)]
    shares, intervals = _less_luck(sums, games, share) if match.less_luck else (None, None)
    return Simulation(
        games=games,
        turns=turns,
        wins=wins,
        unfinished=games - sum(wins),
        seconds=seconds,
        players=[*map(name_of, bots)],
        seed=seed,
        intervals=[win_interval(count, games, squares, share) for count, squares in won],
        decisions=decisions if match.losses else None,
        chance_lost=lost if match.losses else None,
        smurfs=list(Position(rules, match.deal.start).still_out),
        weights=[weights.label(rules, len(bots)) if thinks else None for thinks in thinkers],
        mean_turns=turns / games,
        turns_interval=mean_interval(turns, games, sums[TURNS_SQUARED][0], share, MAX_TURNS),
        shares_less_luck=shares,
        intervals_less_luck=intervals,
        records=records,
    )


def _less_luck(sums: list[list[int]], games: int, share: int) -> tuple[list[float], list[Interval]]:
    shares, intervals = [], []
    for total, squares in zip(sums[LESS_LUCK], sums[LESS_LUCK_SQUARED], strict=True):
        low, high = mean_interval(total, games, squares, share, 1 / LUCK_UNIT)
        shares.append(min(max(0.0, total * LUCK_UNIT / games), 1.0))
        intervals.append((low * LUCK_UNIT, high * LUCK_UNIT))
    return shares, intervals
