"""A round of learning: self-play, then steps of gradient descent on what it found."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from schluempfe.bots.brain import Brain, assemble
from schluempfe.bots.endgame.shelf import SHELF
from schluempfe.bots.endgame.table import UNSOLVED
from schluempfe.bots.evaluation.board_facts import Array, board_facts
from schluempfe.bots.evaluation.inputs import BLOCK, COLUMNS, COMMON_ROWS
from schluempfe.bots.training import selfplay
from schluempfe.jit.vectors import Floats, aligned
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

ROUND = 1 << 16  # positions
_STRETCH = 1 << 13  # positions for each call of the compiled loop, which cannot be interrupted
_WARM_UP = 100  # steps


def _blank(rows: int) -> Floats:
    blank: Floats = np.broadcast_to(np.float32(0), (rows, COLUMNS))
    return blank


class Course:
    """Rules to learn from, and how their network's rows derive from the learner's weights.

    Those begin with general weights, a block for each trait. With `own_rows`, a block for each
    slot follows; the traits then let similar slots learn from each other.
    """

    def __init__(self, rules: Rules, own_rows: bool = False, solved: bool = False) -> None:
        self.rules, self.facts = rules, board_facts(rules)
        self._endgame = SHELF.table(rules) if solved else UNSOLVED
        shares = self.facts.traits
        self._rows = COMMON_ROWS + len(shares) * BLOCK
        if own_rows:
            shares = np.hstack([shares, np.eye(len(shares), dtype=np.float32)])
        slots, traits = np.nonzero(shares)

        def rows(blocks: Array) -> Array:
            by_block = COMMON_ROWS + blocks[:, None] * BLOCK + np.arange(BLOCK)
            return np.concatenate([np.arange(COMMON_ROWS), by_block.ravel()], dtype=np.int32)

        self._origins, self._ends = rows(traits), rows(slots)
        self._factors = np.ones(len(self._ends), np.float32)
        self._factors[COMMON_ROWS:] = shares[slots, traits].repeat(BLOCK)

    def brain(self, weights: Floats) -> Brain:
        brain = assemble(_blank(self._rows), self.facts, self._endgame)
        selfplay.spread(weights, self._origins, self._factors, self._ends, brain.weights)
        return brain

    def pass_back(self, by_row: Floats, gradient: Floats) -> None:
        selfplay.spread(by_row, self._ends, self._factors, self._origins, gradient)


class Pace(NamedTuple):
    games: int  # courses and player counts in a round
    part: int  # positions of one game that are learnt together
    parts: int  # in a step
    passes: int  # over a round's positions

    @property
    def steps(self) -> int:
        return self.passes * ROUND // (self.part * self.parts)


class _Lesson(NamedTuple):
    course: Course
    states: Array
    targets: Floats


class Learner(NamedTuple):
    """The weights, and the optimiser's running means of their gradients and its squares."""

    weights: Floats
    mean: Floats
    square: Floats

    def after_round(
        self,
        games: Sequence[tuple[Course, int]],
        pace: Pace,
        number: int,
        rate: float,
        chance: np.random.Generator,
    ) -> tuple["Learner", float]:
        """The learner a round later, and the root mean squared error of its chances."""
        later, gradient = Learner(*map(aligned, self)), aligned(_blank(len(self.weights)))
        lessons = [later._play(*game, ROUND // len(games), chance) for game in games]
        step, squares = number * pace.steps, 0.0
        for _ in range(pace.passes):
            parts = [
                (lesson, picks)
                for lesson in lessons
                for picks in chance.permutation(len(lesson.states)).reshape(-1, pace.part)
            ]
            for batch in chance.permutation(len(parts)).reshape(-1, pace.parts):
                for (course, states, targets), picks in (parts[part] for part in batch):
                    brain = course.brain(later.weights)
                    by_row = aligned(_blank(len(brain.weights)))
                    squares += selfplay.learn(brain, states, targets, picks, by_row)
                    course.pass_back(by_row, gradient)
                step += 1
                damping = min(1, step / _WARM_UP) * (1 - (1 - selfplay.FORGETTING) ** step) ** 0.5
                weights, mean, square = (each.ravel() for each in later)
                selfplay.adam(weights, gradient.ravel(), mean, square, rate * damping)
        return later, (squares / ROUND / pace.passes) ** 0.5

    def _play(
        self, course: Course, players: int, count: int, chance: np.random.Generator
    ) -> _Lesson:
        lookup, brain = course.rules.lookup_array, course.brain(self.weights)
        start = Position.start(players, course.rules).state
        states = np.empty((count, len(start)), np.int64)
        targets, own = np.zeros((2, count, players), np.float32)
        for first in range(0, count, _STRETCH):
            part, key = slice(first, first + _STRETCH), int(chance.integers(1 << 63))
            selfplay.play(lookup, brain, start, key, states[part], targets[part], own[part])
        return _Lesson(course, states, targets)
