"""One round of learning after another: self-play on some games, then steps of gradient descent."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from schluempfe.bots import selfplay
from schluempfe.bots.brain import Brain, assemble
from schluempfe.bots.endgame import UNSOLVED, endgame_for
from schluempfe.bots.inputs import BLOCK, COMMON_ROWS
from schluempfe.bots.lanes import WIDTH, Floats, aligned
from schluempfe.bots.survey import Array, survey
from schluempfe.bots.weights import GENERAL_ROWS
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

CHUNK = 256  # positions of one game that are learnt together
_TRACE = 0.8
_GAME_CHUNKS = 32  # for each call of the compiled loop, which cannot be interrupted


class Course:
    """One game to learn from, and how its network's rows derive from the learner's weights.

    Those begin with general weights, by trait. With `own_rows`, a block for each slot follows.
    """

    def __init__(self, rules: Rules, own_rows: bool = False, solved: bool = False) -> None:
        self.rules, facts = rules, survey(rules)
        self.rows = COMMON_ROWS + len(facts.traits) * BLOCK
        shares = facts.traits
        if own_rows:
            shares = np.hstack([shares, np.eye(len(shares), dtype=np.float32)])
        slots, traits = np.nonzero(shares)

        def rows(blocks: Array) -> Array:
            by_block = COMMON_ROWS + blocks[:, None] * BLOCK + np.arange(BLOCK)
            return np.concatenate([np.arange(COMMON_ROWS), by_block.ravel()]).astype(np.int32)

        self._origins, self._ends = rows(traits), rows(slots)
        self._factors = np.ones(len(self._ends), np.float32)
        self._factors[COMMON_ROWS:] = shares[slots, traits].repeat(BLOCK)
        self._facts, self._endgame = facts, endgame_for(rules, facts) if solved else UNSOLVED

    def brain(self, weights: Floats) -> Brain:
        brain = assemble(
            np.broadcast_to(np.float32(0), (self.rows, WIDTH)), self._facts, self._endgame
        )
        selfplay.spread(weights, self._origins, self._factors, self._ends, brain.weights)
        return brain

    def pass_back(self, by_row: Floats, gradient: Floats) -> None:
        selfplay.spread(by_row, self._ends, self._factors, self._origins, gradient)


class _Lesson(NamedTuple):
    course: Course
    states: Array
    targets: Floats


class Learner:
    def __init__(
        self, weights: Array, mean: Array | None = None, square: Array | None = None
    ) -> None:
        self.weights = aligned(weights)
        self.mean = aligned(np.zeros_like(weights) if mean is None else mean)
        self.square = aligned(np.ones_like(weights) if square is None else square)
        self._gradient = aligned(np.zeros_like(weights))

    def round(
        self,
        games: Sequence[tuple[Course, int]],
        chunks: int,
        per_step: int,
        rate: float,
        chance: np.random.Generator,
    ) -> float:
        """Play `chunks` in each game and learn from them. Returns the root mean squared error."""
        lessons = [self._play(course, players, chunks, chance) for course, players in games]
        count = chunks * CHUNK
        parts = [
            (lesson, picks)
            for lesson in lessons
            for picks in chance.permutation(count).reshape(
                -1, CHUNK * per_step // min(per_step, len(games))
            )
        ]
        order, squares = chance.permutation(len(parts)), 0.0
        for step in order.reshape(-1, min(per_step, len(games))):
            for lesson, picks in (parts[part] for part in step):
                brain = lesson.course.brain(self.weights)
                by_row = aligned(np.broadcast_to(np.float32(0), brain.weights.shape))
                squares += selfplay.learn(brain, lesson.states, lesson.targets, picks, by_row)
                lesson.course.pass_back(by_row, self._gradient)
            arrays = (self.weights, self._gradient, self.mean, self.square)
            selfplay.adam(*(each.ravel() for each in arrays), rate)
        return float(np.sqrt(squares / count / len(games)))

    def _play(
        self, course: Course, players: int, chunks: int, chance: np.random.Generator
    ) -> _Lesson:
        table, brain = np.frombuffer(course.rules.table, np.int32), course.brain(self.weights)
        start = Position.start(players, course.rules).state
        states = np.empty((chunks * CHUNK, len(start)), np.int64)
        targets = np.empty((len(states), 3, 4), np.float32)
        for first in range(0, len(states), _GAME_CHUNKS * CHUNK):
            part = slice(first, first + _GAME_CHUNKS * CHUNK)
            key = int(chance.integers(1 << 63))
            selfplay.play(table, brain, start, key, _TRACE, states[part], targets[part])
        return _Lesson(course, states, targets)


def first_weights(chance: np.random.Generator) -> Array:
    """General weights that know nothing yet."""
    weights = chance.normal(0, 0.03, (GENERAL_ROWS, WIDTH))
    weights[:COMMON_ROWS] *= 2
    return weights
