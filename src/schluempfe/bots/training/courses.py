"""Games to learn from, and how their network's rows derive from the learner's weights."""

import numpy as np

from schluempfe.bots.brain import Brain, assemble
from schluempfe.bots.endgame.storage import getting_table
from schluempfe.bots.evaluation import general
from schluempfe.bots.evaluation.board_facts import TRAIT_COUNT, Array, board_facts
from schluempfe.bots.evaluation.inputs import BLOCK, COLUMNS, COMMON_ROWS
from schluempfe.bots.practice import selfplay
from schluempfe.bots.shelf import finished
from schluempfe.jit.vectors import Floats
from schluempfe.rules.ruleset import Rules


def blank(rows: int) -> Floats:
    zeros: Floats = np.broadcast_to(np.float32(0), (rows, COLUMNS))
    return zeros


class Course:
    """One of the many games from which general weights learn."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.facts = rules, board_facts(rules)

    def brain(self, weights: Floats) -> Brain:
        return assemble(general.board_rows(weights, self.facts), self.facts)

    def pass_back(self, weights: Floats, by_row: Floats, gradient: Floats) -> None:
        general.add_gradient(weights, self.facts, by_row, gradient)


class OwnCourse(Course):
    """The one game that weights are for.

    The learner has the common rows, a block for each trait, and a block for each slot. The traits
    let similar slots learn from each other.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__(rules)
        self._endgame = finished(getting_table(rules, players))
        count = len(self.facts.traits)
        self._rows = COMMON_ROWS + count * BLOCK
        shares = np.hstack([self.facts.traits, np.eye(count, dtype=np.float32)])
        slots, traits = np.nonzero(shares)

        def rows(blocks: Array) -> Array:
            by_block = COMMON_ROWS + blocks[:, None] * BLOCK + np.arange(BLOCK)
            return np.concatenate([np.arange(COMMON_ROWS), by_block.ravel()], dtype=np.int32)

        self._origins, self._ends = rows(traits), rows(slots)
        self._factors = np.ones(len(self._ends), np.float32)
        self._factors[COMMON_ROWS:] = shares[slots, traits].repeat(BLOCK)

    def learners_weights(self, rows: Floats) -> Floats:
        """The weights that give these rows."""
        return np.vstack([rows[:COMMON_ROWS], blank(TRAIT_COUNT * BLOCK), rows[COMMON_ROWS:]])

    def brain(self, weights: Floats) -> Brain:
        brain = assemble(blank(self._rows), self.facts, self._endgame)
        selfplay.spread(weights, self._origins, self._factors, self._ends, brain.weights)
        return brain

    def pass_back(self, weights: Floats, by_row: Floats, gradient: Floats) -> None:
        selfplay.spread(by_row, self._ends, self._factors, self._origins, gradient)
