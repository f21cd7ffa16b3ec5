"""Rolling and moving, for people and bots alike."""

import secrets

from schluempfe.language import Phrase, quoted
from schluempfe.rules.notation import Move, MoveError
from schluempfe.rules.opening import FLY_FACE, MAX_ROUNDS
from schluempfe.tables.actions.changes import act
from schluempfe.tables.journal import BY_COMPUTER, face_text
from schluempfe.tables.refusal import Refusal, too_long
from schluempfe.tables.table import Table
from schluempfe.tables.views.state import faces


def seat_to_act(table: Table, visitor: str) -> int:
    table.game.position.check_unfinished()
    seat = table.journal.actor
    if table.seating.waiting:
        raise Refusal("forbidden", Phrase("The game waits until every seat is taken."))
    if seat is None or table.seating.seats[seat].holder != visitor:
        raise Refusal("forbidden", Phrase("It is not your turn."))
    return seat


def check_die(table: Table, shown: str | None) -> None:
    """A person enters a face with a real die, and only then."""
    if shown is None and table.seating.real_die:
        raise Refusal("invalid", Phrase("Tap the face that your die shows."))
    if shown is not None and not table.seating.real_die:
        raise Refusal("forbidden", Phrase("At this table you roll the die on the screen."))


async def roll(table: Table, seat: int, shown: str | None = None) -> None:
    """`shown` is what a real die showed. Without it, the operating system rolls."""
    game, journal = table.game, table.journal
    if journal.phase == "move":
        raise MoveError(Phrase("The roll {roll} must be played first.", roll=game.open_roll))
    if game.turn_count >= table.shared.limits.turns:
        raise too_long()
    mark = f" {BY_COMPUTER}" if shown is None and journal.real_die else ""
    if shown is None:
        shown = journal.computers_earlier_roll()
    if journal.phase == "roll":
        rolled = secrets.choice(game.rules.outcomes) if shown is None else game.rules.roll(shown)
        return await act(table, seat, f"roll {rolled}{mark}", game.turn_count)
    board = game.rules.board
    face = face_text(secrets.choice((FLY_FACE, *board.die))) if shown is None else shown
    if face not in faces(board):
        raise MoveError(Phrase("This die has no face {face}.", face=quoted(face)))
    # A saved game holds no more ties than that.
    action = "unface 0" if len(journal.opening) >= MAX_ROUNDS else f"face {face}{mark}"
    await act(table, seat, action, 0)


async def move(table: Table, seat: int, chosen: Move) -> None:
    game, rolled = table.game, table.journal.open_roll
    if rolled is None:
        raise MoveError(Phrase("Roll the die first."))
    if chosen not in game.position.moves(rolled):
        raise MoveError(Phrase("{move} is not legal now.", move=str(chosen)))
    winner = game.position.after(chosen).winner
    await act(table, seat, f"move {chosen}", game.turn_count + 1, winner)


async def correct_die(table: Table, visitor: str) -> None:
    correction = table.journal.correction()
    if not correction or correction.seat not in table.seating.held_by(visitor):
        raise Refusal("forbidden", Phrase("You have no roll to correct."))
    turns = table.game.turn_count if correction.of == "roll" else 0
    await act(table, correction.seat, correction.action, turns)
