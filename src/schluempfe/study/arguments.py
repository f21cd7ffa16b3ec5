"""Checks of the arguments that studies and learning environments share."""

import secrets
from collections.abc import Iterable, Mapping, Set
from pathlib import Path

import numpy as np

from schluempfe.bots.bot import Chooser
from schluempfe.bots.custom import AnyBot, as_bot
from schluempfe.files import PathLike, as_path
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.validation import as_seed, wrong_kind

Bots = Iterable[AnyBot] | AnyBot


def as_bots(given: Bots, name: str) -> tuple[Chooser, ...]:
    """Bots in order: from a list, from names with commas between them, or from a single one."""
    if isinstance(given, np.ndarray):  # it has a method `choose`, but is no bot
        given = given.tolist()
    if isinstance(given, str):
        given = given.split(",")
    if isinstance(given, Iterable) and not isinstance(given, bytes | Mapping | Set):
        return tuple(as_bot(each.strip() if isinstance(each, str) else each) for each in given)
    if isinstance(given, Chooser) or callable(given):
        return (as_bot(given),)
    raise wrong_kind(name, "list", given)


def seed_or_new(seed: object) -> int:
    given = as_seed(seed)
    return secrets.randbits(48) if given is None else given


def check_optional(value: object, name: str, kind: type) -> None:
    if value is not None and not isinstance(value, kind):
        raise wrong_kind(name, kind.__name__, value)


def empty_folder(path: PathLike | None) -> Path | None:
    """A folder to save games in."""
    if path is None:
        return None
    folder = as_path(path).resolve()
    if folder.is_file():
        raise SchluempfeError(Phrase("{path} is a file, not a folder.", path=quoted(str(path))))
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.json")):
        raise SchluempfeError(
            Phrase("{path} already holds saved games. Choose another.", path=quoted(str(path)))
        )
    return folder
