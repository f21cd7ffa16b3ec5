"""A PettingZoo AEC environment. `encoding` describes its actions, observations and rewards."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from schluempfe.adapters import encoding, episodes
from schluempfe.rules.game import Game
from schluempfe.rules.notation import Move
from schluempfe.rules.position import SmurfCounts, check_player_count, smurf_counts
from schluempfe.rules.ruleset import RulesLike, as_rules
from schluempfe.rules.validation import whole_number


def env(
    players: int = 2,
    rules: RulesLike = None,
    render_mode: str | None = None,
    *,
    smurfs: SmurfCounts = None,
) -> Any:
    return OrderEnforcingWrapper(SchluempfeEnv(players, rules, render_mode, smurfs))


class SchluempfeEnv(AECEnv):  # type: ignore[misc]
    """The environment rolls; the roll is part of the observation. `game` is the game so far."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "schluempfe_v0",
        "render_modes": episodes.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int, rules: RulesLike, render_mode: str | None, smurfs: SmurfCounts
    ) -> None:
        super().__init__()
        players = check_player_count(players)
        self.rules, self.render_mode = as_rules(rules), episodes.checked_mode(render_mode)
        self._smurfs = smurf_counts(smurfs, players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {a: spaces.Discrete(encoding.ACTIONS) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episodes.observation_space(self.rules, players),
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
            self._seeds.seed(whole_number(seed, "seed"))
        dice = self._seeds.getrandbits(64)
        self.game = Game(len(self._smurfs), self.rules, dice, smurfs=self._smurfs)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, position = self.possible_agents.index(agent), self.game.position
        mask = encoding.mask_of(self.moves if seat == position.mover else ())
        return {
            "observation": encoding.observation_of(position, self.game.open_roll, seat),
            "action_mask": mask.view(np.int8),
        }

    def step(self, action: int | None) -> None:
        if not self.moves:
            self._was_dead_step(action)
            return
        self.game.play(self.moves[encoding.checked_action(action, self.moves)])
        self._next_turn()

    def render(self) -> str | None:
        return episodes.render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _next_turn(self) -> None:
        position, self.moves = self.game.position, episodes.rolled(self.game)
        self.agent_selection = self.possible_agents[position.mover]
        if position.winner is not None:
            self.rewards = dict(zip(self.agents, encoding.rewards(position), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif not self.moves:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()
