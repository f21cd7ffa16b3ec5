"""Many games between bots."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing

import numpy as np

from schluempfe.bots.playout import built_in_name, key_for, needs_brain
from schluempfe.bots.preparation import brain_for
from schluempfe.files import PathLike
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.position import Position, SmurfCounts
from schluempfe.rules.ruleset import RulesLike, as_rules
from schluempfe.rules.validation import whole_number
from schluempfe.study.arguments import Bots, as_bots, check_optional, empty_folder, seed_or_new
from schluempfe.study.batches import LOCAL_SECONDS, REMOTE_SECONDS, batches
from schluempfe.study.match import TALLY_ROWS, Match
from schluempfe.study.one_by_one import Deal
from schluempfe.study.records import Records, blank_records, enter
from schluempfe.study.summary import Simulation, summary

MAX_GAMES = 10**12
MAX_RECORDS = 10**7
MAX_JOBS = 1024
_REMOTE_JOBS = 32

Progress = Callable[[int], object]


def simulate(
    players: Bots,
    games: int = 1000,
    rules: RulesLike = None,
    seed: int | None = None,
    jobs: int | None = None,
    *,
    smurfs: SmurfCounts = None,
    executor: Executor | None = None,
    swap: bool = False,
    records: bool = False,
    losses: bool = False,
    less_luck: bool = False,
    save: PathLike | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play bot games, the first turn going round the seats. One seed gives one result.

    `jobs` is the number of threads, or of the `executor`'s workers. `swap` plays the same dice
    once with each bot beginning, `records` keeps a row for each game, `losses` measures each
    decision against `expert`'s, `less_luck` takes each roll's luck off the shares, and `save`
    names a folder for the games. `progress` is told how many games are done.
    """
    bots, rules, seed = as_bots(players, "players"), as_rules(rules), seed_or_new(seed)
    start, share = Position.start(len(bots), rules, smurfs=smurfs), len(bots) if swap else 1
    games = checked_games(games, share, MAX_RECORDS if records else MAX_GAMES)
    check_optional(executor, "executor", Executor)
    check_optional(progress, "progress", Callable)  # type: ignore[arg-type]
    if jobs is None:
        jobs = _REMOTE_JOBS if executor else 1
    jobs, folder = whole_number(jobs, "jobs", 1, MAX_JOBS), empty_folder(save)
    thinks = losses or less_luck or any(needs_brain(built_in_name(bot)) for bot in bots)
    brain = brain_for(rules, len(bots)) if thinks else None
    deal = Deal(start.state, key_for(seed), share, rules.board.gate)
    match = Match(bots, rules, deal, brain, records, losses, less_luck, folder)
    columns = blank_records(games, len(bots)) if records else None
    sums, seconds = _play(match, games, jobs, executor, columns, progress)
    return summary(match, games, seed, sums, seconds, columns)


def checked_games(games: object, share: int, most: int = MAX_GAMES) -> int:
    count = whole_number(games, "games", 1, most)
    if count % share:
        raise SchluempfeError(
            Phrase("With swapped seats, games must be a multiple of {count}.", count=share)
        )
    return count


def _play(
    match: Match,
    games: int,
    jobs: int,
    executor: Executor | None,
    records: Records | None,
    progress: Progress | None,
) -> tuple[list[list[int]], float]:
    """The whole match's tally, and the seconds that its games took."""
    with ExitStack() as stack:
        seconds = REMOTE_SECONDS if executor else LOCAL_SECONDS
        if not executor:
            match.warm_up()
            # A user's bot may have a memory or dice of its own, so it plays its games in order.
            if jobs > 1 and match.is_built_in:
                executor = stack.enter_context(ThreadPoolExecutor(jobs))
        began, done = time.perf_counter(), 0
        total = np.zeros((TALLY_ROWS, len(match.bots)), object)
        under_way = batches(match, games, executor, 2 * jobs if executor else 1, seconds)
        for played in stack.enter_context(closing(under_way)):
            total, done = total + played.tally.astype(object), done + played.games
            if records and played.details:
                enter(records, len(match.bots), played.first, *played.details)
            if progress:
                progress(done)
        return total.tolist(), time.perf_counter() - began
