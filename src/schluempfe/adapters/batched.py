"""Thousands of games a call, as NumPy arrays. `encoding` describes actions and observations."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from schluempfe.adapters import encoding, rows
from schluempfe.adapters.encoding import ACTIONS, CLOSED
from schluempfe.bots.custom import checked_choice
from schluempfe.bots.playout import Integers, built_in_name, key_for, lineup, needs_brain
from schluempfe.bots.preparation import brain_for
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules import kernel
from schluempfe.rules.kernel import MOVER, NO_WINNER
from schluempfe.rules.notation import MoveError, Roll
from schluempfe.rules.position import Position, SmurfCounts, check_player_count
from schluempfe.rules.ruleset import RulesLike, as_rules
from schluempfe.rules.validation import whole_number
from schluempfe.study.arguments import Bots, as_bots, seed_or_new

MAX_GAMES = 1 << 20


class Step(NamedTuple):
    """A row for each game. One that ended begins again, and the first three show the new game."""

    observations: NDArray[np.int8]  # from the mover's view
    masks: NDArray[np.bool_]
    movers: NDArray[np.int8]
    winners: NDArray[np.int8]  # the seat that won during this step, or -1
    truncated: NDArray[np.bool_]  # stopped at the limit of turns


class BatchedEnv:
    """With `opponents` the caller plays seat 0, and a step lasts until that seat moves again."""

    def __init__(
        self,
        games: int,
        players: int | None = None,
        rules: RulesLike = None,
        seed: int | None = None,
        *,
        smurfs: SmurfCounts = None,
        opponents: Bots | None = None,
    ) -> None:
        self.games, self.rules = whole_number(games, "games", 1, MAX_GAMES), as_rules(rules)
        self._opponents = () if opponents is None else as_bots(opponents, "opponents")
        seated = 2 if opponents is None else 1 + len(self._opponents)
        self.players = check_player_count(seated if players is None else players)
        if opponents is not None and self.players != seated:
            raise SchluempfeError(
                Phrase("With these opponents a game has {count} players.", count=seated)
            )
        self._board_size = self.rules.board.size
        self.observation_size = encoding.observation_size(self._board_size, self.players)
        self._start = Position.start(self.players, self.rules, smurfs=smurfs).state
        names = [None, *map(built_in_name, self._opponents)]
        self._asks_python = None in names[1:]
        self._seats = lineup(names if self._opponents else [None] * self.players, self.rules)
        self._brain = brain_for(self.rules, self.players) if any(map(needs_brain, names)) else None
        self._rows = np.zeros((self.games, rows.COLUMNS), np.int64)
        self._moves = np.zeros((self.games, ACTIONS), np.int32)
        self._no_winners = np.full(self.games, NO_WINNER, np.int8)
        self._begin(seed_or_new(seed))
        self._first_reset = True

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew. Without a seed, the dice go on from the last one."""
        if seed is None:
            seed = self._seed if self._first_reset else self._key
        step, self._first_reset = self._begin(whole_number(seed, "seed")), False
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If one is not legal, nothing changes."""
        chosen, codes = self._checked(actions), np.empty(self.games, np.int64)
        if (game := rows.look_up(self._moves, chosen, codes)) >= 0:
            legal = np.flatnonzero(self._moves[game] != CLOSED).tolist()
            cause = encoding.illegal(int(chosen[game]), legal).phrase
            raise MoveError(Phrase("Game {game}: {cause}", game=game, cause=cause))
        return self._played(self._rows.copy() if self._asks_python else self._rows, codes)

    def sample(self) -> Integers:
        """A random legal action for each game."""
        actions = np.empty(self.games, np.int64)
        rows.sample(self._rows, self._moves, actions)
        return actions

    def moves(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Each action's origin and target, numbered as in a `Move`; 0 if it is closed."""
        codes = np.maximum(self._moves, 0)
        return codes & kernel.FIELD, codes >> 8 & kernel.FIELD

    def position(self, game: int) -> tuple[Position, Roll]:
        """One game's position and open roll, as a bot takes them."""
        return self._turn(self._rows[whole_number(game, "game", -self.games, self.games - 1)])

    def _turn(self, row: Integers) -> tuple[Position, Roll]:
        cells = row.tolist()
        return Position(self.rules, kernel.from_row(cells)), Roll.from_code(cells[rows.ROLL])

    def _checked(self, actions: ArrayLike) -> Integers:
        try:
            chosen = np.asarray(actions)
            if chosen.shape == (self.games,) and chosen.dtype.kind in "iu":
                return np.ascontiguousarray(chosen, np.int64)
        except ValueError:
            pass  # ragged lists
        raise MoveError(
            Phrase("Give one whole number for each of {games} games.", games=self.games)
        )

    def _begin(self, seed: int) -> Step:
        self._seed, self._key, games = seed, key_for(seed), np.zeros_like(self._rows)
        rows.begin(self._start, self._key, games)
        return self._played(games, np.full(self.games, CLOSED, np.int64))

    def _played(self, games: Integers, codes: Integers) -> Step:
        """Play these moves and the opponents' answers. If a bot fails, the old rows stay."""
        lookup, deal = self.rules.lookup_array, (self._start, self._key)
        ends = self._no_winners.copy(), np.zeros(self.games, np.bool_)
        rows.play(lookup, self._brain, self._seats, *deal, games, codes, *ends)
        while self._asks_python and (waiting := np.flatnonzero(games[:, MOVER])).size:
            codes.fill(CLOSED)
            for game in waiting:
                position, roll = self._turn(games[game])
                move = checked_choice(self._opponents[position.mover - 1], position, roll)
                codes[game] = position.legal(roll)[move]
            rows.play(lookup, self._brain, self._seats, *deal, games, codes, *ends)
        self._rows, views = games, np.zeros((self.games, self.observation_size), np.int8)
        masks, movers = np.empty((self.games, ACTIONS), np.bool_), np.empty(self.games, np.int8)
        rows.show(lookup, self._board_size, games, self._moves, views, masks, movers)
        return Step(views, masks, movers, *ends)
