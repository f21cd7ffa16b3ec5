"""Who sits where, and the table's settings. Stored as JSON; a change makes a new value."""

import secrets
from collections.abc import Collection
from typing import Any, Self

from pydantic import BaseModel, Field

from schluempfe.rules.record import Player, Settings, Speed


def new_key() -> str:
    return secrets.token_urlsafe(18)


class Seat(BaseModel, frozen=True, defer_build=True):
    player: Player
    holder: str | None = None  # a visitor
    stand_in: bool = False
    resting: bool = False  # the holder asked for the stand-in, so coming back does not end it
    key: str = Field(default_factory=new_key, repr=False)  # moves the seat to whoever shows it

    @property
    def free(self) -> bool:
        return self.holder is None and self.player.bot is None

    def given_to(self, visitor: str | None, stand_in: bool = False) -> Seat:
        """The seat with a new key, so that no earlier holder can take it back."""
        return Seat(player=self.player, holder=visitor, stand_in=stand_in)

    def named(self, name: str) -> Self:
        return self.model_copy(update={"player": self.player.model_copy(update={"name": name})})


class Seating(BaseModel, frozen=True, defer_build=True):
    seats: tuple[Seat, ...]
    host: str | None  # the visitor who set the table up
    key: str = Field(default_factory=new_key, repr=False)  # moves the host's role and seats
    real_die: bool = False
    hints: bool = True
    speed: Speed = "normal"
    rematch: str | None = None  # the next table
    series: str | None = None  # the first table, if this is a rematch
    wins: tuple[int, ...] = ()  # by seat, at the tables before this one
    closed: bool = False
    removed: tuple[str, ...] = ()  # visitors

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def settings(self) -> Settings:
        return Settings(real_die=self.real_die, hints=self.hints, speed=self.speed)

    @property
    def members(self) -> frozenset[str]:
        """The visitors on whose lists the game stands."""
        return frozenset(filter(None, (self.host, *(seat.holder for seat in self.seats))))

    @property
    def remote(self) -> bool:
        holders = {seat.holder for seat in self.seats if seat.player.bot is None}
        return None in holders or len(holders) > 1

    @property
    def waiting(self) -> bool:
        return any(seat.free and not seat.stand_in for seat in self.seats)

    def held_by(self, visitor: str) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.holder == visitor]

    def played_by(self, visitor: str) -> list[int]:
        """The visitor's seats that have no stand-in."""
        return [index for index in self.held_by(visitor) if not self.seats[index].stand_in]

    def is_player(self, visitor: str) -> bool:
        return visitor in self.members

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def with_seat(self, index: int, seat: Seat) -> Self:
        return self.changed(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_stand_in(self, seats: Collection[int], stand_in: bool, resting: bool = False) -> Self:
        update = {"stand_in": stand_in, "resting": resting}
        changed = (
            s.model_copy(update=update) if i in seats else s for i, s in enumerate(self.seats)
        )
        return self.changed(seats=tuple(changed))

    def handed_over(self, old: str | None, new: str) -> Self:
        """The host's role and seats go to another visitor."""
        seats = tuple(s.given_to(new) if old and s.holder == old else s for s in self.seats)
        return self.changed(seats=seats, host=new, key=new_key())

    def without(self, visitor: str) -> Self:
        """Stand-ins play a leaver's seats, and the next holder becomes the host."""
        seats = tuple(s.given_to(None, True) if s.holder == visitor else s for s in self.seats)
        if self.host != visitor:
            return self.changed(seats=seats)
        heir = next((seat.holder for seat in seats if seat.holder), None)
        return self.changed(seats=seats, host=heir, key=new_key())

    def score(self, winner: int | None) -> list[int]:
        wins = self.wins or (0,) * len(self.seats)
        return [count + (seat == winner) for seat, count in enumerate(wins)]

    def for_rematch(self, table_id: str, winner: int | None) -> Self:
        return self.changed(
            seats=tuple(seat.model_copy(update={"key": new_key()}) for seat in self.seats),
            key=new_key(),
            rematch=None,
            series=self.series or table_id,
            wins=tuple(self.score(winner)),
        )
