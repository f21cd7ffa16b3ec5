"""The opening roll (rule 2). A round holds each seat's face: 0 for the fly, None if it sat out."""

import random
from collections.abc import Sequence

from schluempfe.language import Phrase
from schluempfe.rules.boards.board import Board
from schluempfe.rules.validation import RecordError, whole_number, wrong_kind

Round = Sequence[int | None]
Rounds = tuple[tuple[int | None, ...], ...]
FLY_FACE = 0
MAX_ROUNDS = 200


def as_rounds(rounds: Sequence[Round]) -> Rounds:
    try:
        return tuple(
            tuple(None if face is None else whole_number(face, "opening") for face in faces)
            for faces in rounds
        )
    except TypeError:
        raise wrong_kind("opening", "list[list[int | None]]", rounds) from None


def contenders(board: Board, players: int, rounds: Sequence[Round]) -> list[int]:
    """The seats that are tied for highest after these rounds. A single one begins."""
    seats = list(range(players))
    for number, faces in enumerate(rounds, start=1):
        rolled = {seat: face for seat, face in enumerate(faces) if face is not None}
        fits = len(faces) == players and list(rolled) == seats and len(seats) > 1
        if not fits or number > MAX_ROUNDS or set(rolled.values()) - {FLY_FACE, *board.die}:
            raise RecordError(
                Phrase(
                    "Round {number} of the opening roll does not fit the die and the players "
                    "who had to roll.",
                    number=number,
                )
            )
        seats = [seat for seat in seats if rolled[seat] == max(rolled.values())]
    return seats


def roll_opening(board: Board, players: int, dice: random.Random) -> Rounds:
    rounds: list[tuple[int | None, ...]] = []
    faces = (FLY_FACE, *board.die)
    while len(seats := contenders(board, players, rounds)) > 1:
        rounds.append(tuple(dice.choice(faces) if s in seats else None for s in range(players)))
    return tuple(rounds)
