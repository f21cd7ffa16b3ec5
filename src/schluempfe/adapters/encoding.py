"""The actions, observations and rewards that all environments share.

An action is 3 * piece + way, or PASS_ACTION. The pieces are the mover's Smurfs from the start to
the village; after a fly roll, piece 0 is the fly. A piece's ways are sorted by their target.

An observation is a flat array of counts. With F = board.size + 2 (start, fields, village):

    players * 2 * F   blue, then black Smurfs by field; the viewer first, then in order of play
    F                 the fly
    9                 the pips of the roll
    1                 whether the fly face came first
    players           who is to move, counted from the viewer
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schluempfe.jit import jitable
from schluempfe.language import Phrase, quoted
from schluempfe.rules import kernel
from schluempfe.rules.boards.shape import MAX_PIPS
from schluempfe.rules.kernel import FIELD, FIELDS, FLY, FLY_ROLL, MOVER, PLAYERS, Lookup, State
from schluempfe.rules.notation import Move, MoveError, Roll
from schluempfe.rules.position import Position, as_position
from schluempfe.rules.validation import wrong_kind

PASS_ACTION = 12
ACTIONS = 13
CLOSED = -1


def observation_size(board_size: int, players: int) -> int:
    return (2 * players + 1) * (board_size + 2) + MAX_PIPS + 1 + players


@jitable
def observe(state: State, roll: int, viewer: int, board_size: int, out: Any) -> None:
    """Write into an array of zeros. A roll of 0 means that none is open."""
    players, width = state[PLAYERS], board_size + 2
    mover = state[MOVER] - viewer + players * (state[MOVER] < viewer)
    for place in range(players):
        seat = mover + place - players * (mover + place >= players)
        hand = state[place]
        for _ in range(4):
            out[(2 * seat + (hand >> 7 & 1)) * width + min(hand & FIELD, width - 1)] += 1
            hand >>= 8
    out[2 * players * width + state[FLY]] = 1
    rest = (2 * players + 1) * width
    if roll:
        out[rest + roll % FLY_ROLL - 1] = 1
        out[rest + MAX_PIPS] = roll // FLY_ROLL
    out[rest + MAX_PIPS + 1 + mover] = 1


@jitable
def list_actions(lookup: Lookup, state: State, roll: int, out: Any) -> None:
    """Write the kernel's move for each action, or CLOSED."""
    entries = kernel.open_entries(lookup, state, roll)
    for piece in range(4):
        entry = entries[piece]
        for way in range(3):
            move = lookup[entry + 1 + way]
            out[3 * piece + way] = move if (entry != 0) & (move != 0) else CLOSED
    any_open = entries[0] | entries[1] | entries[2] | entries[3]
    out[PASS_ACTION] = CLOSED if any_open else kernel.PASS


def moves_by_action(position: Position, roll: Roll) -> dict[int, Move]:
    """The legal actions, in rising order, each with its move."""
    # From the moves that playing one needs anyway: in plain Python, `list_actions` is slow.
    fields = (kernel.pieces_for(position.state, roll.code) & FIELDS).to_bytes(4, "little")
    found: dict[int, Move] = {}
    for move in position.legal(roll):
        action = PASS_ACTION if move.is_pass else 3 * fields.index(move.origin)
        while action in found:
            action += 1
        found[action] = move
    return found


def observation_of(position: Position, roll: Roll | None, viewer: int) -> NDArray[np.int8]:
    size = position.rules.board.size
    view = bytearray(observation_size(size, position.players))  # far quicker to fill than an array
    observe(position.state, roll.code if roll else 0, viewer, size, view)
    return np.frombuffer(view, np.int8)


def mask_of(actions: Collection[int]) -> NDArray[np.bool_]:
    mask = bytearray(ACTIONS)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.bool_)


def checked_action(action: Any, legal: Collection[int]) -> int:
    """A number, or an array or tensor that holds just one."""
    with suppress(ValueError, RuntimeError):  # it holds more
        action = action.item() if hasattr(action, "item") else action
    if type(action) not in (int, float) or action not in legal:
        raise illegal(action, list(legal))
    return int(action)


def illegal(action: object, legal: list[int]) -> MoveError:
    return MoveError(
        Phrase("Action {action} is not legal. Legal: {legal}.", action=quoted(action), legal=legal)
    )


def rewards(position: Position) -> list[float]:
    """1 for the winner, and as much in all taken from the others."""
    winner, players = position.winner, position.players
    if winner is None:
        return [0.0] * players
    return [1.0 if seat == winner else -1 / (players - 1) for seat in range(players)]


class PolicyBot:
    """A trained agent as a bot: `policy(observation, mask)` returns the action."""

    def __init__(self, policy: Callable[[Any, Any], Any], name: str = "PolicyBot") -> None:
        if not callable(policy):
            raise wrong_kind("policy", "Callable", policy)
        if not isinstance(name, str):
            raise wrong_kind("name", "str", name)
        self.policy, self.name = policy, name

    def choose(self, position: Position | str, roll: str | int) -> Move:
        position = as_position(position)
        position.check_unfinished()
        known = position.rules.roll(roll)
        moves = moves_by_action(position, known)
        action = self.policy(observation_of(position, known, position.mover), mask_of(moves))
        return moves[checked_action(action, moves)]
