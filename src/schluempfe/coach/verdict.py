"""A review in words, for the page and the terminal."""

from collections.abc import Sequence

from schluempfe.coach.review import Grade, PlayerReview, Review
from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.events import effect
from schluempfe.rules.game import Turn

GRADE_NAMES: dict[Grade, Phrase] = {
    "blunder": Phrase("Big mistake"),
    "mistake": Phrase("Mistake"),
    "inaccuracy": Phrase("Small slip"),
}
_AS_GOOD = 0.03  # in accuracy


def verdict(review: Review, names: Sequence[story.Name]) -> Phrase:
    """What decided the game."""
    if review.winner is None:
        return Phrase("This game is not over yet.")
    name, winner = names[review.winner], review.players[review.winner]
    if winner.gained - winner.lost > winner.luck:
        return Phrase("{name} won, and the moves mattered more than the dice.", name=name)
    scores = {s: p.accuracy for s, p in enumerate(review.players) if p.accuracy is not None}
    if winner.accuracy is None or winner.accuracy >= max(scores.values()) - _AS_GOOD:
        return Phrase("{name} played as well as anyone, and the dice helped.", name=name)
    better = names[max(scores, key=scores.__getitem__)]
    return Phrase(
        "{name} won with lucky dice. {other} chose better moves.", name=name, other=better
    )


def ledger(player: PlayerReview) -> list[tuple[Phrase, float]]:
    """The steps from a player's chance at the start to their result."""
    return [
        (Phrase("Luck with the dice"), player.luck),
        (Phrase("Own mistakes"), -player.lost),
        (Phrase("The others' mistakes"), player.gained),
        (Phrase("Not explained"), player.drift),
    ]


def told(names: Sequence[story.Name], turn: Turn) -> list[Phrase]:
    """A turn's roll, its move and what came of it."""
    seat = turn.position.mover
    return [
        story.rolled(names[seat], turn.roll),
        *story.played(names, seat, turn.move, effect(*turn)),
    ]
