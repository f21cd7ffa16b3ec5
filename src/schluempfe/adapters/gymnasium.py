"""A Gymnasium environment: one learner against bots. `encoding` describes what it sees and does."""

from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from schluempfe.adapters import encoding, episodes
from schluempfe.bots.bot import Bot
from schluempfe.bots.custom import checked_choice
from schluempfe.bots.playout import built_in_name
from schluempfe.language import Phrase
from schluempfe.rules.game import Game
from schluempfe.rules.notation import Move, MoveError
from schluempfe.rules.position import SmurfCounts, check_player_count, smurf_counts
from schluempfe.rules.ruleset import RulesLike, as_rules
from schluempfe.rules.validation import whole_number
from schluempfe.study.arguments import Bots, as_bots

ID = "Schluempfe-v0"
LEARNER = 0  # the seat
_NO_GAME = Phrase("No game is under way. Call reset().")

Observation = NDArray[np.int8]


class LearnerEnv(gymnasium.Env[Observation, Any]):
    """The environment rolls and the bots answer within a step. `game` is the game so far."""

    metadata = {"render_modes": episodes.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: Bots = ("casual",),
        rules: RulesLike = None,
        render_mode: str | None = None,
        *,
        smurfs: SmurfCounts = None,
    ) -> None:
        self._opponents, self.rules = as_bots(opponents, "opponents"), as_rules(rules)
        self._smurfs = smurf_counts(smurfs, check_player_count(1 + len(self._opponents)))
        self.render_mode = episodes.checked_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(encoding.ACTIONS)
        self.observation_space = episodes.observation_space(self.rules, len(self._smurfs))
        self.moves: dict[int, Move] = {}  # the learner's legal actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed fixes the dice of this game and of all that follow without one."""
        super().reset(seed=None if seed is None else whole_number(seed, "seed", 0))
        dice, *choices = self.np_random.integers(2**63, size=len(self._smurfs)).tolist()
        self.game = Game(len(self._smurfs), self.rules, dice, smurfs=self._smurfs)
        self._opponents = tuple(
            Bot(name, own) if (name := built_in_name(bot)) else bot
            for bot, own in zip(self._opponents, choices, strict=True)
        )
        return self._answered(), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium wants every action to work, so a closed one plays the first that is open."""
        if not self.moves:
            raise MoveError(_NO_GAME)
        chosen = encoding.checked_action(action, range(encoding.ACTIONS))
        closed = chosen not in self.moves
        self.game.play(self.moves[min(self.moves) if closed else chosen])
        observation, position = self._answered(), self.game.position
        ended = position.winner is not None
        info = {"action_mask": self.action_masks(), "illegal_action": closed}
        return (
            observation,
            encoding.rewards(position)[LEARNER],
            ended,
            not (ended or self.moves),
            info,
        )

    def action_masks(self) -> NDArray[np.bool_]:
        return encoding.mask_of(self.moves)

    def render(self) -> Any:
        if not hasattr(self, "game"):
            raise MoveError(_NO_GAME)
        return episodes.render(self.game, self.render_mode)

    def _answered(self) -> Observation:
        game, self.moves = self.game, {}
        while (seat := game.position.mover) != LEARNER and episodes.is_running(game):
            game.play(checked_choice(self._opponents[seat - 1], game.position, game.roll()))
        self.moves = episodes.rolled(game)
        if self.render_mode == "human":
            self.render()
        return encoding.observation_of(game.position, game.open_roll, LEARNER)


def env(
    opponents: Bots = ("casual",),
    rules: RulesLike = None,
    render_mode: str | None = None,
    *,
    smurfs: SmurfCounts = None,
) -> LearnerEnv:
    """What `gymnasium.make("Schluempfe-v0", ...)` makes, without its wrappers."""
    made = gymnasium.make(
        ID,
        opponents=as_bots(opponents, "opponents"),
        rules=rules,
        render_mode=episodes.checked_mode(render_mode),
        smurfs=smurfs,
    )
    return cast(LearnerEnv, made.unwrapped)


gymnasium.register(ID, f"{__name__}:{LearnerEnv.__name__}")
