"""The dice race "Die schwarzen Schlümpfe": rules, bots and analysis."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from schluempfe.bots.bot import Bot as Bot
    from schluempfe.coach.chances import analyse as analyse
    from schluempfe.coach.review import review as review
    from schluempfe.language import SchluempfeError as SchluempfeError
    from schluempfe.rules.boards.board import Board as Board
    from schluempfe.rules.game import Game as Game
    from schluempfe.rules.kernel import START as START
    from schluempfe.rules.kernel import VILLAGE as VILLAGE
    from schluempfe.rules.notation import Move as Move
    from schluempfe.rules.notation import Roll as Roll
    from schluempfe.rules.notation import Smurf as Smurf
    from schluempfe.rules.position import Position as Position
    from schluempfe.rules.record import Player as Player
    from schluempfe.rules.record import Settings as Settings
    from schluempfe.rules.ruleset import Rules as Rules
    from schluempfe.study.report.measure import board_report as board_report
    from schluempfe.study.simulation import simulate as simulate
    from schluempfe.study.tournament import tournament as tournament

# Loaded on first use, so that the command line starts without pydantic, NumPy or Numba.
_HOMES = {
    "START": "rules.kernel",
    "VILLAGE": "rules.kernel",
    "Board": "rules.boards.board",
    "Bot": "bots.bot",
    "Game": "rules.game",
    "Move": "rules.notation",
    "Player": "rules.record",
    "Position": "rules.position",
    "Roll": "rules.notation",
    "Rules": "rules.ruleset",
    "SchluempfeError": "language",
    "Settings": "rules.record",
    "Smurf": "rules.notation",
    "analyse": "coach.chances",
    "board_report": "study.report.measure",
    "review": "coach.review",
    "simulate": "study.simulation",
    "tournament": "study.tournament",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
