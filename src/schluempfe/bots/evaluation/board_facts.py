"""What can be known of a board before any learning: distances, dangers and a lone Smurf's fate.

Arrays are indexed by field, or by slot: twice the field, plus 1 for a black Smurf.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schluempfe.rules import kernel
from schluempfe.rules.ruleset import Rules

Array = NDArray[Any]

# How a Smurf stands to a fly or a black Smurf on some field. Masks have a bit for each pip count.
PAIR = np.dtype(
    [
        ("moves", np.int16),  # mask: the Smurf has an ordinary move
        ("last_moves", np.int16),  # mask: it has a move if it is the last one
        ("laps", np.int16),  # mask: it can only lap
        ("blunders", np.int16),  # mask: its only move ends on that field
        ("black_near", np.float32),  # a black Smurf there can infect it with one roll
        ("black_far", np.float32),  # or with a few
        ("fly_near", np.float32),
        ("fly_far", np.float32),
        ("fly_cost", np.float32),  # the turns that this place of the fly costs it in the long run
    ],
    align=True,
)
ROLL = np.dtype([("code", np.int64), ("chance", np.float64)])

_HORIZON = 200  # turns; bounds the work, and the values of fields that no Smurf can leave
_FADE = 0.65  # how much less a danger counts for each further roll that it needs
_KNOTS = (0, 0.15, 0.3, 0.5, 0.75, 1, 1.4, 2, 3, 5)  # turns to finish, relative to the start's
TRAIT_COUNT = 2 * len(_KNOTS) + 30


class BoardFacts(NamedTuple):
    pairs: Array  # PAIR by field and slot
    odds: Array  # by mask: the chance that the pips are among those
    rolls: Array  # ROLL
    turns: Array  # by slot: the expected turns of a last Smurf alone on the board
    traits: Array  # by slot: numbers that mean the same on every board


class _Ways(NamedTuple):
    """Where each roll can take a piece."""

    targets: Array  # by pips, slot and way; the slot past the last is the village
    open: Array
    lap: Array  # by pips and slot


def board_facts(rules: Rules) -> BoardFacts:
    board = rules.board
    pips, counts = np.unique(board.die, return_counts=True)
    chance, bits = counts / len(board.die), 1 << pips - 1
    ways, last = _ways(rules, pips, last=False), _ways(rules, pips, last=True)
    flights = _ways(rules, pips | kernel.FLY_ROLL, last=True)
    fields = np.arange(board.size + 1)
    slots = np.arange(2 * len(fields))
    # Where an infection takes a Smurf: nowhere, if it is black already or safe.
    exposed = (slots % 2 == 0) & ~np.isin(slots // 2, [kernel.START, *board.cures])
    infected = slots + exposed

    def lands(on: _Ways, wanted: Array) -> Array:
        """By pips, slot and wanted slot: whether a way leads there."""
        return np.asarray(((on.targets[..., None] == wanted) & on.open[..., None]).any(2))

    def weighed(by_pips: Any) -> Array:
        return np.asarray(np.einsum("p,p...->...", chance, by_pips))

    def mask(by_pips: Any) -> Array:
        return np.asarray(np.einsum("p,p...->...", bits, by_pips.astype(int)))

    strikes = weighed(lands(ways, 2 * fields + 1))[1::2]
    stings = weighed(lands(flights, 2 * fields))[::2]
    flown = weighed(lands(flights, 2 * fields) / flights.open.sum(2, keepdims=True).clip(1))[::2]
    flown += np.diag(1 - flown.sum(1))

    turns = [_turns(ways, chance, wait) for wait in (0.35, 0.1, None)]
    turns.append(_turns(last, chance, None))
    by_fly = _turns_by_fly(ways, chance, flown, infected)
    turns.append(by_fly[1:].mean(0))
    whole = turns[0][0]
    damage = (turns[0][infected] - turns[0]) / whole

    pairs = np.zeros((len(fields), len(slots)), PAIR)
    can_move = ways.open.any(2)
    pairs["moves"], pairs["laps"] = mask(can_move & ~ways.lap), mask(ways.lap)
    pairs["last_moves"] = mask(last.open.any(2))
    pairs["blunders"] = mask(lands(ways, 2 * fields) & (ways.open.sum(2) == 1)[..., None]).T
    for name, near in (("black", strikes), ("fly", stings)):
        pairs[f"{name}_near"] = 3 * near[:, slots // 2] * exposed
        pairs[f"{name}_far"] = 3 * _later(near)[:, slots // 2] * exposed
    pairs["fly_cost"] = np.tanh(4 * (by_fly - turns[-1]) / whole)

    black, share = slots % 2, turns[0] / whole
    hats = [np.interp(share, _KNOTS, peak) for peak in np.eye(len(_KNOTS))]
    traits = [
        *(hat * colour for hat in hats for colour in (black, 1 - black)),
        *(np.minimum(each / each[0], 4) - 0.7 for each in turns),
        *(np.sqrt(each) / 3 - 1 for each in turns),
        np.minimum(turns[3] / whole, 6) / 2,
        damage.clip(-1, 4),
        np.sqrt(damage.clip(0) * whole) / 3,
        exposed,
        black,
        slots == 0,
        (slots // 2 > board.gate),
        np.array([board.steps[field] for field in (slots // 2).tolist()])
        / board.steps[kernel.START],
        weighed(can_move & ~ways.lap),
        weighed(ways.lap),
        weighed(last.open.any(2)),
        weighed(ways.open.sum(2) > 1),
        weighed(lands(ways, np.array([len(slots)])))[:, 0] * 3,
        weighed(lands(ways, 2 * np.array(sorted(board.cures))).any(2)) * 3,
        black * _later(strikes).sum(1)[slots // 2],
        1,
        np.log(whole / 10),
        np.minimum(damage.mean() * 2, 3),
        4 / len(board.die) - 0.8,
        np.log(len(fields) / 36),
    ]
    return BoardFacts(
        pairs,
        np.einsum("p,mp->m", chance, np.arange(512)[:, None] & bits != 0).astype(np.float32),
        np.array([(roll.code, share) for roll, share in rules.rolls.items()], ROLL),
        turns[3],
        np.stack(np.broadcast_arrays(*traits), axis=1).astype(np.float32),
    )


def _ways(rules: Rules, rolls: Array, last: bool) -> _Ways:
    lookup, count = rules.lookup_array, 2 * rules.board.size + 2
    slots = np.arange(count)
    rows = np.array([kernel.route_row(int(roll), last) for roll in rolls])
    entries = rows[:, None] + 4 * (slots // 2 + kernel.BLACK * (slots % 2))
    laps, ordinary = np.divmod(lookup[entries], kernel.LAP_COUNT)
    ways = np.arange(max(1, (laps + ordinary).max()))
    pieces = lookup[entries[..., None] + 1 + ways] >> 8
    targets = np.minimum(2 * (pieces & kernel.FIELD) + pieces // kernel.BLACK, count)
    return _Ways(targets, ways < (laps + ordinary)[..., None], laps > 0)


def _later(near: Array) -> Array:
    """From the chance to reach a field with one roll, a fading chance to do so with more."""
    step = _FADE * near / near.sum(1, keepdims=True).clip(1)
    reach, far = near, np.zeros_like(near)
    for _ in range(6):
        reach = np.einsum("ab,bc->ac", step, reach)
        far += reach
    return far


def _turns(ways: _Ways, chance: Array, wait: float | None) -> Array:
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


def _turns_by_fly(ways: _Ways, chance: Array, flown: Array, infected: Array) -> Array:
    """The same by the fly's field and the slot, with a fly that moves every other turn."""
    slots = np.arange(len(infected))
    sickly, field = infected[::2], slots[::2] // 2
    barred = np.where(ways.open, 0, np.inf)[..., None].astype(np.float32)
    flight = ((flown + np.eye(len(flown))) / 2).astype(np.float32)
    origins, ends = np.nonzero(flight)
    firsts = np.searchsorted(origins, field)
    turns = np.zeros((len(slots) + 1, len(field)), np.float32)
    for _ in range(_HORIZON // 2):
        turns[2 * field, field] = turns[sickly, field]
        later = np.add.reduceat(turns[:, ends] * flight[origins, ends], firsts, axis=1)
        later[2 * field, field] = later[sickly, field]
        best = np.minimum(1 + (later[ways.targets] + barred).min(2), 0.35 + later[:-1])
        turns[:-1] = np.einsum("p,psf->sf", chance.astype(np.float32), best)
    return turns[:-1].T
