"""Where the program keeps things, and how it reads and writes a user's files."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from schluempfe.language import Phrase, SchluempfeError, quoted

PathLike = str | os.PathLike[str]

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)  # seconds


def data_folder() -> Path:
    """Holds games, own boards and trained weights."""
    from platformdirs import user_data_path

    return Path(os.environ.get("SCHLUEMPFE_DATA") or user_data_path("schluempfe", False))


def cache_folder() -> Path:
    """Holds what can be computed again."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("SCHLUEMPFE_CACHE") or user_cache_path("schluempfe", False))


def as_path(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise SchluempfeError(Phrase("{path} is no file name.", path=quoted(path)))
    return Path(path)


def read_at_most(path: PathLike, limit: int, error: type[SchluempfeError]) -> bytes:
    """A file's bytes, cut one past the limit so that the caller can tell it is too large."""
    try:
        with as_path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as cause:
        phrase = Phrase(
            "Cannot read {path}: {reason}.", path=quoted(str(path)), reason=reason_of(cause)
        )
        raise error(phrase) from None


def write_whole(path: PathLike, content: bytes | Iterable[bytes]) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one intact."""
    target = as_path(path).resolve()
    draft = target.parent / (f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        _replace(target, draft)
    except OSError as cause:
        raise OSError(cause.errno, cause.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def reason_of(error: OSError) -> Phrase | str:
    """The usual causes in the reader's language; Python words them in English."""
    match error:
        case FileNotFoundError():
            return Phrase("there is no such file or folder")
        case IsADirectoryError():
            return Phrase("it is a folder")
        case PermissionError():
            return Phrase("access is denied, or another program has it open")
    return error.strerror or str(error)
