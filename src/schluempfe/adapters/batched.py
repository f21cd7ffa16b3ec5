"""Thousands of games a call, as NumPy arrays. `encoding` describes actions and observations."""

import secrets
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from schluempfe.adapters import encoding
from schluempfe.adapters.encoding import ACTIONS, CLOSED
from schluempfe.bots.playout import UNFINISHED, Integers, opening_of, winner_of
from schluempfe.jit import compiled, jitable
from schluempfe.language import Phrase
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import FIELD, MAX_TURNS, MOVER, Lookup, State
from schluempfe.rules.machine_code import as_array
from schluempfe.rules.notation import MoveError, Roll
from schluempfe.rules.position import Position, check_player_count
from schluempfe.rules.ruleset import Rules, default_rules
from schluempfe.study.simulation import check_count, key_for

MAX_GAMES = 1 << 20
_KEY, _TURNS, _NUMBER, _ROLL, _COLUMNS = range(7, 12)  # a game's row, after its state

Deal = tuple[int, int, int, int]  # the fly's field, players, key, the board's size


class Step(NamedTuple):
    """A row for each game. One that ended begins again, and the first three show the new game."""

    observations: NDArray[np.int8]  # from the mover's view
    masks: NDArray[np.bool_]
    movers: NDArray[np.int8]
    winners: NDArray[np.int8]  # the seat that won with this step, or -1
    truncated: NDArray[np.bool_]  # stopped at the limit of turns


class BatchedEnv:
    def __init__(
        self, games: int, players: int = 2, rules: Rules | None = None, seed: int | None = None
    ) -> None:
        check_count("games", games, MAX_GAMES)
        check_player_count(players)
        self.games, self.players, self.rules = games, players, rules or default_rules()
        self.observation_size = encoding.observation_size(self.rules.board.size, players)
        self._table = as_array(self.rules.lookup)
        self._rows = np.zeros((games, _COLUMNS), np.int64)
        self._moves = np.zeros((games, ACTIONS), np.int32)
        self._begin(secrets.randbits(63) if seed is None else seed)
        self._first_reset = True

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew. Without a seed, the dice go on from the last one."""
        if seed is None:
            seed = self._seed if self._first_reset else self._deal[2]
        self._first_reset = False
        return self._begin(seed)

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If one is not legal, nothing changes."""
        chosen = np.asarray(actions)
        if chosen.shape != (self.games,) or chosen.dtype.kind not in "iu":
            raise MoveError(
                Phrase("Give one whole number for each of {games} games.", games=self.games)
            )
        chosen = np.ascontiguousarray(chosen, np.int64)
        if (game := _first_illegal(self._moves, chosen)) >= 0:
            legal = np.flatnonzero(self._moves[game] != CLOSED).tolist()
            cause = encoding.illegal(int(chosen[game]), legal).phrase
            raise MoveError(Phrase("Game {game}: {cause}", game=game, cause=cause))
        step = self._blank_step()
        _play(self._deal, self._rows, self._moves, chosen, *step[3:])
        return self._shown(step)

    def sample(self) -> Integers:
        """A random legal action for each game."""
        actions = np.empty(self.games, np.int64)
        _sample(self._rows, self._moves, actions)
        return actions

    def moves(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Each action's origin and target, numbered as in an observation; 0 if it is closed."""
        codes, village = np.maximum(self._moves, 0), self.rules.board.size + 1
        return codes & FIELD, np.minimum(codes >> 8 & FIELD, village)

    def position(self, game: int) -> tuple[Position, Roll]:
        """One game's position and open roll, as a bot takes them."""
        row = self._rows[game].tolist()
        return Position(self.rules, tuple(row[:_KEY])), Roll.from_code(row[_ROLL])

    def _begin(self, seed: int) -> Step:
        self._seed = seed
        self._deal = (self.rules.board.fly, self.players, key_for(seed), self.rules.board.size)
        _begin_all(self._deal, self._rows)
        return self._shown(self._blank_step())

    def _blank_step(self) -> Step:
        return Step(
            np.zeros((self.games, self.observation_size), np.int8),
            np.empty((self.games, ACTIONS), np.bool_),
            np.empty(self.games, np.int8),
            np.full(self.games, UNFINISHED, np.int8),
            np.zeros(self.games, np.bool_),
        )

    def _shown(self, step: Step) -> Step:
        _roll_and_show(self._table, self._deal, self._rows, self._moves, step.observations)
        np.not_equal(self._moves, CLOSED, out=step.masks)
        step.movers[:] = self._rows[:, MOVER]
        return step


@jitable
def _state(row: Integers) -> State:
    return (row[0], row[1], row[2], row[3], row[4], row[5], row[6])


@jitable
def _store(row: Integers, state: State) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5], row[6] = state


@jitable
def _begin(deal: Deal, row: Integers, number: int) -> None:
    state, row[_KEY] = opening_of(deal[0], deal[1], deal[2], number, 1)
    _store(row, state)
    row[_TURNS], row[_NUMBER] = 0, number


@compiled(_nrt=False)
def _begin_all(deal: Deal, rows: Integers) -> None:
    for game in range(len(rows)):
        _begin(deal, rows[game], game)


@compiled(_nrt=False)
def _first_illegal(moves: Any, actions: Integers) -> int:
    for game in range(len(actions)):
        if not 0 <= actions[game] < ACTIONS or moves[game, actions[game]] == CLOSED:
            return game
    return -1


@compiled(_nrt=False)
def _play(
    deal: Deal, rows: Integers, moves: Any, actions: Integers, winners: Any, cut: Any
) -> None:
    # One more than a multiple of the players, so that the first turn goes round the seats.
    stride = len(rows) * deal[1] + 1
    for game in range(len(rows)):
        row = rows[game]
        state = kernel.advance(_state(row), moves[game, actions[game]])
        _store(row, state)
        row[_TURNS] += 1
        if kernel.is_over(state) or row[_TURNS] == MAX_TURNS:
            winners[game], cut[game] = winner_of(state), not kernel.is_over(state)
            _begin(deal, row, row[_NUMBER] + stride)


@compiled(_nrt=False)
def _roll_and_show(lookup: Lookup, deal: Deal, rows: Integers, moves: Any, views: Any) -> None:
    for game in range(len(rows)):
        row = rows[game]
        state = _state(row)
        roll = kernel.roll_from(lookup, dice.roll_bits(dice.draw(row[_KEY], row[_TURNS])))
        row[_ROLL] = roll
        encoding.list_actions(lookup, state, roll, moves[game])
        encoding.observe(state, roll, state[MOVER], deal[3], views[game])


@compiled(_nrt=False)
def _sample(rows: Integers, moves: Any, actions: Integers) -> None:
    for game in range(len(rows)):
        count = 0
        for action in range(ACTIONS):
            count += moves[game, action] != CLOSED
        wanted = dice.choice_bits(dice.draw(rows[game, _KEY], rows[game, _TURNS])) * count >> 32
        chosen = 0
        for action in range(ACTIONS):
            wanted -= moves[game, action] != CLOSED
            chosen += wanted >= 0
        actions[game] = chosen
