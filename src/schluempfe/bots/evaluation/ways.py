"""Where each roll can take a lone piece, and how long it needs to get home.

Arrays are indexed by field, or by slot: twice the field, plus 1 for a black Smurf.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schluempfe.rules import kernel
from schluempfe.rules.ruleset import Rules

Array = NDArray[Any]

_HORIZON = 200  # turns; bounds the work, and the values of fields that no Smurf can leave
_FADE = 0.65  # how much less a danger counts for each further roll that it needs


class Ways(NamedTuple):
    targets: Array  # by pips, slot and way; the slot past the last is the village
    open: Array
    lap: Array  # by pips and slot


def ways_of(rules: Rules, rolls: Array, last: bool) -> Ways:
    lookup, count = rules.lookup_array, 2 * rules.board.size + 2
    slots = np.arange(count)
    rows = np.array([kernel.route_row(int(roll), last) for roll in rolls])
    entries = rows[:, None] + 4 * (slots // 2 + kernel.BLACK * (slots % 2))
    laps, ordinary = np.divmod(lookup[entries], kernel.LAP_COUNT)
    ways = np.arange(max(1, (laps + ordinary).max()))
    pieces = lookup[entries[..., None] + 1 + ways] >> 8
    targets = np.minimum(2 * (pieces & kernel.FIELD) + pieces // kernel.BLACK, count)
    return Ways(targets, ways < (laps + ordinary)[..., None], laps > 0)


def later_reach(near: Array) -> Array:
    """From the chance to reach a field with one roll, a fading chance to do so with more."""
    step = _FADE * near / near.sum(1, keepdims=True).clip(1)
    reach, far = near, np.zeros_like(near)
    for _ in range(6):
        reach = np.einsum("ab,bc->ac", step, reach)
        far += reach
    return far


def turns_home(ways: Ways, chance: Array, wait: float | None) -> Array:
    """Expected turns for a lone Smurf to get home, if leaving a roll to another costs `wait`."""
    turns = np.zeros(ways.lap.shape[1] + 1)
    barred = np.where(ways.open, 0, np.inf)
    for _ in range(_HORIZON):
        moved = 1 + (turns[ways.targets] + barred).min(2)
        if wait is None:
            best = np.where(moved < np.inf, moved, 1 + turns[:-1])
        else:
            best = np.minimum(moved, wait + turns[:-1])
        turns[:-1] = np.einsum("p,ps->s", chance, best)
    return turns[:-1]


def turns_by_fly(ways: Ways, chance: Array, flown: Array, infected: Array) -> Array:
    """The same by the fly's field and the slot, with a fly that moves every other turn."""
    slots = np.arange(len(infected))
    sickly, field = infected[::2], slots[::2] // 2
    barred = np.where(ways.open, 0, np.inf)[..., None]
    flight = (flown + np.eye(len(flown))) / 2
    origins, ends = np.nonzero(flight)
    firsts = np.searchsorted(origins, field)
    turns = np.zeros((len(slots) + 1, len(field)))
    for _ in range(_HORIZON // 2):
        turns[2 * field, field] = turns[sickly, field]
        later = np.add.reduceat(turns[:, ends] * flight[origins, ends], firsts, axis=1)
        later[2 * field, field] = later[sickly, field]
        best = np.minimum(1 + (later[ways.targets] + barred).min(2), 0.35 + later[:-1])
        turns[:-1] = np.einsum("p,psf->sf", chance, best)
    return turns[:-1].T
