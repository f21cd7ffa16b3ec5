"""A game with the people at it. A change is first written, then applied, then shown.

So memory never holds what the disk does not, and reading needs no lock. Changing needs `lock`.
"""

import asyncio
from time import monotonic
from typing import NamedTuple

from schluempfe.hosts.server import archive, limits
from schluempfe.hosts.server.guest import Guest
from schluempfe.hosts.server.match import Match
from schluempfe.hosts.server.reach import Reach
from schluempfe.hosts.server.refusal import too_long
from schluempfe.hosts.server.seating import Seating
from schluempfe.hosts.server.store import Statement, Store
from schluempfe.hosts.server.views import Json, encode, events_of, faces, state_view
from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.game import Game


class UndoRequest(NamedTuple):
    seat: int
    turn: int
    waiting_for: frozenset[str]  # visitors


class Table:
    def __init__(
        self, table_id: str, seating: Seating, match: Match, store: Store, reach: Reach
    ) -> None:
        self.id = table_id
        self.seating = seating
        self.match = match
        self.lock = asyncio.Lock()
        self.guests: list[Guest] = []
        self.undo: UndoRequest | None = None
        self.undo_declined_at: int | None = None  # a state's number
        self.warming = False
        self.overdue = False  # the actor has kept the table waiting
        self.deleted = False
        self.bots: asyncio.Task[None] | None = None
        self.last_used = self.last_action = monotonic()
        self._store = store
        self._reach = reach

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def number(self) -> int:
        return self.match.number

    @property
    def url(self) -> str:
        return f"/t/{self.id}"

    @property
    def in_use(self) -> bool:
        return bool(self.guests or self.bots or self.lock.locked())

    def name(self, seat: int) -> story.Name:
        return story.name_of(self.game.players[seat])

    async def act(self, seat: int, action: str, turns: int, winner: int | None = None) -> None:
        """Take an action that is known to be valid. `turns` and `winner` hold after it."""
        if self.number >= limits.ACTIONS:
            raise too_long()
        await self._store.write(archive.append(self.id, self.number + 1, action, turns, winner))
        self.match.apply(action)
        self.last_action = monotonic()
        if self.undo or self.overdue:
            self.undo, self.overdue = None, False
            self.show_seats()
        self.tell(state_view(self.match, events_of(self.match, action, seat)))

    async def reseat(self, seating: Seating, *also: Statement) -> None:
        await self._store.write(*archive.reseat(self.id, seating), *also)
        if [s.holder for s in seating.seats] != [s.holder for s in self.seating.seats]:
            self.undo = None
            self.restart_patience()
        self.seating = seating
        self.match.seat(seating.players)
        self.show_seats()

    async def hand_back(self, visitor: str) -> None:
        """End the stand-ins at a visitor's seats."""
        seats = [s for s in self.seating.held_by(visitor) if self.seating.seats[s].stand_in]
        if seats:
            self.restart_patience()
            await self.reseat(self.seating.with_stand_in(seats, False))
            self.announce(*(Phrase("{name} is back.", name=self.name(seat)) for seat in seats))

    def restart_patience(self) -> None:
        self.last_action, self.overdue = monotonic(), False

    def check_patience(self) -> None:
        late = monotonic() - self.last_action > limits.PATIENCE_SECONDS
        if late and not self.overdue and self.guests and self.seating.remote:
            self.overdue = True
            self.show_seats()

    def is_present(self, seat: int) -> bool:
        holder = self.seating.seats[seat].holder
        return any(guest.visitor == holder for guest in self.guests)

    def may_replace(self, seat: int, visitor: str) -> bool:
        taken = self.seating.seats[seat]
        if taken.player.bot or taken.stand_in or not self.seating.is_player(visitor):
            return False
        late = self.overdue and seat == self.match.actor and not self.seating.waiting
        return taken.holder == visitor or not self.is_present(seat) or late

    def tell(self, message: Json) -> None:
        text = encode(message)
        for guest in self.guests:
            guest.send(text)

    def announce(self, *says: Phrase) -> None:
        self.tell({"type": "notice", "says": says})

    def show_seats(self) -> None:
        texts: dict[tuple[str, str], str] = {}
        members = self.seating.members
        for guest in self.guests:
            # All who watch see the same.
            reader = (guest.visitor if guest.visitor in members else "", guest.host)
            if reader not in texts:
                texts[reader] = encode(self.view(*reader))
            guest.send(texts[reader])

    def watchers(self) -> list[Guest]:
        members = self.seating.members
        return [guest for guest in self.guests if guest.visitor not in members]

    def view(self, visitor: str, host: str) -> Json:
        seating, rules, undo = self.seating, self.game.rules, self.undo
        address = self._reach.invitation_url(host)
        seats = [
            {
                "name": self.name(index),
                "colour": seat.player.colour,
                "bot": seat.player.bot,
                "free": seat.free,
                "present": seat.player.bot is not None or self.is_present(index),
                "stand_in": seat.stand_in,
                "replaceable": self.may_replace(index, visitor),
            }
            for index, seat in enumerate(seating.seats)
        ]
        asked = undo.waiting_for if undo else ()
        waiting_for = [i for i, seat in enumerate(seating.seats) if seat.holder in asked]
        return {
            "type": "table",
            "id": self.id,
            "board": rules.board.model_dump(),
            "board_title": story.board_title(rules.board.name),
            "rules": dict(rules.house),
            "faces": list(faces(rules.board)),
            "real_die": seating.real_die,
            "hints": seating.hints,
            "speed": seating.speed,
            "seats": seats,
            "you": {"seats": seating.held_by(visitor), "player": seating.is_player(visitor)},
            "watchers": len({guest.visitor or guest for guest in self.watchers()}),
            "remote": seating.remote,
            "waiting": seating.waiting and self.match.phase != "over",
            "warming": self.warming,
            "undo": undo and {"seat": undo.seat, "turn": undo.turn, "waiting_for": waiting_for},
            "rematch": seating.rematch and f"/t/{seating.rematch}",
            "invite": {
                "url": address and address + self.url,
                "qr": address and f"/api/tables/{self.id}/qr.svg",
                "reach": self._reach.kind,
                "help": self._reach.help(),
            },
        }
