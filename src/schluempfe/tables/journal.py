"""A game as a numbered series of actions. The same code plays them live and replays the store.

roll F3      a roll; with a real die, the computer's own end in " computer"
move S-3
undo TURN
withdraw     a real die's open roll; the later ones stay
face 3       one throw of a real opening roll; the computer's are marked like its rolls
unface COUNT keeps that many throws
unroll       only in games of database 2: drops all rolls that are not played
"""

from typing import Literal, NamedTuple

from schluempfe.rules.game import Game
from schluempfe.rules.notation import Roll
from schluempfe.rules.opening import FLY_FACE, Round, contenders
from schluempfe.rules.players import Players
from schluempfe.rules.position import SmurfCounts
from schluempfe.rules.record import Settings
from schluempfe.rules.ruleset import Rules
from schluempfe.tables.protocol.state import Phase
from schluempfe.tables.seating import Seating

BY_COMPUTER = "computer"


class Correction(NamedTuple):
    seat: int
    of: Literal["roll", "opening"]
    action: str


class _Throw(NamedTuple):
    seat: int
    face: int
    entered: bool  # by a person


def face_text(face: int) -> str:
    return "F" if face == FLY_FACE else str(face)


def new_game(
    players: Players, rules: Rules, smurfs: SmurfCounts, settings: Settings, opening: list[Round]
) -> Game:
    """Without an opening roll, the computer makes one, or leaves it to the real die."""
    first = 0 if settings.real_die and not opening else None
    return Game(players, rules, smurfs=smurfs, settings=settings, opening=opening, first=first)


def rematch_of(game: Game) -> Game:
    """With the same head starts. A game that was taken up halfway had none."""
    smurfs = game.start.still_out if game.start.is_start else None
    return new_game(game.players, game.rules, smurfs, game.settings, [])


class Journal:
    def __init__(self, game: Game, seating: Seating) -> None:
        self.game = game
        self.number = 0
        self.taken_back = False
        self.follow(seating)
        self._throws: list[_Throw] = []
        self._rounds: list[list[int | None]] = [list(faces) for faces in game.opening]
        self._to_throw: list[int] = []
        self._entered_a_roll = False
        self._computers_turns: set[int] = set()
        # By seat and throw, or None for its first roll: a corrected opening changes none of them.
        self._computers_first: dict[tuple[int, int | None], str] = {}
        begun = game.opening or game.turn_count or game.open_roll or not game.start.is_start
        if self.real_die and not begun:
            self._count_opening()

    def follow(self, seating: Seating) -> None:
        """Keep the names and settings in the game, so that its file has them."""
        self.game.players = seating.players
        self.game.settings = seating.settings

    @property
    def real_die(self) -> bool:
        return self.game.settings.real_die

    @property
    def phase(self) -> Phase:
        if self._to_throw:
            return "opening"
        if self.game.position.winner is not None:
            return "over"
        return "move" if self.game.open_roll else "roll"

    @property
    def actor(self) -> int | None:
        if self._to_throw:
            return self._to_throw[0]
        position = self.game.position
        return position.mover if position.winner is None else None

    @property
    def open_roll(self) -> Roll | None:
        return self.game.open_roll if self.phase == "move" else None

    @property
    def opening(self) -> list[list[int | None]]:
        return self._rounds

    def last_turn_of(self, seats: list[int]) -> int | None:
        game = self.game
        players = len(game.players)
        recent = range(game.turn_count - 1, max(game.turn_count - players, 0) - 1, -1)
        return next((turn for turn in recent if (game.first + turn) % players in seats), None)

    def correction(self) -> Correction | None:
        """Only a face that a person entered can be withdrawn."""
        game = self.game
        if not self.real_die:
            return None
        if self.phase == "move" and self._is_persons(game.turn_count in self._computers_turns):
            return Correction(game.position.mover, "roll", "withdraw")
        if not self._entered_a_roll and game.turn_count < len(game.players):
            for count, throw in reversed(list(enumerate(self._throws))):
                if throw.entered:
                    return Correction(throw.seat, "opening", f"unface {count}")
        return None

    def computers_earlier_roll(self) -> str | None:
        """What the computer rolled here before the opening was corrected."""
        key = self._first_key()
        return key and self._computers_first.get(key)

    def apply(self, action: str) -> None:
        game = self.game
        match action.split(" "):
            case ["roll", roll, *mark]:
                if self._note(roll, bool(mark)):
                    self._entered_a_roll = True
                    self._computers_turns.discard(game.turn_count)
                elif self.real_die:
                    self._computers_turns.add(game.turn_count)
                game.roll(roll)
            case ["move", move]:
                game.play(move)
            case ["undo", turn]:
                while game.turn_count > int(turn):
                    game.undo()
            case ["withdraw"]:
                game.withdraw_roll()
            case ["unroll"]:
                game.forget_rolls()
            case ["face", face, *mark] if self._to_throw:
                pips = FLY_FACE if face == "F" else int(face)
                self._throws.append(_Throw(self._to_throw[0], pips, self._note(face, bool(mark))))
                self._count_opening()
            case ["unface", count]:
                del self._throws[int(count) :]
                self._computers_turns.clear()
                self._count_opening()
            case _:
                raise ValueError(f"Unknown action {action!r}")
        self.taken_back = action.startswith("undo")
        self.number += 1

    def _is_persons(self, marked: bool) -> bool:
        return not marked and self.actor is not None and not self.game.players[self.actor].bot

    def _note(self, shown: str, marked: bool) -> bool:
        """Whether a person entered it."""
        if not self.real_die:
            return False
        entered = self._is_persons(marked)
        if not entered and (key := self._first_key()):
            self._computers_first[key] = shown
        return entered

    def _first_key(self) -> tuple[int, int | None] | None:
        if (seat := self.actor) is None or self.game.turn_count >= len(self.game.players):
            return None
        throws = sum(throw.seat == seat for throw in self._throws)
        return seat, throws if self._to_throw else None

    def _count_opening(self) -> None:
        game = self.game
        rounds: list[list[int | None]] = []
        waiting: list[int] = []
        seats = list(range(len(game.players)))
        for seat, face, _ in self._throws:
            if not waiting:
                waiting = list(seats)
                rounds.append([None] * len(game.players))
            rounds[-1][seat] = face
            waiting.remove(seat)
            if not waiting:
                seats = contenders(game.rules.board, len(game.players), rounds)
        decided = len(seats) == 1
        self._rounds, self._to_throw = rounds, [] if decided else waiting or seats
        opening: list[Round] = [*rounds] if decided else []
        self.game = new_game(game.players, game.rules, game.start.still_out, game.settings, opening)
