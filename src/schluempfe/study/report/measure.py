"""Measures a board by letting `greedy` bots play on it. The same rules give the same report."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

import numpy as np

from schluempfe.bots.playout import Integers, new_log
from schluempfe.rules import kernel
from schluempfe.rules.machine_code import as_array
from schluempfe.rules.position import check_player_count
from schluempfe.rules.ruleset import Rules
from schluempfe.study.length import person_minutes
from schluempfe.study.report import games
from schluempfe.study.simulation import win_interval

# Games are played until either is reached, so that long games make a report no slower.
GAMES, TURNS = 140_000, 17_000_000
_DUEL_SHARE = 0.3  # of both
_BATCH = 100  # games; the longest take about 100 ms together, and then Ctrl-C is heard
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


def measure(rules: Rules, players: int = 2) -> Report:
    steps = measure_in_steps(rules, players)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            report: Report = end.value
            return report


def measure_in_steps(rules: Rules, players: int = 2) -> Generator[float, None, Report]:
    """Yields the share that is done after each short step, and returns the report."""
    check_player_count(players)
    board, lookup, ways = rules.board, as_array(rules.lookup), games.ways_of(rules)
    start, log, tally = kernel.start_state(board.fly, 0, players), new_log(), games.new_tally()
    lengths = yield from _play(
        lambda n, out: games.tally_games(lookup, ways, start, n, log, tally, out),
        0,
        1 - _DUEL_SHARE,
    )
    duel = np.zeros(2, np.int64)
    yield from _play(
        lambda n, out: games.duel_games(lookup, ways, board.fly, n, duel, out),
        1 - _DUEL_SHARE,
        _DUEL_SHARE,
    )

    count, each = len(lengths), tally / len(lengths)
    turns = [float(lengths.mean()), *np.quantile(lengths, (0.1, 0.5, 0.9), method="lower").tolist()]
    longest = int(np.quantile(lengths, 0.99))
    # Whole rounds, or bins would hold different numbers of turns on which a seat can win.
    bin_turns = players * (longest // (_BINS * players) + 1)

    def way(name: str, column: int) -> Way:
        on_it = each[:, board.stretches[name]].sum(axis=1).tolist()
        blackened = on_it[games.STINGS] + on_it[games.INFECTIONS]
        taken = float(each[games.TAKEN, column])
        return Way(len(board.stretches[name]), taken, blackened, on_it[games.CURES])

    totals = each.sum(axis=1).tolist()
    return Report(
        board=board.model_dump(),
        rules=dict(rules.house),
        players=players,
        games=count,
        unfinished=count - int(tally[games.WINS].sum()),
        turns=Length(*turns),
        minutes=Length(*map(person_minutes, turns)),
        bin_turns=bin_turns,
        lengths=(np.bincount(lengths // bin_turns)[: longest // bin_turns + 1] / count).tolist(),
        chances=[_chance(wins, count) for wins in tally[games.WINS, :players].tolist()],
        stings=totals[games.STINGS],
        infections=totals[games.INFECTIONS],
        cures=totals[games.CURES],
        passes=totals[games.PASSES],
        landings=dict(enumerate(each[games.LANDINGS, 1 : board.size + 1].tolist(), start=1)),
        left=way("left", games.LEFT),
        right=way("right", games.RIGHT),
        left_against_right=_chance(int(duel[0]), int(duel.sum())) if duel.any() else None,
    )


def _play(
    batch: Callable[[int, Integers], None], done: float, share: float
) -> Generator[float, None, Integers]:
    """The lengths of as many games as this share of the budget allows."""
    lengths, played, turns = np.zeros(GAMES, np.int64), 0, 0
    while played < share * GAMES and turns < share * TURNS:
        batch(played, out := lengths[played : played + _BATCH])
        played, turns = played + _BATCH, turns + int(out.sum())
        yield done + min(share, max(played / GAMES, turns / TURNS))
    return lengths[:played]


def _chance(wins: int, count: int) -> Chance:
    return Chance(wins / count, *win_interval(wins, count))
