"""Who may be at a table, how it is played, and waving to the others."""

from schluempfe.language import Phrase
from schluempfe.rules.record import Speed
from schluempfe.tables.actions.changes import reseat
from schluempfe.tables.actions.seats import seat_at
from schluempfe.tables.host import Connection
from schluempfe.tables.protocol.received import Gesture, encode
from schluempfe.tables.refusal import Refusal, too_fast
from schluempfe.tables.table import Table, removed


def dismiss(connection: Connection, refusal: Refusal) -> None:
    """Say why, and close."""
    connection.send(encode(refusal.as_message()))
    connection.close(refusal)


async def close(table: Table, visitor: str, closed: bool) -> None:
    _check_host(table, visitor)
    await reseat(table, table.seating.changed(closed=closed))


async def remove(table: Table, visitor: str, index: int | None) -> None:
    """Send away the guest at a seat, or else all who watch.

    The table closes too, or they could come back by the same link as somebody new.
    """
    _check_host(table, visitor)
    seating = table.seating
    if index is None:
        unwanted = {each.visitor for each in table.watchers()}
    elif (guest := seat_at(table, index).holder) and guest != visitor:
        unwanted, seating = {guest}, seating.without(guest)
    else:
        raise Refusal("invalid", Phrase("No guest sits there."))
    locked_out = (*seating.removed, *filter(None, unwanted))
    most = table.shared.limits.removed_per_table
    await reseat(table, seating.changed(removed=locked_out[-most:], closed=True))
    for connection in table.connections:
        if connection.visitor in unwanted:
            dismiss(connection, removed())


async def change_settings(table: Table, speed: Speed | None, hints: bool | None) -> None:
    seating = table.seating
    hints = seating.hints if hints is None else hints
    if hints != seating.hints and seating.remote:
        raise Refusal("forbidden", Phrase("With guests at the table, hints stay as agreed."))
    await reseat(table, seating.changed(speed=speed or seating.speed, hints=hints))


def react(table: Table, visitor: str, picture: Gesture) -> None:
    if not (seats := table.seating.held_by(visitor)):
        raise only_players()
    if not table.reactions.take(visitor):
        raise too_fast()
    table.tell({"type": "reaction", "seat": seats[0], "picture": picture})


def only_players() -> Refusal:
    return Refusal("forbidden", Phrase("Only the players can do that."))


def _check_host(table: Table, visitor: str) -> None:
    if visitor != table.seating.host:
        raise Refusal("forbidden", Phrase("Only the host can do that."))
