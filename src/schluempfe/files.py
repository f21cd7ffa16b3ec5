"""Where the program keeps things, and how it reads and writes a user's files."""

import os
import secrets
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from schluempfe.language import Phrase, SchluempfeError, quoted

PathLike = str | os.PathLike[str]


def data_folder() -> Path:
    """Holds games, own boards and trained weights."""
    return Path(os.environ.get("SCHLUEMPFE_DATA") or user_data_path("schluempfe", False))


def cache_folder() -> Path:
    """Holds what can be computed again."""
    return Path(os.environ.get("SCHLUEMPFE_CACHE") or user_cache_path("schluempfe", False))


def read_at_most(path: PathLike, limit: int, error: type[SchluempfeError]) -> bytes:
    """A file's bytes, cut one past the limit so that the caller can tell it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as cause:
        raise error(
            Phrase("Cannot read {path}: {reason}.", path=quoted(str(path)), reason=cause.strerror)
        ) from None


def write_whole(path: PathLike, content: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one intact."""
    target = Path(path).resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as cause:
        raise OSError(cause.errno, cause.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
