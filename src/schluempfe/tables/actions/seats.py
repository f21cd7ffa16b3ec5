"""Taking a seat, leaving it to the computer, and carrying it to another device."""

import secrets
from collections.abc import Iterable

from schluempfe.language import Phrase
from schluempfe.picture.qr import qr_data_address
from schluempfe.tables.actions.changes import reseat
from schluempfe.tables.host import Connection
from schluempfe.tables.protocol.received import Carried, encode
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.seating import Seat
from schluempfe.tables.table import Resources, Table, closed


def seat_at(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seating.seats):
        raise Refusal("invalid", Phrase("This table has no such seat."))
    return table.seating.seats[index]


async def check_may_join(shared: Resources, visitor: str, table: Table | None = None) -> None:
    """Whether another game fits on a visitor's list."""
    if not visitor:
        raise Refusal("forbidden", Phrase("Allow cookies for this page, then reload it."))
    if table and table.seating.is_player(visitor):
        return
    if await shared.store.count(visitor) >= (most := shared.limits.games_per_visitor):
        raise Refusal(
            "limit", Phrase("You have {most} games already. Delete one first.", most=most)
        )


async def sit(table: Table, visitor: str, index: int, name: str, also: bool) -> None:
    seat, seating = seat_at(table, index), table.seating
    if seat.holder == visitor or (
        seating.held_by(visitor) and visitor != seating.host and not also
    ):
        raise Refusal("stale", Phrase("You have a seat already."))
    # So that a game can go on at one screen when its guests cannot reach it.
    takes_over = also and visitor == seating.host and seat.holder and not table.is_here(seat.holder)
    if not (seat.free or takes_over):
        raise Refusal("forbidden", Phrase("This seat is already taken."))
    if seating.closed and not seating.is_player(visitor):
        raise closed()
    table.game.position.check_unfinished()
    await check_may_join(table.shared, visitor, table)
    taken = seat.given_to(visitor).named(name or seat.player.name)
    await reseat(table, seating.with_seat(index, taken))
    table.announce(Phrase("{name} sits down at the table.", name=table.name(index)))


async def rename(table: Table, visitor: str, index: int, name: str) -> None:
    seat = seat_at(table, index)
    if visitor != (seat.holder or table.seating.host):
        raise _not_yours()
    await reseat(table, table.seating.with_seat(index, seat.named(name)))


async def free(table: Table, visitor: str, index: int) -> None:
    """A game that has begun goes on with a stand-in, until somebody takes the seat."""
    seat, name = seat_at(table, index), table.name(index)
    if not table.may_free(index, visitor):
        raise _not_yours()
    freed = seat.given_to(None, stand_in=table.game.turn_count > 0).named("")
    await reseat(table, table.seating.with_seat(index, freed))
    table.announce(Phrase("The seat of {name} is free again.", name=name))


async def stand_in(table: Table, visitor: str, index: int) -> None:
    resting = seat_at(table, index).holder == visitor
    if not table.may_replace(index, visitor):
        raise Refusal("forbidden", Phrase("The computer cannot stand in for this seat now."))
    await reseat(table, table.seating.with_stand_in([index], True, resting))
    table.announce(Phrase("The computer stands in for {name}.", name=table.name(index)))


async def resume(table: Table, visitor: str, index: int | None) -> None:
    if index is not None and seat_at(table, index).holder != visitor:
        raise _not_yours()
    await hand_back(table, table.seating.held_by(visitor) if index is None else [index])


async def welcome_back(table: Table, visitor: str) -> None:
    """End the stand-ins that others called in while the visitor was away."""
    seating = table.seating
    await hand_back(table, (i for i in seating.held_by(visitor) if not seating.seats[i].resting))


async def hand_back(table: Table, indices: Iterable[int]) -> None:
    if seats := [index for index in indices if table.seating.seats[index].stand_in]:
        table.restart_patience()
        await reseat(table, table.seating.with_stand_in(seats, False))
        table.announce(*(Phrase("{name} is back.", name=table.name(seat)) for seat in seats))


def carry(table: Table, connection: Connection, index: int) -> None:
    seat, invitations = seat_at(table, index), table.shared.invitations
    if seat.holder != connection.visitor:
        raise _not_yours()
    url = invitations.link(table.id, connection.origin, seat.key)
    carried: Carried = {
        "type": "carry",
        "seat": index,
        "key": seat.key,
        "url": url,
        "qr": url and qr_data_address(url),
        "reach": invitations.audience,
    }
    connection.send(encode(carried))


async def claim(table: Table, visitor: str, key: str) -> None:
    def fits(own: str) -> bool:
        return secrets.compare_digest(key.encode(), own.encode())

    seating = table.seating
    seating = seating.changed(removed=tuple(each for each in seating.removed if each != visitor))
    await check_may_join(table.shared, visitor, table)
    if fits(seating.key):
        return await reseat(table, seating.handed_over(seating.host, visitor))
    for index, seat in enumerate(seating.seats):
        if fits(seat.key) and seat.player.bot is None:
            return await reseat(table, seating.with_seat(index, seat.given_to(visitor)))
    raise Refusal("forbidden", Phrase("This link to a seat has been used, or is incomplete."))


def _not_yours() -> Refusal:
    return Refusal("forbidden", Phrase("This is not your seat."))
