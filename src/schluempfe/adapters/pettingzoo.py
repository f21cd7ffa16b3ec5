"""A PettingZoo AEC environment. `encoding` describes its actions, observations and rewards."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from schluempfe.adapters import encoding
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.picture import position_svg
from schluempfe.picture.text import draw
from schluempfe.rules.game import Game
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.notation import Move
from schluempfe.rules.position import check_player_count
from schluempfe.rules.ruleset import Rules, default_rules


def env(players: int = 2, rules: Rules | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(SchluempfeEnv(players, rules, render_mode))


class SchluempfeEnv(AECEnv):  # type: ignore[misc]
    """The environment rolls; the roll is part of the observation. `game` is the game so far."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "schluempfe_v0",
        "render_modes": ["human", "ansi", "svg"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 2, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__()
        check_player_count(players)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SchluempfeError(
                Phrase("{key} cannot be {value}.", key="render_mode", value=quoted(render_mode))
            )
        self.rules, self.render_mode = rules or default_rules(), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._size = encoding.observation_size(self.rules.board.size, players)
        self.action_spaces = {a: spaces.Discrete(encoding.ACTIONS) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 4, (self._size,), np.int8),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = random.Random()
        self.moves: dict[int, Move] = {}  # the legal actions of the agent to move

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes the dice of this game and of all that follow without one."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = Game(len(self.possible_agents), self.rules, self._seeds.getrandbits(64))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, position, roll = (
            self.possible_agents.index(agent),
            self.game.position,
            self.game.open_roll,
        )
        view, mask = bytearray(self._size), bytearray(encoding.ACTIONS)
        encoding.observe(
            position.state, roll.code if roll else 0, seat, self.rules.board.size, view
        )
        for action in self.moves if seat == position.mover else ():
            mask[action] = 1
        return {
            "observation": np.frombuffer(view, np.int8),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: int | None) -> None:
        if not self.moves:
            self._was_dead_step(action)
            return
        if action is None or int(action) != action or int(action) not in self.moves:
            raise encoding.illegal(action, list(self.moves))
        self.game.play(self.moves[int(action)])
        self._next_turn()

    def render(self) -> str | None:
        position = self.game.position
        if self.render_mode == "svg":
            return position_svg(position)
        board = draw(position, self.game.players, "en").plain
        text = f"{board}\n{position}, roll {self.game.open_roll}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _next_turn(self) -> None:
        position, self.moves = self.game.position, {}
        self.agent_selection = self.possible_agents[position.mover]
        if position.winner is not None:
            self.rewards = dict(zip(self.agents, encoding.rewards(position), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self.game.turn_count >= MAX_TURNS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.moves = encoding.moves_by_action(position, self.game.roll())
        if self.render_mode == "human":
            self.render()
