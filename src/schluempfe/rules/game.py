"""A game is its record: the opening roll, every turn, and the rolls that are still to play."""

import random
import struct
from collections.abc import Sequence
from typing import NamedTuple, Self

from schluempfe.files import PathLike, read_at_most, write_whole
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import complete
from schluempfe.rules.kernel import ALL_HOME
from schluempfe.rules.notation import Move, MoveError, Roll, as_move
from schluempfe.rules.opening import Round, contenders, roll_opening
from schluempfe.rules.position import Position, check_player_count
from schluempfe.rules.record import (
    COLOURS,
    MAX_RECORD_BYTES,
    MAX_RECORD_TURNS,
    Player,
    Record,
    too_long,
)
from schluempfe.rules.ruleset import Rules, default_rules
from schluempfe.rules.validation import RecordError

# A turn's state, roll and move. As objects, a server's long games make garbage collection slow.
_PACKED_TURN = struct.Struct("9I")


class Turn(NamedTuple):
    position: Position  # before the move
    roll: Roll
    move: Move


class _SystemDice(random.SystemRandom):
    def __reduce__(self) -> tuple[type, tuple[()]]:
        """They have no state, so a game with these dice can be copied and pickled."""
        return (_SystemDice, ())


class Game:
    """`players` is a number, or a name or `Player` for each seat.

    Without a seed the dice come from the operating system. The opening roll is made at once,
    unless `opening` gives its rounds or `first` names the seat that begins.
    """

    def __init__(
        self,
        players: int | Sequence[Player | str] = 2,
        rules: Rules | None = None,
        seed: int | None = None,
        *,
        opening: Sequence[Round] = (),
        first: int | None = None,
    ) -> None:
        self.rules = rules or default_rules()
        self.players = _seated(players)
        self._dice = _SystemDice() if seed is None else random.Random(seed)
        if first is None and not opening:
            opening = roll_opening(self.rules.board, len(self.players), self._dice)
        self.opening = tuple(map(tuple, opening))
        seats = contenders(self.rules.board, len(self.players), opening)
        self.first = seats[0] if first is None else first
        if opening and seats != [self.first]:
            raise RecordError(
                Phrase("The opening roll does not make player {seat} begin.", seat=self.first + 1)
            )
        self.position = Position.start(len(self.players), self.rules, self.first)
        self._state = self.position.state
        self._played: list[bytes] = []
        self._seen: list[Roll] = []  # the next one last

    @property
    def open_roll(self) -> Roll | None:
        """The roll that has been seen and is next to be played."""
        return self._seen[-1] if self._seen else None

    @property
    def turn_count(self) -> int:
        return len(self._played)

    @property
    def turns(self) -> list[Turn]:
        return [self.turn(index) for index in range(len(self._played))]

    def turn(self, index: int) -> Turn:
        a, b, c, d, fly, mover, players, roll, move = _PACKED_TURN.unpack(self._played[index])
        position = Position(self.rules, (a, b, c, d, fly, mover, players))
        return Turn(position, Roll.from_code(roll), Move.from_code(move))

    def roll(self, shown: str | None = None) -> Roll:
        """The open roll, or else a new one. `shown` enters what a real die showed."""
        seen = self._seen
        if ALL_HOME in self._state:
            self.position.check_unfinished()
        if not seen:
            if len(self._played) >= MAX_RECORD_TURNS:
                raise MoveError(too_long())
            if shown is None:
                outcomes = self.rules.outcomes
                seen.append(outcomes[int(self._dice.random() * len(outcomes))])
            else:
                seen.append(self.rules.roll(shown))
        elif shown is not None and self.rules.roll(shown) != seen[-1]:
            raise MoveError(Phrase("The roll {roll} must be played first.", roll=seen[-1]))
        return seen[-1]

    def play(self, move: Move | str) -> None:
        """Play a move with the open roll."""
        state, seen = self._state, self._seen
        if not seen or ALL_HOME in state:
            self.position.check_unfinished()
            raise MoveError(Phrase("Roll the die first."))
        if type(move) is not Move:
            move = as_move(move)
        legal = self.position.legal(seen[-1])
        code = legal.get(move)
        if code is None:
            raise MoveError(
                Phrase(
                    "{move} is not legal with the roll {roll}. Legal: {moves}.",
                    move=str(move),
                    roll=seen[-1],
                    moves=", ".join(map(str, legal)),
                )
            )
        self._played.append(_PACKED_TURN.pack(*state, seen.pop().code, code))
        self._state = state = self.rules.engine.advance(state, code)
        self.position = Position(self.rules, state)

    def undo(self) -> Turn:
        """Take back the last turn. Its roll comes again, and so does every later one."""
        if not self._played:
            raise MoveError(Phrase("There is no turn to take back."))
        turn = self.turn(-1)
        self._played.pop()
        self._seen.append(turn.roll)
        self.position, self._state = turn.position, turn.position.state
        return turn

    def forget_rolls(self) -> None:
        """Drop the rolls that are not played yet: for a real die whose face was entered wrongly."""
        self._seen.clear()

    def dumps(self) -> str:
        """The text of the saved game."""
        return Record(
            format=1,
            board=self.rules.board.model_dump(),
            rules=dict(self.rules.house),
            players=list(self.players),
            opening=list(map(list, self.opening)),
            first=self.first + 1,
            turns=[{"roll": roll, "move": str(move)} for _, roll, move in self.turns],
            seen=list(reversed(self._seen)),
        ).text()

    def save(self, path: PathLike) -> None:
        write_whole(path, self.dumps().encode())

    @classmethod
    def loads(cls, content: str | bytes, seed: int | None = None) -> Self:
        """Replay a saved game, checking every move. The seed is for the rolls still to come."""
        record = Record.parse(content)
        try:
            rules = Rules(Board(**record.board), **complete(record.rules))
            game = cls(record.players, rules, seed, opening=record.opening, first=record.first - 1)
            seen = [rules.roll(text) for text in reversed(record.seen)]
        except SchluempfeError as error:
            raise RecordError(error.phrase) from None
        for number, turn in enumerate(record.turns, start=1):
            try:
                game.roll(turn["roll"])
                game.play(turn["move"])
            except SchluempfeError as error:
                phrase = Phrase("Turn {number}: {cause}", number=number, cause=error.phrase)
                raise RecordError(phrase) from None
        game._seen = seen
        return game

    @classmethod
    def load(cls, path: PathLike, seed: int | None = None) -> Self:
        return cls.loads(read_at_most(path, MAX_RECORD_BYTES, RecordError), seed)


def _seated(players: int | Sequence[Player | str]) -> tuple[Player, ...]:
    """The players, each with a colour of their own."""
    check_player_count(len(players) if isinstance(players, list | tuple) else players)
    if isinstance(players, int):
        return _NAMELESS[:players]
    given = [Player(name=each) if isinstance(each, str) else each for each in players]
    taken = [player.colour for player in given if player.colour]
    if len(set(taken)) < len(taken):
        raise RecordError(Phrase("Two players cannot have the same colour."))
    free = (colour for colour in COLOURS if colour not in taken)
    return tuple(each.model_copy(update={"colour": each.colour or next(free)}) for each in given)


_NAMELESS = tuple(Player(colour=colour) for colour in COLOURS)
