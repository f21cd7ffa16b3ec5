"""The compiled side of `BatchedEnv`: each game is a row of integers."""

from typing import Any

from schluempfe.adapters import encoding
from schluempfe.adapters.encoding import ACTIONS, CLOSED
from schluempfe.bots.brain import Brain
from schluempfe.bots.playout import OUTSIDE, Integers, Lineup, bot_turn, kind_to_move, opening_of
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, MOVER, PLAYERS, STATE_SIZE, Lookup, State

KEY, TURNS, NUMBER, ROLL, COLUMNS = range(STATE_SIZE, STATE_SIZE + 5)  # after the game's state


@jitable
def _opened(start: State, key: int, row: Integers, number: int) -> State:
    state, row[KEY] = opening_of(start, key, number, 1)
    row[TURNS], row[NUMBER] = 0, number
    return state


@compiled
def begin(start: State, key: int, rows: Integers) -> None:
    for game in range(len(rows)):
        kernel.store_row(rows[game], _opened(start, key, rows[game], game))


@compiled
def look_up(moves: Any, actions: Integers, codes: Integers) -> int:
    """Write each action's move. Returns the first game whose action is closed, or -1."""
    for game in range(len(actions)):
        if not 0 <= actions[game] < ACTIONS or moves[game, actions[game]] == CLOSED:
            return game
        codes[game] = moves[game, actions[game]]
    return -1


@compiled
def play(
    lookup: Lookup,
    brain: Brain | None,
    seats: Lineup,
    start: State,
    key: int,
    rows: Integers,
    codes: Integers,
    winners: Any,
    cut: Any,
) -> None:
    """Play each game's move, if it has one, then the built-in bots', and roll for the next seat."""
    # One more than a multiple of the players, so that the first turn goes round the seats.
    stride = len(rows) * start[PLAYERS] + 1
    for game in range(len(rows)):
        row, move = rows[game], codes[game]
        state = kernel.from_row(row)
        while True:
            if move != CLOSED:
                state = kernel.advance(state, move)
                row[TURNS] += 1
                if kernel.is_over(state) or row[TURNS] == MAX_TURNS:
                    winners[game], cut[game] = kernel.winner_of(state), not kernel.is_over(state)
                    state = _opened(start, key, row, row[NUMBER] + stride)
            bits = dice.draw(row[KEY], row[TURNS])
            if kind_to_move(seats, state) == OUTSIDE:
                break
            move = bot_turn(lookup, brain, seats, state, bits)[1]
        kernel.store_row(row, state)
        row[ROLL] = kernel.roll_from(lookup, dice.roll_bits(bits))


@compiled
def show(
    lookup: Lookup, board_size: int, rows: Integers, moves: Any, views: Any, masks: Any, movers: Any
) -> None:
    for game in range(len(rows)):
        state, roll = kernel.from_row(rows[game]), rows[game, ROLL]
        encoding.list_actions(lookup, state, roll, moves[game])
        encoding.observe(state, roll, state[MOVER], board_size, views[game])
        movers[game] = state[MOVER]
        for action in range(ACTIONS):
            masks[game, action] = moves[game, action] != CLOSED


@compiled
def sample(rows: Integers, moves: Any, actions: Integers) -> None:
    for game in range(len(rows)):
        count = 0
        for action in range(ACTIONS):
            count += moves[game, action] != CLOSED
        wanted = dice.choice_bits(dice.draw(rows[game, KEY], rows[game, TURNS])) * count >> 32
        chosen = 0
        for action in range(ACTIONS):
            wanted -= moves[game, action] != CLOSED
            chosen += wanted >= 0
        actions[game] = chosen
