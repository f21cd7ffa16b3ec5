"""A game as a numbered series of actions. The same code plays them live and replays the store."""

from copy import copy
from typing import Literal

from schluempfe.rules.game import Game
from schluempfe.rules.opening import FLY_FACE, contenders
from schluempfe.rules.record import Player
from schluempfe.rules.ruleset import Rules

Phase = Literal["opening", "roll", "move", "over"]


def face_text(face: int) -> str:
    return "F" if face == FLY_FACE else str(face)


class Match:
    """Its actions: `roll F3`, `move S-3`, `undo TURN`, and for a real die `unroll`, `face 3` (of
    the opening roll) and `unface COUNT` (keeps that many faces).
    """

    def __init__(self, game: Game, real_die: bool) -> None:
        self.game = game
        self.number = 0
        self.real_die = real_die
        self._throws: list[tuple[int, int]] = []  # a real opening roll, as (seat, face)
        self._rounds: list[list[int | None]] = [list(faces) for faces in game.opening]
        self._to_throw: list[int] = []
        if real_die and not (game.opening or game.turn_count or game.open_roll):
            self._count_opening()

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
    def opening(self) -> list[list[int | None]]:
        return self._rounds

    def last_turn_of(self, seats: list[int]) -> int | None:
        game = self.game
        players = len(game.players)
        recent = range(game.turn_count - 1, max(game.turn_count - players, 0) - 1, -1)
        return next((turn for turn in recent if (game.first + turn) % players in seats), None)

    def correction(self) -> tuple[int, str] | None:
        """The seat that may withdraw a face of the real die, and the action that does it."""
        if not self.real_die:
            return None
        players, mover = self.game.players, self.game.position.mover
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        if self.phase == "move" and mover in people:
            return mover, "unroll"
        if self.last_turn_of(people) is None:
            for count, (seat, _) in reversed(list(enumerate(self._throws))):
                if seat in people:
                    return seat, f"unface {count}"
        return None

    def apply(self, action: str) -> None:
        game = self.game
        match action.split(" "):
            case ["roll", roll]:
                game.roll(roll)
            case ["move", move]:
                game.play(move)
            case ["undo", turn]:
                while game.turn_count > int(turn):
                    game.undo()
            case ["unroll"]:
                game.forget_rolls()
            case ["face", face] if self._to_throw:
                self._throws.append((self._to_throw[0], FLY_FACE if face == "F" else int(face)))
                self._count_opening()
            case ["unface", count]:
                del self._throws[int(count) :]
                self._count_opening()
            case _:
                raise ValueError(f"Unknown action {action!r}")
        self.number += 1

    def snapshot(self) -> Game:
        """A copy for another thread to read while the game goes on."""
        game = copy(self.game)
        vars(game).update({key: copy(v) for key, v in vars(game).items() if isinstance(v, list)})
        return game

    def seat(self, players: tuple[Player, ...]) -> None:
        self.game.players = players

    def _count_opening(self) -> None:
        players, rules = self.game.players, self.game.rules
        rounds: list[list[int | None]] = []
        waiting: list[int] = []
        seats = list(range(len(players)))
        for seat, face in self._throws:
            if not waiting:
                waiting = list(seats)
                rounds.append([None] * len(players))
            rounds[-1][seat] = face
            waiting.remove(seat)
            if not waiting:
                seats = contenders(rules.board, len(players), rounds)
        decided = len(seats) == 1
        self._rounds, self._to_throw = rounds, [] if decided else waiting or seats
        self.game = Game(players, rules, opening=rounds) if decided else undecided(players, rules)


def undecided(players: tuple[Player, ...] | list[Player], rules: Rules) -> Game:
    """A game whose opening roll is still to be made with a real die."""
    return Game(players, rules, first=0)
