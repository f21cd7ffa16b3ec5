"""A round of learning: self-play, then steps of gradient descent on what it found."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.practice import selfplay
from schluempfe.bots.practice.openings import whole_games
from schluempfe.bots.training.courses import Course, blank
from schluempfe.jit.vectors import Floats, aligned
from schluempfe.rules import kernel

ROUND = 1 << 16  # positions
_STRETCH = 1 << 13  # positions for each call of the compiled loop, which cannot be interrupted
_WARM_UP = 100  # steps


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
    ) -> tuple[Learner, float]:
        """The learner a round later, and the root mean squared error of its chances."""
        later, gradient = Learner(*map(aligned, self)), aligned(blank(len(self.weights)))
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
                    by_row = aligned(blank(len(brain.weights)))
                    squares += selfplay.learn(brain, states, targets, picks, by_row)
                    course.pass_back(later.weights, by_row, gradient)
                step += 1
                damping = selfplay.damping(step, _WARM_UP)
                weights, mean, square = (each.ravel() for each in later)
                selfplay.adam(weights, gradient.ravel(), mean, square, rate * damping)
        return later, (squares / ROUND / pace.passes) ** 0.5

    def _play(
        self, course: Course, players: int, count: int, chance: np.random.Generator
    ) -> _Lesson:
        lookup, brain = course.rules.lookup_array, course.brain(self.weights)
        openings = whole_games(course.rules, players, brain, 2 if players == 2 else 6, 1)
        states = np.empty((count, kernel.STATE_SIZE), np.int64)
        targets, own = np.zeros((2, count, players), np.float32)
        for first in range(0, count, _STRETCH):
            part, key = slice(first, first + _STRETCH), int(chance.integers(1 << 63))
            selfplay.play(lookup, brain, openings, key, states[part], targets[part], own[part])
        return _Lesson(course, states, targets)
