"""A game is its record: the first position, every turn, and the rolls that are still to play."""

import os
import random
import struct
from array import array
from collections.abc import Sequence
from copy import copy
from math import floor
from typing import NamedTuple, Self

from schluempfe.files import PathLike, read_at_most, write_whole
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import complete
from schluempfe.rules.kernel import BLACK, FLY, STATE_SIZE, advance
from schluempfe.rules.notation import Move, MoveError, Roll
from schluempfe.rules.opening import Round, Rounds, as_rounds, contenders, roll_opening
from schluempfe.rules.players import Players, seated
from schluempfe.rules.position import Position, SmurfCounts, as_position
from schluempfe.rules.record import (
    FORMAT,
    MAX_RECORD_BYTES,
    MAX_RECORD_TURNS,
    Player,
    Record,
    Settings,
    too_long,
)
from schluempfe.rules.ruleset import Rules, RulesLike, as_rules
from schluempfe.rules.validation import RecordError, as_seed, whole_number, wrong_kind

# As objects, a server's long games would make garbage collection slow.
_PACKED_STATE = struct.Struct(f"{STATE_SIZE}I")
_pack = _PACKED_STATE.pack
_USUAL = Settings()


class Turn(NamedTuple):
    position: Position  # before the move
    roll: Roll
    move: Move


class _SystemDice(random.SystemRandom):
    def __reduce__(self) -> tuple[type, tuple[()]]:
        """They have no state, so a game with these dice can be copied and pickled."""
        return (_SystemDice, ())


class Game:
    """`players` is a number, or a name, `Player` or bot for each seat.

    Without a seed the dice come from the operating system. The opening roll is made at once,
    unless `opening` gives its rounds or `first` names the seat that begins.
    """

    def __init__(
        self,
        players: Players = 2,
        rules: RulesLike = None,
        seed: int | None = None,
        *,
        smurfs: SmurfCounts = None,
        settings: Settings = _USUAL,
        opening: Sequence[Round] = (),
        first: int | None = None,
    ) -> None:
        self._rules = rules = as_rules(rules)
        self._players = seated(players)
        self.settings = settings
        self._dice = _dice(seed)
        count = len(self._players)
        opening = as_rounds(opening)
        if first is None and not opening:
            opening = roll_opening(rules.board, count, self._dice)
        seats = contenders(rules.board, count, opening)
        self._opening = opening
        first = seats[0] if first is None else whole_number(first, "first")
        if opening and seats != [first]:
            raise RecordError(
                Phrase("The opening roll does not make player {seat} begin.", seat=first + 1)
            )
        self._start = self._position = Position.start(count, rules, first, smurfs)
        self._states: list[bytes] = []  # before each turn
        self._played = array("I")  # each turn's move << 8 | roll
        self._open: Roll | None = None
        self._later: list[Roll | None] = []  # seen too, the next one last; None if withdrawn

    @classmethod
    def from_position(
        cls,
        position: Position | str,
        players: Players | None = None,
        seed: int | None = None,
        *,
        rules: RulesLike = None,
        settings: Settings = _USUAL,
    ) -> Self:
        """A new game that begins in any unfinished position, with no opening roll."""
        start = as_position(position, rules)
        players = start.players if players is None else players
        game = cls(players, start.rules, seed, settings=settings, first=0)
        game._begin_in(start)
        return game

    def _begin_in(self, start: Position) -> None:
        start.check_unfinished()
        _check_seats(start, self._players)
        self._start = self._position = start

    def __copy__(self) -> Self:
        """A game of its own. With a seed, both go on to roll the same."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._states, twin._played = copy(self._states), copy(self._played)
        twin._later, twin._dice = copy(self._later), copy(self._dice)
        return twin

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def position(self) -> Position:
        return self._position

    @property
    def start(self) -> Position:
        return self._start

    @property
    def first(self) -> int:
        return self._start.mover

    @property
    def opening(self) -> Rounds:
        return self._opening

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @players.setter
    def players(self, players: Players) -> None:
        given = seated(players)
        _check_seats(self._start, given)
        self._players = given

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if not isinstance(settings, Settings):
            raise wrong_kind("settings", "Settings", settings)
        self._settings = settings

    @property
    def open_roll(self) -> Roll | None:
        """The roll that has been seen and is next to be played."""
        return self._open

    @property
    def turn_count(self) -> int:
        return len(self._played)

    @property
    def turns(self) -> list[Turn]:
        return [self.turn(index) for index in range(len(self._played))]

    def turn(self, index: int) -> Turn:
        position = Position(self._rules, _PACKED_STATE.unpack(self._states[index]))
        move, roll = divmod(self._played[index], 256)
        return Turn(position, Roll.from_code(roll), Move.from_code(move))

    # `roll` and `play` are a script's inner loop, so they read a position's slots directly.

    def roll(self, shown: str | int | None = None) -> Roll:
        """The open roll, or else a new one. `shown` enters what a real die showed."""
        if self._position._over:
            self._position.check_unfinished()
        roll = self._open
        if roll is not None:
            if shown is not None and self._rules.roll(shown) != roll:
                raise MoveError(Phrase("The roll {roll} must be played first.", roll=roll))
        elif len(self._states) >= MAX_RECORD_TURNS:
            raise MoveError(too_long())
        elif shown is None:
            outcomes = self._rules.outcomes
            roll = self._open = outcomes[floor(self._dice.random() * len(outcomes))]
        else:
            roll = self._open = self._rules.roll(shown)
        return roll

    def play(self, move: Move | str) -> None:
        """Play a move with the open roll."""
        position, roll = self._position, self._open
        if roll is None or position._over:
            position.check_unfinished()
            raise MoveError(Phrase("Roll the die first."))
        listed_for, legal = position._listed
        code = legal.get(move) if listed_for is roll and type(move) is Move else None
        if code is None:
            code = position.code_of(move, roll)
        state = position._state
        self._states.append(packed := _pack(*state))
        self._played.append(code << 8 | roll.code)
        self._open = self._later.pop() if self._later else None
        # One look at the bytes shows that most moves meet neither the other colour nor the fly.
        piece = code >> 8
        meets = piece ^ BLACK in packed or piece == state[FLY] or roll.fly
        self._position = Position(self._rules, advance(state, code, meets))

    def undo(self) -> Turn:
        """Take back the last turn. Its roll comes again, and so does every later one."""
        if not self._played:
            raise MoveError(Phrase("There is no turn to take back."))
        turn = self.turn(-1)
        del self._states[-1], self._played[-1]
        if self._open or self._later:
            self._later.append(self._open)
        self._position, self._open = turn.position, turn.roll
        return turn

    def withdraw_roll(self) -> None:
        """For a face entered wrongly: the next `roll` replaces the open one. Later ones stay."""
        if self.open_roll is None:
            raise MoveError(Phrase("Roll the die first."))
        self._open = None

    def forget_rolls(self) -> None:
        """Drop every roll that is not played yet."""
        self._open, self._later = None, []

    def dumps(self) -> str:
        """The text of the saved game."""
        return Record(
            format=FORMAT,
            board=self.rules.board.model_dump(),
            rules=dict(self.rules.house),
            settings=self.settings,
            players=list(self.players),
            opening=list(map(list, self.opening)),
            first=self.first + 1,
            start=str(self.start),
            turns=[{"roll": roll, "move": str(move)} for _, roll, move in self.turns],
            seen=[self._open, *reversed(self._later)] if self._open or self._later else [],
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
            game.settings = record.settings or _USUAL
            if record.start is not None:
                game._begin_in(Position.parse(record.start, rules))
            if game.first != record.first - 1:
                raise RecordError(Phrase("'start' and 'first' name different players to begin."))
            seen = [None if text is None else rules.roll(text) for text in reversed(record.seen)]
        except SchluempfeError as error:
            raise RecordError(error.phrase) from None
        for number, turn in enumerate(record.turns, start=1):
            try:
                game.roll(turn["roll"])
                game.play(turn["move"])
            except SchluempfeError as error:
                phrase = Phrase("Turn {number}: {cause}", number=number, cause=error.phrase)
                raise RecordError(phrase) from None
        game._open, game._later = seen[-1] if seen else None, seen[:-1]
        return game

    @classmethod
    def load(cls, path: PathLike, seed: int | None = None) -> Self:
        return cls.loads(read_at_most(path, MAX_RECORD_BYTES, RecordError), seed)


def as_game(game: Game | PathLike) -> Game:
    """A path stands for the game that is saved there."""
    if isinstance(game, Game):
        return game
    if isinstance(game, str | os.PathLike):
        return Game.load(game)
    raise wrong_kind("game", "Game, Path, str", game)


def _dice(seed: object) -> random.Random:
    if seed is None:
        return _SystemDice()
    return random.Random(seed if isinstance(seed, str | bytes | float) else as_seed(seed))


def _check_seats(start: Position, players: Sequence[Player]) -> None:
    if len(players) != start.players:
        raise RecordError(Phrase("This game has {count} players.", count=start.players))
