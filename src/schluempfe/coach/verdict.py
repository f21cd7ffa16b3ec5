"""A review in words, for the page and the terminal."""

from collections.abc import Sequence

from schluempfe.coach.findings import MUCH_UNEXPLAINED, Grade, PlayerReview, Review
from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.events import effect
from schluempfe.rules.game import Turn

GRADE_NAMES: dict[Grade, Phrase] = {
    "blunder": Phrase("Big mistake"),
    "mistake": Phrase("Mistake"),
    "inaccuracy": Phrase("Small slip"),
}
_GOOD_ACCURACY = 0.6


def verdict(review: Review, names: Sequence[story.Name]) -> Phrase:
    """What decided the game, in one sentence. It claims only what all of the figures bear out."""
    if review.winner is None:
        return Phrase("This game is not over yet.")
    name, winner = names[review.winner], review.players[review.winner]
    lead = winner.start - 1 / len(review.players)
    moves = winner.gained - winner.lost
    cause = max(lead, moves, abs(winner.luck), abs(winner.drift))
    soundest = _soundest(review)
    if cause == lead:
        return Phrase("{name} started ahead and won.", name=name)
    if cause == moves and soundest == review.winner:
        return Phrase("{name} won by choosing good moves.", name=name)
    if cause == moves:
        return Phrase("{name} won with help from the others' mistakes.", name=name)
    if cause != winner.luck:
        return Phrase("{name} won this game.", name=name)
    if soundest is None:
        return Phrase("{name} won with lucky dice.", name=name)
    if soundest == review.winner:
        return Phrase("{name} won with good moves and lucky dice.", name=name)
    other = names[soundest]
    return Phrase(
        "{name} won with lucky dice, though {other} chose better moves.", name=name, other=other
    )


def _soundest(review: Review) -> int | None:
    """The seat that played well and, by every measure that a review shows, best; if one did."""
    worst = max(review.mistakes, key=lambda each: each.loss, default=None)
    judged = {seat: each for seat, each in enumerate(review.players) if each.accuracy is not None}
    for seat, player in judged.items():
        accuracy = player.accuracy or 0
        well = accuracy >= _GOOD_ACCURACY and not player.grades["blunder"]
        best = all(
            accuracy > (other.accuracy or 0) and player.lost < other.lost
            for other in judged.values()
            if other is not player
        )
        if well and best and not (worst and worst.seat == seat):
            return seat
    return None


def caveat(review: Review) -> Phrase | None:
    """A warning where the coach is less sure than usual."""
    if review.rough:
        return Phrase(
            "The coach has had little practice on this board with these rules, "
            "so it judges more roughly."
        )
    if review.unexplained > MUCH_UNEXPLAINED:
        return Phrase("The coach cannot explain all of this game, so it judges more roughly.")
    return None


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
