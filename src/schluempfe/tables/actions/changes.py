"""A change is first written, then applied, then shown. So nobody sees what a crash would lose."""

from schluempfe.language import Phrase
from schluempfe.tables import archive
from schluempfe.tables.protocol.received import encode
from schluempfe.tables.refusal import too_long
from schluempfe.tables.seating import Seating
from schluempfe.tables.store import Change
from schluempfe.tables.table import Table
from schluempfe.tables.views.state import events_of, state_view
from schluempfe.tables.views.table import table_view


async def act(table: Table, seat: int, action: str, turns: int, winner: int | None = None) -> None:
    """Take an action that is known to be valid. `turns` and `winner` hold after it."""
    if table.number >= table.shared.limits.actions:
        raise too_long()
    was_over = table.journal.phase == "over"
    await table.shared.store.write(archive.step(table.id, table.number + 1, action, turns, winner))
    table.journal.apply(action)
    changes_seats = table.asking or table.overdue or was_over or winner is not None
    if table.asking and not action.startswith("undo"):
        table.announce(Phrase("The game went on, so the move stays on the board."))
    table.asking = None
    table.declined.clear()
    table.restart_patience()
    if changes_seats:
        show_seats(table)
    table.tell(state_view(table.journal, events_of(table.journal, action, seat)))


async def reseat(table: Table, seating: Seating, *also: Change) -> None:
    await table.shared.store.write(*archive.reseating(table.id, seating), *also)
    if [s.holder for s in seating.seats] != [s.holder for s in table.seating.seats]:
        table.restart_patience()
    table.seating = seating
    table.journal.follow(seating)
    show_seats(table)


def show_seats(table: Table) -> None:
    texts: dict[tuple[str, str], str] = {}
    members = table.seating.members
    for each in table.connections:
        # All who watch see the same, if they could take a seat.
        reader = (each.visitor if each.visitor in members else each.visitor and "?", each.origin)
        if reader not in texts:
            texts[reader] = encode(table_view(table, *reader))
        each.send(texts[reader])
