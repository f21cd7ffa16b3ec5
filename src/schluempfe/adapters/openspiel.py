"""Importing this module registers the OpenSpiel game `python_schluempfe`.

Its parameters are `players`, `board`, the house rules and `smurfs`: one digit for all, or one for
each seat. Player 0 begins. Each turn is a chance node for the roll, then a decision; the fly face
with its further rolls is one outcome. A game stopped after 10,000 turns returns 0 to everyone.
`encoding` describes actions and observations.
"""

from typing import Any

import numpy as np
import pyspiel

from schluempfe.adapters import encoding
from schluempfe.rules.house import complete
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import whole_number

_DEFAULTS = {"players": 2, "board": "classic", "smurfs": 4, **complete({})}
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_TYPE = pyspiel.GameType(
    short_name="python_schluempfe",
    long_name="Die schwarzen Schluempfe",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def _start_for(players: Any, board: Any, smurfs: Any, **house: Any) -> Position:
    digits = str(whole_number(smurfs, "smurfs", 1))
    return Position.start(players, Rules(board, **house), smurfs=[*map(int, digits)])


class SchluempfeGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None, start: Position | None = None) -> None:
        start = start or _start_for(**_DEFAULTS | (params or {}))
        players = start.players
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.ACTIONS,
            max_chance_outcomes=len(start.rules.rolls),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MAX_TURNS,
        )
        super().__init__(_TYPE, info, params or {})
        self.start = start

    def __reduce__(self) -> tuple[Any, ...]:
        """With the board itself, since another machine may not have its file."""
        return SchluempfeGame, (self.get_parameters(), self.start)

    def new_initial_state(self) -> SchluempfeState:
        return SchluempfeState(self)

    def max_chance_nodes_in_history(self) -> int:
        return MAX_TURNS

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type and (iig_obs_type.perfect_recall or not iig_obs_type.public_info):
            from open_spiel.python.observation import IIGObserverForPublicInfoGame

            return IIGObserverForPublicInfoGame(iig_obs_type, params)
        return _Observer(self.start)


class SchluempfeState(pyspiel.State):  # type: ignore[misc]
    """`position` and `roll` are what a bot takes; `moves` holds each legal action's move."""

    def __init__(self, game: SchluempfeGame) -> None:
        super().__init__(game)
        self.position = game.start
        self.roll: Roll | None = None
        self.moves: dict[int, Move] = {}
        self._turns = 0
        self._player = _CHANCE

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def returns(self) -> list[float]:
        return encoding.rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(self.position.rules.rolls.values()))

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.moves)

    def _apply_action(self, action: int) -> None:
        if self._player == _CHANCE:
            rolls = list(self.position.rules.rolls)
            if not 0 <= action < len(rolls):
                raise encoding.illegal(action, list(range(len(rolls))))
            self.roll, self._player = rolls[action], self.position.mover
            self.moves = encoding.moves_by_action(self.position, self.roll)
            return
        if self.roll is None or action not in self.moves:
            raise encoding.illegal(action, list(self.moves))
        self.position, self.roll, self.moves = self.position.after(self.moves[action]), None, {}
        self._turns += 1
        ended = self.position.winner is not None or self._turns == MAX_TURNS
        self._player = _TERMINAL if ended else _CHANCE

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"roll {list(self.position.rules.rolls)[action]}"
        return str(self.moves.get(action, f"action {action}"))

    def __str__(self) -> str:
        return f"{self.position}, roll {self.roll}" if self.roll else str(self.position)


class _Observer:
    def __init__(self, start: Position) -> None:
        size = encoding.observation_size(start.rules.board.size, start.players)
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SchluempfeState, player: int) -> None:
        self.tensor[:] = encoding.observation_of(state.position, state.roll, player)

    def string_from(self, state: SchluempfeState, player: int) -> str:
        return str(state)


pyspiel.register_game(_TYPE, SchluempfeGame)
