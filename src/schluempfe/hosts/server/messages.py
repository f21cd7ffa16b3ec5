"""What the page may send, who may send it, and what it does."""

import secrets
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from schluempfe.hosts.server import playing
from schluempfe.hosts.server.guest import Guest
from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.reach import qr_code
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.seating import Seat, Speed
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.views import encode
from schluempfe.language import Phrase
from schluempfe.rules.notation import Move
from schluempfe.rules.validation import Name, explain


class Message(BaseModel, strict=True, extra="forbid"):
    cost: ClassVar[int] = 10  # against the socket's rate
    players_only: ClassVar[bool] = True

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        """Runs under the table's lock."""
        raise NotImplementedError


class Numbered(Message):
    cost = 1
    n: int

    def check_current(self, table: Table) -> None:
        if self.n != table.number:
            raise Refusal("stale", Phrase("The game has moved on in the meantime."))

    def actor(self, table: Table, guest: Guest) -> int:
        self.check_current(table)
        table.game.position.check_unfinished()
        seat = table.match.actor
        if table.seating.waiting:
            raise Refusal("forbidden", Phrase("The game waits until every seat is taken."))
        if seat is None or table.seating.seats[seat].holder != guest.visitor:
            raise Refusal("forbidden", Phrase("It is not your turn."))
        return seat


class AboutSeat(Message):
    seat: int

    def chosen(self, table: Table) -> Seat:
        if not 0 <= self.seat < len(table.seating.seats):
            raise Refusal("invalid", Phrase("This table has no such seat."))
        return table.seating.seats[self.seat]


class RollDie(Numbered):
    type: Literal["roll"]
    roll: str | None = None

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        seat = self.actor(table, guest)
        if self.roll is None and table.seating.real_die:
            raise Refusal("invalid", Phrase("Tap the face that your die shows."))
        if self.roll is not None and not table.seating.real_die:
            raise Refusal("forbidden", Phrase("At this table the computer rolls the die."))
        await playing.roll(table, seat, self.roll)
        await table.hand_back(guest.visitor)


class PlayMove(Numbered):
    type: Literal["move"]
    move: str

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        await playing.move(table, self.actor(table, guest), Move.parse(self.move))
        await table.hand_back(guest.visitor)


class Unroll(Numbered):
    type: Literal["unroll"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        self.check_current(table)
        await playing.correct_die(table, guest.visitor)


class Undo(Numbered):
    type: Literal["undo"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        self.check_current(table)
        await playing.ask_to_undo(table, guest.visitor)


class Consent(Message):
    type: Literal["consent"]
    agree: bool

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        await playing.answer_undo(table, guest.visitor, self.agree)


class Sit(AboutSeat):
    players_only = False
    type: Literal["sit"]
    name: Name = ""

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        seat = self.chosen(table)
        if not seat.free:
            raise Refusal("forbidden", Phrase("This seat is already taken."))
        table.game.position.check_unfinished()
        lobby.check_may_join(guest.visitor, table)
        player = seat.player.model_copy(update={"name": self.name or seat.player.name})
        taken = Seat(player=player, holder=guest.visitor)
        await table.reseat(table.seating.with_seat(self.seat, taken))
        table.announce(Phrase("{name} sits down at the table.", name=table.name(self.seat)))


class StandIn(AboutSeat):
    type: Literal["stand_in"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        self.chosen(table)
        if not table.may_replace(self.seat, guest.visitor):
            raise Refusal("forbidden", Phrase("The computer cannot stand in for this seat now."))
        await table.reseat(table.seating.with_stand_in([self.seat], True))
        table.announce(Phrase("The computer stands in for {name}.", name=table.name(self.seat)))


class Resume(Message):
    type: Literal["resume"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        await table.hand_back(guest.visitor)


class Carry(AboutSeat):
    cost = 100  # a QR code takes milliseconds
    type: Literal["carry"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        seat = self.chosen(table)
        if seat.holder != guest.visitor:
            raise Refusal("forbidden", Phrase("This is not your seat."))
        address = lobby.reach.invitation_url(guest.host)
        url = address and f"{address}{table.url}#key={seat.key}"
        qr = url and qr_code(url).svg_data_uri(light="#fff", omitsize=True)
        answer = {"seat": self.seat, "url": url, "qr": qr, "reach": lobby.reach.kind}
        guest.send(encode({"type": "carry", **answer}))


class Claim(Message):
    players_only = False
    type: Literal["claim"]
    key: str

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        seating, visitor = table.seating, guest.visitor
        lobby.check_may_join(visitor, table)
        if self._fits(seating.key):
            return await table.reseat(seating.handed_over(seating.host, visitor))
        for index, seat in enumerate(seating.seats):
            if self._fits(seat.key) and seat.player.bot is None:
                return await table.reseat(seating.with_seat(index, seat.given_to(visitor)))
        raise Refusal("forbidden", Phrase("This link to a seat has been used, or is incomplete."))

    def _fits(self, key: str) -> bool:
        return secrets.compare_digest(self.key.encode(), key.encode())


class Settings(Message):
    type: Literal["settings"]
    speed: Speed | None = None
    hints: bool | None = None

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        seating = table.seating
        if self.hints not in (None, seating.hints) and seating.remote:
            raise Refusal("forbidden", Phrase("With guests at the table, hints stay as agreed."))
        await table.reseat(seating.changed(**self.model_dump(exclude={"type"}, exclude_none=True)))


class Rematch(Message):
    type: Literal["rematch"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        if table.match.phase != "over":
            raise Refusal("forbidden", Phrase("Finish this game first."))
        await lobby.rematch(table, guest)


class Ping(Message):
    cost = 1
    players_only = False
    type: Literal["ping"]

    async def handle(self, lobby: Lobby, table: Table, guest: Guest) -> None:
        guest.send('{"type":"pong"}')


_Turns = RollDie | PlayMove | Unroll | Undo | Consent
_Seats = Sit | StandIn | Resume | Carry | Claim
_ANY: TypeAdapter[Message] = TypeAdapter(
    Annotated[_Turns | _Seats | Settings | Rematch | Ping, Field(discriminator="type")]
)


def parse(text: str) -> Message:
    try:
        return _ANY.validate_json(text)
    except ValidationError as error:
        if not error.errors()[0]["loc"]:
            raise Refusal("invalid", Phrase("The server does not know this message.")) from None
        raise Refusal("invalid", explain(error, [])[1]) from None
