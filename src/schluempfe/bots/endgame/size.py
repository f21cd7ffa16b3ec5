"""Which positions a board's table holds."""

from functools import lru_cache

from schluempfe.rules import kernel
from schluempfe.rules.kernel import FIELD, PLAYERS, STEPS, State
from schluempfe.rules.ruleset import Rules

# Both keep a solve to about half a second.
MOST_POSITIONS = 500_000  # with one Smurf each
_MOST_VALUES = 700_000  # in a table for more Smurfs


def _pieces(rules: Rules) -> tuple[int, int]:
    """How many pieces a Smurf can be, and how many of them are black."""
    board = rules.board
    exposed = board.size - len(board.cures) - len(board.river)
    return 2 * exposed + 1 + len(board.cures), exposed


def position_count(rules: Rules) -> int:
    """The legal positions with one Smurf each, seen from the player who rolls."""
    pieces, exposed = _pieces(rules)
    fly_in_river = pieces**2 - 2 * exposed
    fly_on_land = (pieces - 1) ** 2 - 2 * (exposed - 1)
    return len(rules.board.river) * fly_in_river + exposed * fly_on_land


@lru_cache(maxsize=64)
def smurfs_solved(rules: Rules) -> int:
    """How many Smurfs are out, at most, in the table's positions; 0 if the board is too large."""
    singles, exposed = _pieces(rules)
    pairs = singles * (singles + 1) // 2 - exposed
    for smurfs, rows in ((4, (singles + pairs) ** 2), (3, singles * (singles + 2 * pairs))):
        if rows * (rules.board.size + 1) <= _MOST_VALUES:
            return smurfs
    return 2 if position_count(rules) <= MOST_POSITIONS else 0


def within_reach(rules: Rules, state: State, turns: int) -> bool:
    """False if no position of the table can arise within so many turns."""
    if state[PLAYERS] != 2 or kernel.is_over(state):
        return False
    mine = _fewest_out(rules, state[0], (turns + 1) // 2)
    theirs = _fewest_out(rules, state[1], turns // 2)
    return max(mine, theirs) <= 2 and mine + theirs <= smurfs_solved(rules)


def _fewest_out(rules: Rules, hand: int, moves: int) -> int:
    farthest = moves * max(rules.board.die)
    steps = (rules.lookup[STEPS + (piece & FIELD)] for piece in hand.to_bytes(4, "little"))
    return max(1, kernel.still_out(hand) - min(moves, sum(0 < each <= farthest for each in steps)))
