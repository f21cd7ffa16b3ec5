"""Where everything stands and who rolls next."""

from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Integral
from typing import Self

from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules import kernel
from schluempfe.rules.engine import Legal
from schluempfe.rules.kernel import ALL_HOME, FLY, MOVER, PLAYERS, START, VILLAGE, State
from schluempfe.rules.notation import SMURFS, Move, MoveError, NotationError, Smurf, as_move
from schluempfe.rules.ruleset import Rules, RulesLike, as_rules
from schluempfe.rules.validation import whole_number, wrong_kind

MAX_TEXT = 400
_NOTHING_LISTED: tuple[object, Legal] = (object(), {})


SmurfCounts = int | Sequence[int] | None


def check_player_count(count: object) -> int:
    if not isinstance(count, int | Integral) or count not in (2, 3, 4):
        raise NotationError(Phrase("A game has 2 to 4 players, not {count}.", count=quoted(count)))
    return int(count)


def smurf_counts(smurfs: SmurfCounts, players: int) -> tuple[int, ...]:
    """How many Smurfs each seat plays with. One number holds for all seats, and None is four."""
    if smurfs is None:
        return (kernel.SMURFS_EACH,) * players
    if isinstance(smurfs, str | bytes | Mapping | Set) or not isinstance(smurfs, Iterable):
        return (whole_number(smurfs, "smurfs", 1, kernel.SMURFS_EACH),) * players
    counts = tuple(whole_number(each, "smurfs", 1, kernel.SMURFS_EACH) for each in smurfs)
    if len(counts) not in (1, players):
        raise SchluempfeError(
            Phrase(
                "Give one number of Smurfs for all, or one for each of the {players} players.",
                players=players,
            )
        )
    return counts * (players // len(counts))


class Position:
    """Immutable and hashable. Make one with `start`, `parse` or `after`."""

    __slots__ = ("_listed", "_over", "_rules", "_state")

    def __init__(self, rules: Rules, state: State) -> None:
        self._rules = rules
        self._state = state
        self._over = ALL_HOME in state
        self._listed: tuple[object, Legal] = _NOTHING_LISTED

    @classmethod
    def start(
        cls, players: int = 2, rules: RulesLike = None, mover: int = 0, smurfs: SmurfCounts = None
    ) -> Self:
        """The first position. The Smurfs that a seat does not play with begin in the village."""
        counts, rules = smurf_counts(smurfs, check_player_count(players)), as_rules(rules)
        mover = _checked_mover(mover, len(counts))
        hands = [ALL_HOME >> 8 * count << 8 * count for count in counts]
        return cls(rules, _state(hands, rules.board.fly, mover))

    @classmethod
    def parse(cls, text: str, rules: RulesLike = None) -> Self:
        parts = text.rsplit(maxsplit=2) if isinstance(text, str) and len(text) <= MAX_TEXT else []
        if len(parts) != 3 or not (parts[1].isdecimal() and parts[2].isdecimal()):
            raise NotationError(
                Phrase(
                    "{text} is no position. It needs the Smurfs, the fly's field and who rolls "
                    "next, like S,5,12*,V/S,S,S,S 20 1.",
                    text=quoted(text),
                )
            )
        hands = parts[0].split("/")
        smurfs = [[Smurf.parse(each.strip()) for each in hand.split(",")] for hand in hands]
        return cls.of(smurfs, int(parts[1]), int(parts[2]) - 1, rules)

    @classmethod
    def of(
        cls, smurfs: Sequence[Sequence[Smurf]], fly: int, mover: int, rules: RulesLike = None
    ) -> Self:
        """A checked position from each seat's Smurfs."""
        rules = as_rules(rules)
        mover = _checked_mover(mover, check_player_count(len(smurfs)))
        if fault := _fault(rules, smurfs, fly):
            raise NotationError(fault)
        hands = [sum(s.code << 8 * i for i, s in enumerate(sorted(hand))) for hand in smurfs]
        return cls(rules, _state(hands, fly, mover))

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def state(self) -> State:
        """The position as the kernel takes it."""
        return self._state

    @property
    def players(self) -> int:
        return self._state[PLAYERS]

    @property
    def mover(self) -> int:
        return self._state[MOVER]

    @property
    def fly(self) -> int:
        return self._state[FLY]

    @property
    def winner(self) -> int | None:
        if self._over:
            return kernel.seat_after(self.mover, self._state.index(ALL_HOME), self.players)
        return None

    @property
    def smurfs(self) -> tuple[tuple[Smurf, ...], ...]:
        """Each seat's four Smurfs, from the start to the village."""
        hands = (kernel.hand_of(self._state, seat) for seat in range(self.players))
        return tuple(tuple(SMURFS[code] for code in hand.to_bytes(4, "little")) for hand in hands)

    @property
    def still_out(self) -> tuple[int, ...]:
        """How many Smurfs each seat has yet to bring into the village."""
        state = self._state
        return tuple(kernel.still_out(kernel.hand_of(state, seat)) for seat in range(self.players))

    @property
    def is_start(self) -> bool:
        """Whether `start` gives this position, for some numbers of Smurfs."""
        return self.winner is None and self == Position.start(
            self.players, self._rules, self.mover, self.still_out
        )

    def moves(self, roll: str | int) -> list[Move]:
        """The legal moves by origin, then target: one pass if there are none; none after a win."""
        try:
            lister = self._rules.listers[roll]
        except KeyError, TypeError:
            lister = self._rules.listers[self._rules.roll(roll)]
        legal = {} if self._over else lister(self._state)
        self._listed = (roll, legal)  # kept for playing one of them
        return [*legal]

    def legal(self, roll: str | int) -> Legal:
        """The legal moves with their kernel codes."""
        listed = self._listed
        if listed[0] is not roll:
            lister = self._rules.listers[self._rules.roll(roll)]
            listed = self._listed = (roll, {} if self._over else lister(self._state))
        return listed[1]

    def code_of(self, move: Move | str, roll: str | int) -> int:
        """The kernel's code for a move, which must be legal."""
        move, legal = as_move(move), self.legal(roll)
        if move not in legal:
            raise MoveError(
                Phrase(
                    "{move} is not legal with the roll {roll}. Legal: {moves}.",
                    move=str(move),
                    roll=roll,
                    moves=", ".join(map(str, legal)),
                )
            )
        return legal[move]

    def after(self, move: Move | str) -> Position:
        """The position after a move that some roll makes legal."""
        move = as_move(move)
        code = self._listed[1].get(move)
        if code is None:
            code = self._code_by_any_roll(move)
        return Position(self._rules, kernel.advance(self._state, code))

    def _code_by_any_roll(self, move: Move) -> int:
        self.check_unfinished()
        for roll in self._rules.rolls:
            if move in (legal := self.legal(roll)):
                return legal[move]
        raise MoveError(
            Phrase("No roll makes {move} legal in {position}.", move=str(move), position=str(self))
        )

    def check_unfinished(self) -> None:
        if self._over:
            raise MoveError(Phrase("The game is over."))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._state == other._state and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[object, ...]:
        return (Position, (self._rules, self._state))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __str__(self) -> str:
        hands = "/".join(",".join(map(str, hand)) for hand in self.smurfs)
        return f"{hands} {self.fly} {self.mover + 1}"

    def __repr__(self) -> str:
        return f"<Position {self}>"

    def _repr_svg_(self) -> str:
        from schluempfe.picture import position_svg

        return position_svg(self)


def as_position(position: Position | str, rules: RulesLike = None) -> Position:
    """Text is read under these rules. A `Position` has its own, and others are refused."""
    if isinstance(position, str):
        return Position.parse(position, rules)
    if not isinstance(position, Position):
        raise wrong_kind("position", "Position, str", position)
    if rules is not None and as_rules(rules) != position.rules:
        raise SchluempfeError(Phrase("This position belongs to other rules."))
    return position


def _state(hands: list[int], fly: int, mover: int) -> State:
    a, b, c, d = (*hands, 0, 0)[:4]
    return kernel.from_hands((a, b, c, d), fly, mover, len(hands))


def _checked_mover(mover: int, players: int) -> int:
    seat = whole_number(mover, "mover")
    if not 0 <= seat < players:
        raise NotationError(Phrase("There is no player {seat} to roll next.", seat=seat + 1))
    return seat


def _fault(rules: Rules, smurfs: Sequence[Sequence[Smurf]], fly: int) -> Phrase | None:
    board = rules.board
    if not 1 <= fly <= board.size:
        return Phrase("The fly must be on a field from 1 to {size}.", size=board.size)
    if fly in board.cures:
        return Phrase(
            "The fly cannot sit on field {field}: black Smurfs are cured there.", field=fly
        )
    for seat, hand in enumerate(smurfs, start=1):
        if len(hand) != 4:
            return Phrase("Player {seat} needs 4 Smurfs, not {count}.", seat=seat, count=len(hand))
    everyone = [smurf for hand in smurfs for smurf in hand]
    for field, black in everyone:
        if field not in board.steps:
            return Phrase("This board has no field {field}.", field=field)
        if field in board.river:
            return Phrase("No Smurf can stand on field {field}: it is in the river.", field=field)
        if black and field in (START, VILLAGE):
            return Phrase("A black Smurf cannot be on the start or in the village.")
        if black and field in board.cures:
            return Phrase(
                "A black Smurf cannot stand on field {field}: it would be cured there.", field=field
            )
        if not black and field == fly:
            return Phrase("A blue Smurf cannot share field {field} with the fly.", field=field)
        if not black and Smurf(field, black=True) in everyone:
            return Phrase("A blue Smurf cannot share field {field} with a black one.", field=field)
    if sum(all(smurf.field == VILLAGE for smurf in hand) for hand in smurfs) > 1:
        return Phrase("A position cannot have two winners.")
    return None
