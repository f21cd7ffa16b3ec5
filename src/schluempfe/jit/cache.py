"""Machine code on disk: one file for each function, source and set of argument types."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

from schluempfe.files import write_whole

UNUSED_SECONDS = 30 * 24 * 3600
_CHECKSUM = hashlib.sha256().digest_size


class CodeCache:
    """A file that is damaged or cannot be written costs a compilation, and nothing more."""

    def __init__(self, folder: Path, most: int = 1000) -> None:
        self._folder, self._most = folder / "compiled", most

    def read(self, name: str) -> bytes | None:
        path = self._folder / name
        try:
            content = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            path.touch()
        checksum, code = content[:_CHECKSUM], content[_CHECKSUM:]
        return code if hashlib.sha256(code).digest() == checksum else None

    def write(self, name: str, code: bytes) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._folder / name, hashlib.sha256(code).digest() + code)
            self._prune()

    def _prune(self) -> None:
        stale = time.time() - UNUSED_SECONDS
        files = sorted((path.stat().st_mtime, path) for path in self._folder.iterdir())
        for index, (used, path) in enumerate(files):
            if used < stale or index < len(files) - self._most:
                path.unlink()
        # Release 1.0.0 made a folder for each state of the source.
        for folder in self._folder.parent.glob("compiled-*"):
            if folder.stat().st_mtime < stale:
                shutil.rmtree(folder)
