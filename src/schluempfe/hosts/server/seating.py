"""Who sits where, and the table's settings. Stored as JSON; a change makes a new value."""

import secrets
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from schluempfe.rules.record import Player

Speed = Literal["slow", "normal", "fast", "instant"]


def new_key() -> str:
    return secrets.token_urlsafe(18)


class Seat(BaseModel, frozen=True):
    player: Player
    holder: str | None = None  # a visitor
    stand_in: bool = False
    key: str = Field(default_factory=new_key, repr=False)  # moves the seat to whoever shows it

    @property
    def free(self) -> bool:
        return self.holder is None and self.player.bot is None

    def given_to(self, visitor: str | None) -> "Seat":
        """The seat with a new key, so that no earlier holder can take it back."""
        return Seat(player=self.player, holder=visitor)


class Seating(BaseModel, frozen=True):
    seats: tuple[Seat, ...]
    host: str | None  # the visitor who set the table up
    key: str = Field(default_factory=new_key, repr=False)  # moves the host's role and seats
    real_die: bool = False
    hints: bool = True
    speed: Speed = "normal"
    rematch: str | None = None  # the next table

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def members(self) -> set[str]:
        """The visitors on whose lists the game stands."""
        return {each for each in (self.host, *(seat.holder for seat in self.seats)) if each}

    @property
    def remote(self) -> bool:
        holders = {seat.holder for seat in self.seats if seat.player.bot is None}
        return None in holders or len(holders) > 1

    @property
    def waiting(self) -> bool:
        return any(seat.free and not seat.stand_in for seat in self.seats)

    def held_by(self, visitor: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == visitor]

    def is_player(self, visitor: str) -> bool:
        return visitor in self.members

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def with_seat(self, index: int, seat: Seat) -> Self:
        return self.changed(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_stand_in(self, indices: list[int], stand_in: bool) -> Self:
        seats = (
            seat.model_copy(update={"stand_in": stand_in}) if index in indices else seat
            for index, seat in enumerate(self.seats)
        )
        return self.changed(seats=tuple(seats))

    def handed_over(self, old: str | None, new: str | None) -> Self:
        """Everything that one visitor has at this table goes to another, or to nobody."""
        seats = tuple(s.given_to(new) if old and s.holder == old else s for s in self.seats)
        if self.host == old:
            return self.changed(seats=seats, host=new, key=new_key())
        return self.changed(seats=seats)
