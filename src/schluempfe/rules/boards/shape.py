"""The limits on a board's stretches, die and special fields."""

from schluempfe.language import Phrase, quoted
from schluempfe.rules.boards.track import STRETCHES as STRETCHES
from schluempfe.rules.boards.track import Track
from schluempfe.rules.validation import BoardError

MAX_FIELDS = 120
MAX_FACES = 11
MAX_PIPS = 9


def check_shape(board: Track) -> None:
    _check_stretches(board)
    _check_die(board)
    _check_special_fields(board)


def _check_stretches(board: Track) -> None:
    for key, least in STRETCHES.items():
        if not least <= getattr(board, key) <= MAX_FIELDS:
            phrase = Phrase(
                "The stretch '{key}' needs {least} to {most} fields.",
                key=key,
                least=least,
                most=MAX_FIELDS,
            )
            raise BoardError(phrase, key=key)
    if board.size > MAX_FIELDS:
        raise BoardError(
            Phrase(
                "The board has {size} fields, but {most} is the most.",
                size=board.size,
                most=MAX_FIELDS,
            )
        )


def _check_die(board: Track) -> None:
    if not 1 <= len(board.die) <= MAX_FACES:
        phrase = Phrase("The die needs 1 to {most} numbered faces.", most=MAX_FACES)
        raise BoardError(phrase, key="die")
    if min(board.die) < 1 or max(board.die) > MAX_PIPS:
        phrase = Phrase("Each face of the die shows 1 to {most}.", most=MAX_PIPS)
        raise BoardError(phrase, key="die")
    if board.main < max(board.die):
        phrase = Phrase(
            "The main stretch needs at least {pips} fields, as many as the die's highest face.",
            pips=max(board.die),
        )
        raise BoardError(phrase, key="main")


def _check_special_fields(board: Track) -> None:
    lists = {"pollen": board.pollen, "papa": board.papa, "river": board.river}
    for key, fields in (lists | {"fly": (board.fly,)}).items():
        for field in fields:
            if not 1 <= field <= board.size:
                phrase = Phrase(
                    "'{key}' names field {field}, but the fields are 1 to {size}.",
                    key=key,
                    field=quoted(field),
                    size=board.size,
                )
                raise BoardError(phrase, key=key)
    listed: dict[int, str] = {}
    for key, fields in lists.items():
        for field in fields:
            if field in listed:
                phrase = Phrase(
                    "Field {field} is listed twice: in '{first}' and in '{second}'.",
                    field=field,
                    first=listed[field],
                    second=key,
                )
                raise BoardError(phrase, key=key, field=field)
            listed[field] = key
    if not board.cures:
        phrase = Phrase("The board needs a flower or an owl, to cure black Smurfs.")
        raise BoardError(phrase, key="pollen")
    if board.fly in board.cures:
        phrase = Phrase(
            "The fly cannot start on field {field}: black Smurfs are cured there.", field=board.fly
        )
        raise BoardError(phrase, key="fly", field=board.fly)
