"""Many games between bots, and what their result is worth."""

import math
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import numpy as np

from schluempfe.bots.bot import Chooser
from schluempfe.bots.brain import brain_for
from schluempfe.bots.custom import as_bot, name_of
from schluempfe.bots.playout import LOSS_UNIT
from schluempfe.files import PathLike
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.position import check_player_count
from schluempfe.rules.ruleset import Rules, default_rules
from schluempfe.study.batches import LOCAL_SECONDS, REMOTE_SECONDS, batches
from schluempfe.study.match import DECISIONS, LOST, TURNS, WINS, WINS_SQUARED, Match, is_built_in

MAX_GAMES = 10**12
MAX_JOBS = 1024
_REMOTE_JOBS = 32
_Z = 1.959964  # 95%


@dataclass(frozen=True)
class Simulation:
    """Lists follow the order of the players."""

    games: int
    turns: int
    wins: list[int]
    unfinished: int
    seconds: float  # the games alone, without start-up or compilation
    players: list[str]
    seed: int
    intervals: list[tuple[float, float]]  # 95%, for the share of games won
    decisions: list[int] | None  # turns with a choice
    chance_lost: list[float] | None  # by a decision, on average


def simulate(
    players: Sequence[Chooser | str],
    games: int = 1000,
    rules: Rules | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    *,
    executor: Executor | None = None,
    swap: bool = False,
    losses: bool = False,
    save: PathLike | None = None,
    progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Play bot games, the first turn going round the seats. One seed gives one result.

    `jobs` is the number of threads, or of the `executor`'s workers. `swap` plays the same dice
    once with each bot beginning, `losses` measures each decision against `expert`'s, and `save`
    names a folder for the games. `progress` is told how many games are done.
    """
    if isinstance(players, str):
        players = [name.strip() for name in players.split(",")]
    check_player_count(len(players))
    if jobs is None:
        jobs = _REMOTE_JOBS if executor else 1
    check_count("games", games, MAX_GAMES)
    check_count("jobs", jobs, MAX_JOBS)
    share = len(players) if swap else 1
    if games % share:
        raise SchluempfeError(
            Phrase("With swapped seats, games must be a multiple of {count}.", count=share)
        )
    bots, rules = tuple(map(as_bot, players)), rules or default_rules()
    names = [name_of(bot) for bot in bots]
    seed = secrets.randbits(48) if seed is None else seed
    thinks = losses or not {"strong", "expert"}.isdisjoint(names)
    brain = brain_for(rules, len(bots)) if thinks else None
    match = Match(bots, rules, key_for(seed), share, brain, losses, _empty_folder(save))

    with ExitStack() as stack:
        seconds = REMOTE_SECONDS if executor else LOCAL_SECONDS
        if not executor:
            match.warm_up()
            # A user's bot may have a memory or dice of its own, so it plays its games in order.
            if jobs > 1 and is_built_in(bots):
                executor = stack.enter_context(ThreadPoolExecutor(jobs))
        began, done = time.perf_counter(), 0
        total = np.zeros((len(bots), TURNS + 1), object)
        played = batches(match, games, executor, 2 * jobs if executor else 1, seconds)
        for count, tally in stack.enter_context(closing(played)):
            total, done = total + tally.astype(object), done + count
            if progress:
                progress(done)
        spent = time.perf_counter() - began

    rows = total.tolist()
    return Simulation(
        games=games,
        turns=rows[0][TURNS],
        wins=[row[WINS] for row in rows],
        unfinished=games - sum(row[WINS] for row in rows),
        seconds=spent,
        players=names,
        seed=seed,
        intervals=[win_interval(row[WINS], games, row[WINS_SQUARED], share) for row in rows],
        decisions=[row[DECISIONS] for row in rows] if losses else None,
        chance_lost=[r[LOST] * LOSS_UNIT / max(r[DECISIONS], 1) for r in rows] if losses else None,
    )


def key_for(seed: int) -> int:
    """The dice's key for a seed of any size."""
    return int.from_bytes(sha256(str(seed).encode()).digest()[:8]) >> 1


def win_interval(wins: int, games: int, squares: int = 0, share: int = 1) -> tuple[float, float]:
    """Wilson's 95% interval.

    Games with the same dice are not independent. They count as many as would give the variance
    seen between their sets; `squares` sums the square of each set's wins.
    """
    rate, worth = wins / games, float(games)
    if share > 1 and 0 < wins < games:
        # As if one more set had gone the usual way, so that a few even sets do not prove a tie.
        usual = share * rate * (1 - rate)
        spread = (squares - wins * wins * share / games + usual) / (games / share + 1)
        worth *= usual / spread
    middle = rate + _Z**2 / (2 * worth)
    half = _Z * math.sqrt(rate * (1 - rate) / worth + (_Z / (2 * worth)) ** 2)
    scale = 1 + _Z**2 / worth
    return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)


def check_count(name: str, count: object, most: int) -> None:
    if not isinstance(count, int | np.integer) or not 1 <= count <= most:
        raise SchluempfeError(
            Phrase(
                "{name} must be a whole number from 1 to {most}, not {count}.",
                name=name,
                most=most,
                count=quoted(count),
            )
        )


def _empty_folder(path: PathLike | None) -> Path | None:
    if path is None:
        return None
    folder = Path(path).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.json")):
        raise SchluempfeError(
            Phrase("{path} already holds saved games. Choose another.", path=quoted(str(path)))
        )
    return folder
