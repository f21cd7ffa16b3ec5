"""Exact chances for two players with few Smurfs left.

Whoever judges such a position solves the table on the way, which can take a second. A host that
must not wait asks `needs_endgame` first, and then calls `solve_slice` until the table is ready.
Importing this loads neither NumPy nor compiled code.
"""

from schluempfe.bots.endgame.size import within_reach
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

SLICE_SECONDS = 0.02
_TURNS_SEEN = 3  # a move, and the turns that `expert` looks past it


def needs_endgame(position: Position) -> bool:
    """Whether a move, a hint or a chance in this position may read the table."""
    return within_reach(position.rules, position.state, _TURNS_SEEN)


def solve_slice(rules: Rules) -> bool:
    """Go on solving for a moment, and tell whether the table is ready. To stop, stop calling."""
    from schluempfe.bots.endgame.shelf import SHELF

    return SHELF.work_on(rules, SLICE_SECONDS) is not None
