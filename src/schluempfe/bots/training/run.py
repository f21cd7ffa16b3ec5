"""A whole run of training: where it starts, its checkpoints, and what becomes of the result."""

import hashlib
import random
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from schluempfe.bots.evaluation import general, weights
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.evaluation.inputs import COMMON_ROWS, SECOND, first_place
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.training.courses import Course, OwnCourse
from schluempfe.bots.training.duel import duel
from schluempfe.bots.training.learner import ROUND, Learner, Pace
from schluempfe.bots.training.random_boards import any_rules
from schluempfe.jit.vectors import WIDTH
from schluempfe.rules.ruleset import Rules

_GENERAL_PACE = Pace(games=16, part=512, parts=4, passes=1)
_BOARD_PACE = Pace(games=1, part=1024, parts=1, passes=2)
_GENERAL_RATE, _BOARD_RATE = 1.2e-3, 7e-4
_GENERAL_BOARDS = 3000
_CHECKPOINT_SECONDS = 20

Progress = Callable[[int], None]  # is told how many positions are done


@dataclass(frozen=True)
class Plan:
    rules: Rules | None  # None learns general weights, from nothing
    players: int | None
    positions: int
    seed: int | None = None
    fresh: bool = False  # start from the general weights, whatever better ones there are

    @property
    def rounds(self) -> int:
        return -(-self.positions // ROUND)

    @property
    def purpose(self) -> weights.Purpose:
        return weights.purpose(self.rules, self.players)

    @property
    def checkpoint(self) -> Path:
        settings = repr((self.purpose, self.rounds, self.seed, self.fresh)).encode()
        return weights.own_folder() / f"unfinished-{hashlib.sha256(settings).hexdigest()[:16]}.npz"


class Outcome(NamedTuple):
    players: int | None
    seed: int
    error: float  # of the chances in the last round, against their targets
    share: float | None  # of games won against the weights that were in use
    margin: float | None
    file: str | None  # None if the weights in use stay


def train(plan: Plan, progress: Progress = lambda _: None, folder: Path | None = None) -> Outcome:
    """Learn, going on from a checkpoint of the same plan if there is one.

    The result goes to `folder`, or else to where the bots find it, if it clearly beats theirs. The
    checkpoint stays until the caller removes it, so a series of plans never learns one twice.
    """
    rules, players = plan.rules, plan.players
    share = margin = None
    if rules and players:
        course = OwnCourse(rules, players)
        learnt, notes = _learn(plan, course, progress)
        brain, games = course.brain(learnt), min(100 + 4 * plan.rounds, 2000)
        share, margin = duel(rules, players, brain, brain_for(rules, players), games, notes["seed"])
        learnt = _for_players(brain.weights, players)
        if share - margin > 1 / players:
            folder = folder or weights.own_folder()
    else:
        learnt, notes = _learn(plan, None, progress)
    path = folder / weights.file_name(plan.purpose) if folder else None
    if path:
        weights.write(path, plan.purpose, notes, weights=learnt.astype(np.float16))
    return Outcome(
        players, notes["seed"], notes["error"], share, margin, str(path) if path else None
    )


def _learn(
    plan: Plan, course: OwnCourse | None, progress: Progress
) -> tuple[Array, dict[str, Any]]:
    learner, notes = _beginning(plan, course)
    pace, rate = (_BOARD_PACE, _BOARD_RATE) if course else (_GENERAL_PACE, _GENERAL_RATE)

    @cache
    def general_course(number: int) -> Course:
        return Course(any_rules(random.Random(f"training {notes['seed']} {number}")))

    def save() -> None:
        weights.write(plan.checkpoint, plan.purpose, notes, **learner._asdict())

    saved = time.monotonic()
    try:
        for number in range(notes["positions"] // ROUND, plan.rounds):
            progress(number * ROUND)
            chance = np.random.default_rng([notes["seed"], 1, number])
            if course and plan.players:
                games: list[tuple[Course, int]] = [(course, plan.players)]
            else:
                picks = chance.integers((0, 2), (_GENERAL_BOARDS, 5), (pace.games, 2)).tolist()
                games = [(general_course(board), players) for board, players in picks]
            slowing = min(1, 1.25 * (1 - number / plan.rounds))
            later, error = learner.after_round(games, pace, number, rate * slowing, chance)
            learner, notes = later, notes | {"positions": (number + 1) * ROUND, "error": error}
            if time.monotonic() > saved + _CHECKPOINT_SECONDS:
                save()
                saved = time.monotonic()
    finally:
        save()
    progress(plan.rounds * ROUND)
    return learner.weights, notes


def _beginning(plan: Plan, course: OwnCourse | None) -> tuple[Learner, dict[str, Any]]:
    seed = secrets.randbits(32) if plan.seed is None else plan.seed
    if course and plan.rules and plan.players:
        path = weights.GENERAL if plan.fresh else weights.best_file(plan.rules, plan.players)
        known = weights.board_weights(path, plan.rules, plan.players, course.facts)
        first, origin = course.learners_weights(known), path.name
    else:
        first, origin = general.untrained(np.random.default_rng([seed, 0])), None
    if plan.checkpoint.is_file():
        notes, arrays = weights.read(plan.checkpoint, plan.purpose, len(first))
        return Learner(**arrays), notes
    blank = np.zeros_like(first)
    return Learner(first, blank, blank), {"seed": seed, "from": origin, "positions": 0}


def _for_players(rows: Array, players: int) -> Array:
    """Without the second layer for other numbers of players, so that the file is smaller."""
    kept, first = rows.copy(), SECOND + first_place(players) * WIDTH
    kept[SECOND:first] = kept[first + players * WIDTH : COMMON_ROWS] = 0
    return kept
