"""Taking turns back. Those who are there and play must agree; nobody else is waited for."""

from time import monotonic

from schluempfe.language import Phrase
from schluempfe.rules.notation import MoveError
from schluempfe.tables.actions.changes import act, show_seats
from schluempfe.tables.actions.seats import hand_back
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.table import Asking, Table


async def ask(table: Table, visitor: str) -> None:
    seating = table.seating
    turn = table.journal.last_turn_of(seating.played_by(visitor) or seating.held_by(visitor))
    if turn is None or seating.rematch:
        raise MoveError(Phrase("There is no turn to take back."))
    if table.asking:
        raise Refusal("stale", Phrase("Someone has already asked to take a move back."))
    if visitor in table.declined:
        raise Refusal("forbidden", Phrase("The move stays on the board."))
    seat = table.game.turn(turn).position.mover
    await _go_on(table, Asking(visitor, seat, turn, seating.members - {visitor}, monotonic()))


async def answer(table: Table, visitor: str, agree: bool) -> None:
    asking = table.asking
    if asking is None or (agree and visitor not in asking.waiting_for):
        raise Refusal("stale", Phrase("Nobody is waiting for your answer."))
    if agree:
        return await _go_on(table, asking._replace(waiting_for=asking.waiting_for - {visitor}))
    if visitor != asking.visitor:
        table.declined.add(asking.visitor)
    _end(table, Phrase("The move stays on the board."))


async def settle(table: Table) -> None:
    """Call when people have come or gone, seats have changed, or time has passed."""
    if not (asking := table.asking):
        return
    if table.seating.seats[asking.seat].holder != asking.visitor or not table.is_here(
        asking.visitor
    ):
        _end(table, Phrase("{name} has left, so the move stays.", name=table.name(asking.seat)))
    elif monotonic() - asking.since > table.shared.limits.patience_seconds:
        _end(table, Phrase("Nobody answered, so the move stays on the board."))
    else:
        await _go_on(table, asking)


async def _go_on(table: Table, asking: Asking) -> None:
    awaited = (v for v in asking.waiting_for if table.is_here(v) and table.seating.played_by(v))
    asking = asking._replace(waiting_for=frozenset(awaited))
    if not asking.waiting_for:
        await act(table, asking.seat, f"undo {asking.turn}", asking.turn)
        await hand_back(table, [asking.seat])
    elif asking != table.asking:
        table.asking = asking
        show_seats(table)


def _end(table: Table, why: Phrase) -> None:
    table.asking = None
    show_seats(table)
    table.announce(why)
