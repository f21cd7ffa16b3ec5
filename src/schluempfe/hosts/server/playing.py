"""Rolling, moving and taking back, for people and bots alike. The caller holds the table's lock."""

import secrets

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.match import face_text
from schluempfe.hosts.server.refusal import Refusal, too_long
from schluempfe.hosts.server.table import Table, UndoRequest
from schluempfe.hosts.server.views import faces
from schluempfe.language import Phrase, quoted
from schluempfe.rules.notation import Move, MoveError
from schluempfe.rules.opening import FLY_FACE, MAX_ROUNDS


async def roll(table: Table, seat: int, shown: str | None = None) -> None:
    """`shown` is what a real die showed. Without it, the operating system rolls."""
    game, match = table.game, table.match
    if match.phase == "move":
        raise MoveError(Phrase("The roll {roll} must be played first.", roll=game.open_roll))
    if game.turn_count >= limits.TURNS:
        raise too_long()
    if match.phase == "roll":
        rolled = secrets.choice(game.rules.outcomes) if shown is None else game.rules.roll(shown)
        await table.act(seat, f"roll {rolled}", game.turn_count)
        return
    board = game.rules.board
    face = face_text(secrets.choice((FLY_FACE, *board.die))) if shown is None else shown
    if face not in faces(board):
        raise MoveError(Phrase("This die has no face {face}.", face=quoted(face)))
    if len(match.opening) >= MAX_ROUNDS:
        await table.act(seat, "unface 0", 0)  # a saved game holds no more ties than that
    else:
        await table.act(seat, f"face {face}", 0)


async def move(table: Table, seat: int, chosen: Move) -> None:
    game = table.game
    if game.open_roll is None:
        raise MoveError(Phrase("Roll the die first."))
    if chosen not in game.position.moves(game.open_roll):
        raise MoveError(Phrase("{move} is not legal now.", move=str(chosen)))
    winner = game.position.after(chosen).winner
    await table.act(seat, f"move {chosen}", game.turn_count + 1, winner)


async def correct_die(table: Table, visitor: str) -> None:
    correction = table.match.correction()
    if not correction or correction[0] not in table.seating.held_by(visitor):
        raise Refusal("forbidden", Phrase("You have no roll to correct."))
    seat, action = correction
    await table.act(seat, action, table.game.turn_count if action == "unroll" else 0)


async def ask_to_undo(table: Table, visitor: str) -> None:
    turn = table.match.last_turn_of(table.seating.held_by(visitor))
    if turn is None or table.seating.rematch:
        raise MoveError(Phrase("There is no turn to take back."))
    if table.undo:
        raise Refusal("stale", Phrase("Someone has already asked to take a move back."))
    if table.undo_declined_at == table.number:
        raise Refusal("forbidden", Phrase("The move stays on the board."))
    others = {seat.holder for seat in table.seating.seats if seat.holder} - {visitor}
    seat = table.game.turn(turn).position.mover
    await _undo_if_agreed(table, UndoRequest(seat, turn, frozenset(others)))


async def answer_undo(table: Table, visitor: str, agree: bool) -> None:
    request = table.undo
    if request is None or (agree and visitor not in request.waiting_for):
        raise Refusal("stale", Phrase("Nobody is waiting for your answer."))
    if agree:
        await _undo_if_agreed(table, request._replace(waiting_for=request.waiting_for - {visitor}))
        return
    if table.seating.seats[request.seat].holder != visitor:
        table.undo_declined_at = table.number
    table.undo = None
    table.show_seats()
    table.announce(Phrase("The move stays on the board."))


async def _undo_if_agreed(table: Table, request: UndoRequest) -> None:
    if request.waiting_for:
        table.undo = request
        table.show_seats()
    else:
        await table.hand_back(table.seating.seats[request.seat].holder or "")
        await table.act(request.seat, f"undo {request.turn}", request.turn)
