"""Measures a board by letting `casual` bots play on it. The same rules give the same report."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import numpy as np

from schluempfe.bots.playout import Integers
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules, RulesLike
from schluempfe.study.intervals import win_interval
from schluempfe.study.length import game_minutes, person_minutes
from schluempfe.study.report import tallies

# Games are played until either is reached, so that long games make a report no slower.
GAMES, TURNS = 100_000, 12_000_000
_DUELS = 0.4  # times as many of both
_BINS = 30


@dataclass(frozen=True)
class Length:
    mean: float
    short: float  # a tenth of the games are no longer
    median: float
    long: float  # a tenth of the games are no shorter


@dataclass(frozen=True)
class Chance:
    share: float
    low: float  # the 95% interval
    high: float


@dataclass(frozen=True)
class Way:
    """What happens on one way from the fork, in a game."""

    fields: int
    smurfs: float
    blackened: float
    cures: float


@dataclass(frozen=True)
class Report:
    """Counts are means for one game. An unfinished game counts with the turns that it had."""

    board: dict[str, Any]
    rules: dict[str, str]
    players: int
    games: int
    unfinished: int
    turns: Length
    minutes: Length
    random_minutes: int | None  # as a set-up gives them for people; None if their game hardly ends
    bin_turns: int
    lengths: list[float]  # the share of games in each bin, up to the 99th percentile
    chances: list[Chance]  # by seat; the first seat begins
    stings: float  # Smurfs that the fly turns black
    infections: float  # Smurfs that a black one turns black
    cures: float
    passes: float
    landings: dict[int, float]  # by numbered field: moves of a Smurf that end there
    left: Way
    right: Way
    left_against_right: Chance | None  # of the finished duels; None if there are none

    def html(self, language: str = "en") -> str:
        """One page with the words and the plots, which needs no other file."""
        from schluempfe.study.report.page import report_html

        return report_html(self, language)


def board_report(rules: RulesLike = None, players: int = 2) -> Report:
    """What a board plays like, under its house rules."""
    steps = measure_in_steps(rules, players)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            report: Report = end.value
            return report


def measure_in_steps(rules: RulesLike = None, players: int = 2) -> Generator[float, None, Report]:
    """Yields the share that is done after each short step, and returns the report."""
    start = Position.start(players, rules)
    course, tally, duels = tallies.course_of(start.rules), tallies.new_tally(), tallies.new_tally()
    lengths = yield from _play(course, start, False, tally)
    yield from _play(course, Position.start(2, start.rules), True, duels)
    return _report(start.rules, start.players, tally, lengths, duels[tallies.WINS, :2].tolist())


def _play(
    course: tallies.Course, start: Position, duel: bool, tally: Integers
) -> Generator[float, None, Integers]:
    """Returns the lengths of as many games as the budget allows."""
    before, size = (1, _DUELS) if duel else (0, 1)
    lengths, played, turns, done = np.zeros(int(size * GAMES), np.int64), 0, 0, 0.0
    while done < 1:
        first, played = played, tallies.play_step(course, start.state, duel, played, tally, lengths)
        turns += int(lengths[first:played].sum())
        done = min(1, max(played / len(lengths), turns / (size * TURNS)))
        yield (before + size * done) / (1 + _DUELS)
    return lengths[:played]


def _report(
    rules: Rules, players: int, tally: Integers, lengths: Integers, duel_wins: list[int]
) -> Report:
    board, count, each = rules.board, len(lengths), tally / len(lengths)
    turns = [float(lengths.mean()), *np.quantile(lengths, (0.1, 0.5, 0.9), method="lower").tolist()]
    longest = int(np.quantile(lengths, 0.99))
    # Whole rounds, or bins would hold different numbers of turns on which a seat can win.
    bin_turns = players * (longest // (_BINS * players) + 1)
    bins = (lengths // bin_turns).astype(np.intp)  # all that a browser's NumPy counts

    def way(name: str, column: int) -> Way:
        on_it = each[:, board.stretches[name]].sum(axis=1).tolist()
        blackened = on_it[tallies.STINGS] + on_it[tallies.INFECTIONS]
        taken = float(each[tallies.TAKEN, column])
        return Way(len(board.stretches[name]), taken, blackened, on_it[tallies.CURES])

    totals = each.sum(axis=1).tolist()
    return Report(
        board=board.model_dump(),
        rules=dict(rules.house),
        players=players,
        games=count,
        unfinished=count - int(tally[tallies.WINS].sum()),
        turns=Length(*turns),
        minutes=Length(*map(person_minutes, turns)),
        random_minutes=game_minutes(rules, [None] * players),
        bin_turns=bin_turns,
        lengths=(np.bincount(bins)[: longest // bin_turns + 1] / count).tolist(),
        chances=[_chance(wins, count) for wins in tally[tallies.WINS, :players].tolist()],
        stings=totals[tallies.STINGS],
        infections=totals[tallies.INFECTIONS],
        cures=totals[tallies.CURES],
        passes=totals[tallies.PASSES],
        landings=dict(enumerate(each[tallies.LANDINGS, 1 : board.size + 1].tolist(), start=1)),
        left=way("left", tallies.LEFT),
        right=way("right", tallies.RIGHT),
        left_against_right=_chance(duel_wins[0], sum(duel_wins)) if any(duel_wins) else None,
    )


def _chance(wins: int, count: int) -> Chance:
    return Chance(wins / count, *win_interval(wins, count))
