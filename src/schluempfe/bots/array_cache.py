"""Arrays on disk that can be made again. A file that is damaged or cannot be written costs time."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from schluempfe.files import cache_folder, write_whole
from schluempfe.jit.vectors import Floats

_MOST_BYTES = 64 << 20  # of each kind


def cache_file(kind: str, version: int, *inputs: bytes) -> Path:
    return cache_folder() / f"{kind}-{version}" / hashlib.sha256(b"".join(inputs)).hexdigest()[:32]


def load(path: Path, array: Floats) -> bool:
    """Fill the array, if the file is whole."""
    with suppress(OSError):
        content = path.read_bytes()
        if len(content) == array.nbytes + 4 and content[:4] == _checksum(content[4:]):
            array.ravel()[:] = np.frombuffer(content, np.float32, offset=4)
            with suppress(OSError):
                path.touch()
            return True
    return False


def save(path: Path, array: Floats) -> None:
    """Also deletes the files of its kind that have been unused longest, of any version."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        content, kind = array.tobytes(), path.parent.name.rpartition("-")[0]
        write_whole(path, _checksum(content) + content)
        files = {file: file.stat() for file in cache_folder().glob(f"{kind}-*/*")}
        room = _MOST_BYTES
        for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
            room -= files[file].st_size
            if room < 0:
                file.unlink()


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4, "little")
