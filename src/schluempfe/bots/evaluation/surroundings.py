"""What lies around a slot: where Smurfs and the fly tend to be, and what is still ahead.

General weights learn from these numbers what a field is worth on a board that they never saw.
"""

from typing import NamedTuple

import numpy as np

from schluempfe.bots.evaluation.ways import Array, Ways, later_reach
from schluempfe.rules.ruleset import Rules

SURROUNDING_COUNT = 248
_LOCAL = slice(20, 45)  # the traits that are neither a share of the way nor the whole board's
_HOUSE = (("cure", "pass"), ("lap", "free"), ("fork", "landing"))  # those that the weights know
_STEPS = 80  # turns that a piece is followed


class Dangers(NamedTuple):
    flown: Array  # by field and field: where a flight ends
    stings: Array  # by field and field: the chance that the fly can get there
    strikes: Array  # the same for a black Smurf
    damage: Array  # by slot: what an infection costs, as a share of the whole way
    fly_cost: Array  # by the fly's field and the slot


def surroundings(
    rules: Rules,
    traits: Array,
    ways: tuple[Ways, Ways],
    chance: Array,
    turns: Array,
    dangers: Dangers,
) -> Array:
    """By slot. `ways` are those of any Smurf and of the last one."""
    board, slots = rules.board, np.arange(len(traits))
    fields, black = slots // 2, slots % 2
    step, last_step = (_step(each, chance, turns) for each in ways)
    stays = np.diag(step)
    fly = _followed(dangers.flown.T, fields[::2] == board.fly) * board.size / _STEPS
    landings = _followed(step.T, slots == 0) * (1 - stays)
    at_risk = (landings * dangers.damage.clip(0, 4))[::2]
    stung = np.zeros(len(slots))
    stung[1::2] = ((fly + 0.1) * (at_risk + 1e-6)) * (dangers.damage[::2] != 0)
    sick = _followed(step.T * black[:, None], stung / max(stung.sum(), 1e-9))
    threats = [
        (reach * at_risk).sum(1)[fields]
        for near in (dangers.stings, dangers.strikes)
        for reach in (near, later_reach(near))
    ]
    last_turns = _followed(last_step, np.ones(len(slots)))
    spread = (_followed(last_step, 2 * last_turns - 1) - last_turns**2).clip(0) ** 0.5
    amounts = [
        3 * landings,
        3 * sick,
        fly[fields],
        *(10 * threat for threat in threats),
        _followed(step * black, black) / 2,
        _followed(step * black, black * threats[2]) * 3,
        _followed(step, dangers.damage.clip(0, 4) * fly[fields]),
        _followed(step, dangers.damage.clip(0, 4) * sick[slots | 1]) * 3,
        _followed(step, stays) / 2,
        _followed(step, (chance[:, None] * ways[0].lap).sum(0)) / 2,
        spread / 3,
    ]
    extras = [
        *(np.log1p(each) for each in amounts),
        4 * (dangers.fly_cost * landings).sum(1)[fields] / max(landings.sum(), 1),
        4 * dangers.fly_cost[1:].std(0),
        1 - np.diag(dangers.flown)[fields],
        dangers.stings.sum(1)[fields] - 1,
        np.isin(fields, board.river),
        np.isin(fields, list(board.cures)),
    ]
    local = np.column_stack([traits[:, _LOCAL], *extras])
    means = [(local * on[:, None]).sum(0) / max(on.sum(), 1e-9) for on in (landings, sick)]
    house = [rules.house[name] == value for name, value in _HOUSE]
    whole = np.concatenate([*means, house, [np.mean(board.die) / 3 - 1, np.std(board.die) - 1.4]])
    whole = np.append(whole, [min(board.die) > 1, len(chance) / 5 - 1, 4 / board.size])
    return np.column_stack(
        [
            traits,
            *extras,
            traits[slots ^ 1, _LOCAL],
            np.einsum("ab,bt->at", step, local),
            np.einsum("ab,bt->at", dangers.flown, local[::2, -len(extras) :][:, :10])[fields],
            np.broadcast_to(whole, (len(slots), len(whole))),
        ]
    ).astype(np.float32)


def _step(ways: Ways, chance: Array, turns: Array) -> Array:
    """By slot and slot: where a turn takes a Smurf that goes the shorter way and never laps."""
    count = len(turns)
    lengths = np.where(ways.open, np.append(turns, 0)[ways.targets], np.inf)
    best = np.take_along_axis(ways.targets, lengths.argmin(2)[..., None], 2)[..., 0]
    best = np.where(ways.open.any(2) & ~ways.lap, best, np.arange(count))
    return np.asarray(np.einsum("p,pab->ab", chance, best[..., None] == np.arange(count)))


def _followed(step: Array, amounts: Array) -> Array:
    """The amounts summed over many steps."""
    total = np.zeros(len(amounts))
    for _ in range(_STEPS):
        total = amounts + np.einsum("ab,b->a", step, total)
    return total
