"""What can be known of a board before any learning: distances, dangers and a lone Smurf's fate.

Arrays are indexed by field, or by slot: twice the field, plus 1 for a black Smurf.
"""

from typing import Any, NamedTuple

import numpy as np

from schluempfe.bots.evaluation.surroundings import Dangers, surroundings
from schluempfe.bots.evaluation.ways import Array as Array
from schluempfe.bots.evaluation.ways import Ways, later_reach, turns_by_fly, turns_home, ways_of
from schluempfe.rules import kernel
from schluempfe.rules.ruleset import Rules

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

_KNOTS = (0, 0.15, 0.3, 0.5, 0.75, 1, 1.4, 2, 3, 5)  # turns to finish, relative to the start's
TRAIT_COUNT = 2 * len(_KNOTS) + 30


class BoardFacts(NamedTuple):
    pairs: Array  # PAIR by field and slot
    odds: Array  # by mask: the chance that the pips are among those
    rolls: Array  # ROLL
    turns: Array  # by slot: the expected turns of a last Smurf alone on the board
    traits: Array  # by slot: numbers that mean the same on every board
    surroundings: Array  # by slot: its traits, and those of what lies around it


def board_facts(rules: Rules) -> BoardFacts:
    board = rules.board
    pips, counts = np.unique(board.die, return_counts=True)
    chance, bits = counts / len(board.die), 1 << pips - 1
    ways, last = ways_of(rules, pips, last=False), ways_of(rules, pips, last=True)
    flights = ways_of(rules, pips | kernel.FLY_ROLL, last=True)
    fields = np.arange(board.size + 1)
    slots = np.arange(2 * len(fields))
    # Where an infection takes a Smurf: nowhere, if it is black already or safe.
    exposed = (slots % 2 == 0) & ~np.isin(slots // 2, [kernel.START, *board.cures])
    infected = slots + exposed

    def lands(on: Ways, wanted: Array) -> Array:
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

    turns = [turns_home(ways, chance, wait) for wait in (0.35, 0.1, None)]
    turns.append(turns_home(last, chance, None))
    by_fly = turns_by_fly(ways, chance, flown, infected)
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
        pairs[f"{name}_far"] = 3 * later_reach(near)[:, slots // 2] * exposed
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
        black * later_reach(strikes).sum(1)[slots // 2],
        1,
        np.log(whole / 10),
        np.minimum(damage.mean() * 2, 3),
        4 / len(board.die) - 0.8,
        np.log(len(fields) / 36),
    ]
    by_slot = np.stack(np.broadcast_arrays(*traits), axis=1).astype(np.float32)
    dangers = Dangers(flown, stings, strikes, damage, pairs["fly_cost"])
    return BoardFacts(
        pairs,
        np.einsum("p,mp->m", chance, np.arange(512)[:, None] & bits != 0).astype(np.float32),
        np.array([(roll.code, share) for roll, share in rules.rolls.items()], ROLL),
        turns[3],
        by_slot,
        surroundings(rules, by_slot, (ways, last), chance, turns[0], dangers),
    )
