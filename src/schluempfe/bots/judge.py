"""Winning chances for positions, by seat, as `expert` sees them."""

from collections.abc import Iterable, Sequence

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.endgame.size import within_reach
from schluempfe.bots.evaluation import weights
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.preparation import getting_brain
from schluempfe.bots.search import EXPERT_DEPTH
from schluempfe.bots.shelf import Steps, finished
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

BySeat = tuple[float, ...]


def getting_ready(position: Position) -> Steps[Brain]:
    """All that a move, a hint or a chance here would else have to wait for."""
    rules, state = position.rules, position.state
    turns = 1 + search.turns_ahead(len(rules.rolls), state, EXPERT_DEPTH)
    return getting_brain(rules, position.players, within_reach(rules, state, turns))


def is_exact(position: Position) -> bool:
    """Whether the game is finished, or the position is in the solved endgame."""
    brain = _brain(position.rules, [position.state], 0)
    return bool(search.is_exact(brain, position.state))


def is_rough(rules: Rules, players: int) -> bool:
    """Whether chances come from weights that never learnt this very game, and so are less sure."""
    return not weights.is_learnt(rules, players)


def position_chances(
    positions: Sequence[Position], depth: int = EXPERT_DEPTH, brain: Brain | None = None
) -> list[BySeat]:
    """The chances before the roll. The positions share their rules and number of players."""
    if not positions:
        return []
    return _state_chances(positions[0].rules, [each.state for each in positions], depth, brain)


def move_chances(
    position: Position, roll: str | int, depth: int = EXPERT_DEPTH
) -> dict[Move, BySeat]:
    """The chances after each legal move. `expert` takes the first that is best for the mover."""
    known = position.rules.roll(roll)
    return _after_rolls([position], [known], depth, None)[0][known]


def turn_chances(
    positions: Sequence[Position], brain: Brain | None = None
) -> list[dict[Roll, dict[Move, BySeat]]]:
    """`move_chances` for every roll in each position."""
    if not positions:
        return []
    return _after_rolls(positions, positions[0].rules.rolls, EXPERT_DEPTH, brain)


def _after_rolls(
    positions: Sequence[Position], rolls: Iterable[Roll], depth: int, brain: Brain | None
) -> list[dict[Roll, dict[Move, BySeat]]]:
    rules = positions[0].rules

    def afters(position: Position, roll: Roll) -> dict[Move, State]:
        legal = position.legal(roll).items()
        return {move: kernel.advance(position.state, code) for move, code in legal}

    turns = [{roll: afters(each, roll) for roll in rolls} for each in positions]
    states = list({state for turn in turns for moves in turn.values() for state in moves.values()})
    found = dict(zip(states, _state_chances(rules, states, depth, brain), strict=True))
    return [
        {
            roll: {move: found[state] for move, state in moves.items()}
            for roll, moves in turn.items()
        }
        for turn in turns
    ]


def _brain(rules: Rules, states: list[State], depth: int) -> Brain:
    """It has the endgame only if the search can get there, so that nothing is solved in vain."""
    rolls = len(rules.rolls)
    endgame = any(
        within_reach(rules, each, search.turns_ahead(rolls, each, depth)) for each in states
    )
    return finished(getting_brain(rules, states[0][PLAYERS], endgame))


def _state_chances(
    rules: Rules, states: list[State], depth: int, brain: Brain | None
) -> list[BySeat]:
    if not states:
        return []
    brain = brain or _brain(rules, states, depth)
    found = np.empty((len(states), states[0][PLAYERS]))
    _fill(rules.lookup_array, brain, np.array(states, np.int64), depth, found)
    return list(map(tuple, found.tolist()))


@compiled
def _fill(lookup: Lookup, brain: Brain, states: Array, depth: int, found: Array) -> None:
    for index in range(len(states)):
        state = kernel.from_row(states[index])
        chances = search.chances(lookup, brain, state, depth)
        for turn in range(state[PLAYERS]):
            found[index, kernel.seat_after(state[MOVER], turn, state[PLAYERS])] = chances[turn]
