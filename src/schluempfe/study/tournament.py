"""Every pair of any number of bots, on the same dice with the seats swapped."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from schluempfe.bots.custom import name_of
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.position import SmurfCounts, smurf_counts
from schluempfe.rules.ruleset import RulesLike, as_rules
from schluempfe.study.arguments import Bots, as_bots, check_optional, seed_or_new
from schluempfe.study.intervals import Interval
from schluempfe.study.simulation import Progress, checked_games, simulate


@dataclass(frozen=True)
class Tournament:
    """Lists follow the order of the players. A table's `[i][j]` is i against j; None if i is j."""

    players: list[str]  # a name that comes twice gets a number
    games: int  # of each pair
    wins: list[list[int | None]]
    shares: list[list[float | None]]
    intervals: list[list[Interval | None]]  # 95%
    scores: list[float]  # the share of all its games that a bot has won
    ranking: list[str]  # the best score first
    unfinished: int
    smurfs: list[int]
    weights: list[str | None]
    seed: int
    seconds: float

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))

    def __str__(self) -> str:
        """The cross table, in the order of the ranking."""
        order = [*map(self.players.index, self.ranking)]
        rows = [["", "Score", *(f"against {rank}" for rank in range(1, len(order) + 1))]]
        for rank, i in enumerate(order, start=1):
            shares = (self.shares[i][j] for j in order)
            spans = (self.intervals[i][j] for j in order)
            head = [f"{rank} {self.players[i]}", f"{self.scores[i]:.1%}"]
            rows.append([*head, *("-" if each is None else f"{each:.1%}" for each in shares)])
            rows.append(
                ["", "", *(f"{100 * s[0]:.1f}-{100 * s[1]:.1f}" if s else "" for s in spans)]
            )
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = (
            "  ".join([name.ljust(first), *map(str.rjust, row, widths, strict=True)])
            for name, *row in rows
        )
        return "\n".join(line.rstrip() for line in lines)


def tournament(
    players: Bots,
    games: int = 1000,
    rules: RulesLike = None,
    seed: int | None = None,
    jobs: int | None = None,
    *,
    smurfs: SmurfCounts = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Each pair plays `games` games, as `simulate` would with this seed and `swap`.

    `progress` is told how many games are done, of all pairs together.
    """
    bots, rules, seed = as_bots(players, "players"), as_rules(rules), seed_or_new(seed)
    if len(bots) < 2:
        raise SchluempfeError(Phrase("A tournament needs at least two bots."))
    games, counts, seats = (
        checked_games(games, 2),
        smurf_counts(smurfs, len(bots)),
        range(len(bots)),
    )
    check_optional(progress, "progress", Callable)  # type: ignore[arg-type]
    wins: list[list[int | None]] = [[None for _ in seats] for _ in seats]
    intervals: list[list[Interval | None]] = [[None for _ in seats] for _ in seats]
    weights: list[str | None] = [None for _ in seats]
    finished, unfinished, seconds = 0, 0, 0.0

    def report(done: int) -> None:
        if progress:
            progress(finished + done)

    for i, j in combinations(seats, 2):
        result = simulate(
            (bots[i], bots[j]),
            games,
            rules,
            seed,
            jobs,
            smurfs=(counts[i], counts[j]),
            executor=executor,
            swap=True,
            progress=report,
        )
        wins[i][j], wins[j][i] = result.wins
        intervals[i][j], intervals[j][i] = result.intervals
        weights[i], weights[j] = result.weights
        finished += games
        unfinished += result.unfinished
        seconds += result.seconds
    names = _distinct(map(name_of, bots))
    scores = [sum(filter(None, row)) / (games * (len(bots) - 1)) for row in wins]
    return Tournament(
        players=names,
        games=games,
        wins=wins,
        shares=[[None if won is None else won / games for won in row] for row in wins],
        intervals=intervals,
        scores=scores,
        ranking=[names[i] for i in sorted(seats, key=lambda i: -scores[i])],
        unfinished=unfinished,
        smurfs=list(counts),
        weights=weights,
        seed=seed,
        seconds=seconds,
    )


def _distinct(names: Iterable[str]) -> list[str]:
    found: list[str] = []
    for name in names:
        label, number = name, 1
        while label in found:
            number += 1
            label = f"{name} ({number})"
        found.append(label)
    return found
