"""What the PettingZoo and the Gymnasium environment share about a single game."""

from typing import Any

import numpy as np
from gymnasium import spaces

from schluempfe.adapters import encoding
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.picture import position_svg
from schluempfe.picture.text import draw
from schluempfe.rules.game import Game
from schluempfe.rules.kernel import MAX_TURNS, SMURFS_EACH
from schluempfe.rules.notation import Move
from schluempfe.rules.ruleset import Rules

RENDER_MODES = ["human", "ansi", "svg"]


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise SchluempfeError(
            Phrase("{key} cannot be {value}.", key="render_mode", value=quoted(render_mode))
        )
    return render_mode


def observation_space(rules: Rules, players: int) -> spaces.Space[Any]:
    size = encoding.observation_size(rules.board.size, players)
    return spaces.Box(0, SMURFS_EACH, (size,), np.int8)


def is_running(game: Game) -> bool:
    return game.position.winner is None and game.turn_count < MAX_TURNS


def rolled(game: Game) -> dict[int, Move]:
    """The legal actions after the mover's roll; none once the game has ended."""
    return encoding.moves_by_action(game.position, game.roll()) if is_running(game) else {}


def render(game: Game, mode: str | None) -> str | None:
    position = game.position
    if mode == "svg":
        return position_svg(position)
    text = f"{draw(position, game.players, 'en').plain}\n{position}, roll {game.open_roll}"
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None
