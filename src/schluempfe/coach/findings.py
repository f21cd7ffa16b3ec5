"""What a review finds, as plain values."""

from dataclasses import dataclass
from typing import Any, Literal

from schluempfe.rules.notation import Move, Roll

BySeat = tuple[float, ...]
Grade = Literal["inaccuracy", "mistake", "blunder"]
MUCH_UNEXPLAINED = 0.12


@dataclass(frozen=True)
class ReviewedTurn:
    turn: int  # from 0
    seat: int
    roll: Roll
    move: Move
    best: Move  # the move itself, if no other is better
    forced: bool
    loss: float  # the mover's chance after the best move, less that after the move
    stake: float  # the mean loss of all legal moves
    grade: Grade | None
    luck: BySeat  # the chances after this roll's best move, less their mean over all rolls
    change: BySeat  # the chances after the move, less those after the best move

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"move": str(self.move), "best": str(self.best)}


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    seat: int  # who gained most by that turn
    swing: float


@dataclass(frozen=True)
class PlayerReview:
    """In winning chance: start + luck + skill = result, and skill = gained - lost + drift."""

    name: str
    start: float
    luck: float  # from everyone's rolls
    skill: float
    result: float  # 1 or 0, or the chance at the end of an unfinished game
    own_luck: float  # the part of `luck` from the player's own rolls
    lost: float  # by the player's own moves
    gained: float  # by the others' moves
    drift: float  # what the evaluation took back on looking one turn further
    accuracy: float | None  # 1 for best moves, 0 for random ones; None if nothing was at stake
    decisions: int  # turns with a choice
    best_moves: int  # decisions that lost nothing
    grades: dict[Grade, int]
    best_turn: int | None  # the player's best moment; None if no move of theirs has helped them


@dataclass(frozen=True)
class Review:
    winner: int | None
    chances: list[BySeat]  # before each turn, and after the last
    turns: list[ReviewedTurn]
    mistakes: list[ReviewedTurn]  # the turns with a grade, in the order of play
    turning_points: list[TurningPoint]  # in the order of play
    players: list[PlayerReview]
    rough: bool  # no weights were trained for this very board, rules and number of players

    @property
    def unexplained(self) -> float:
        """The largest drift of any player."""
        return max(abs(player.drift) for player in self.players)

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "turns": [each.as_json() for each in self.turns],
            "mistakes": [each.as_json() for each in self.mistakes],
            "turning_points": [vars(each) for each in self.turning_points],
            "players": [vars(each) for each in self.players],
        }
