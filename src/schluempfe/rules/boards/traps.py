"""Finds the places on a board where a Smurf or the fly would stay for good."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache

from schluempfe.language import Phrase
from schluempfe.rules.boards.routes import Piece, arriving, open_routes
from schluempfe.rules.boards.track import Track
from schluempfe.rules.house import HOUSE_RULES, House, every_house
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.notation import field_text
from schluempfe.rules.validation import BoardError


def find_trap(board: Track, house: House) -> BoardError | None:
    @cache
    def moved(piece: Piece) -> list[Piece]:
        return [
            arriving(board, piece, route)
            for pips in set(board.die)
            for route in open_routes(board, house, piece, pips)
        ]

    def moved_or_changed(piece: Piece) -> list[Piece]:
        if piece.field in (START, VILLAGE):
            return moved(piece)
        stung = piece._replace(black=piece.field not in board.cures)
        return [*moved(piece), stung, piece._replace(last=True)]

    smurfs = _reach([Piece(START)], moved_or_changed)
    sources = defaultdict(list)
    for smurf in smurfs:
        for later in moved(smurf):
            sources[later].append(smurf)
    home = [smurf for smurf in smurfs if smurf.field == VILLAGE]
    if trapped := smurfs - _reach(home, sources.__getitem__):
        # A Smurf that cannot move at all stands right at the cause.
        return _trap(min(trapped, key=lambda s: (bool(moved(s)), s.black, s.last, -s.field)))
    for fly in sorted(_reach([Piece(board.fly, fly=True)], moved)):
        if not moved(fly):
            phrase = Phrase(
                "The fly would be stuck on field {field}: every roll ends at a flower or an owl.",
                field=fly.field,
            )
            return BoardError(phrase, field=fly.field)
    return None


def check_playable(board: Track, house: House) -> None:
    """Refuse a trap, and name the fewest other house rules that would open it."""
    if (trap := find_trap(board, house)) is None:
        return
    changes = (
        [pair for pair in other.items() if pair not in house.items()] for other in every_house()
    )
    for change in sorted(filter(None, changes), key=len):
        if find_trap(board, {**house, **dict(change)}) is None:
            phrase = trap.phrase
            for name, value in change:
                phrase = Phrase(
                    "{cause} This board needs a house rule, {rule}: {meaning}",
                    cause=phrase,
                    rule=Phrase(
                        "“{title}” ({option})",
                        title=HOUSE_RULES[name].title,
                        option=f"{name}={value}",
                    ),
                    meaning=HOUSE_RULES[name].values[value],
                )
            raise BoardError(phrase, field=trap.field)
    raise trap


def _reach(first: Iterable[Piece], following: Callable[[Piece], list[Piece]]) -> set[Piece]:
    seen = set(first)
    waiting = list(seen)
    while waiting:
        new = set(following(waiting.pop())) - seen
        seen |= new
        waiting += new
    return seen


def _trap(smurf: Piece) -> BoardError:
    field = field_text(smurf.field)
    if smurf.black:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a black Smurf from there cured and home.",
            field=field,
        )
    elif smurf.last:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a last Smurf from there into the village.",
            field=field,
        )
    else:
        phrase = Phrase(
            "Field {field} is a trap: no rolls get a Smurf from there into the village.",
            field=field,
        )
    return BoardError(phrase, field=smurf.field)
