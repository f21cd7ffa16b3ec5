"""Sorts the files into packs by when they are first needed, and writes a pack."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterable
from compression import zstd
from pathlib import PurePosixPath

from sitebuild.engine.cache import Files, cached, key_of

REST = "rest"


def module_of(path: str) -> str | None:
    found = re.fullmatch(r"([^.]+?)(/__init__)?\.(pyc|[\w-]+\.so)", path)
    return found[1].replace("/", ".") if found else None


def sorted_by_need(files: Files, needs: dict[str, list[str]]) -> dict[str, Files]:
    """A module goes to the first pack that needs it, and other files go with their package."""
    first = {module: pack for pack in reversed(needs) for module in needs[pack]}
    packs: dict[str, Files] = defaultdict(dict)
    for path, content in files.items():
        module = module_of(path) or PurePosixPath(path).parts[0]
        packs[first.get(module, REST)][path] = content
    return packs


def modules_in(paths: Iterable[str]) -> list[str]:
    return sorted(filter(None, map(module_of, paths)))


def joined(files: Files) -> bytes:
    """A line of JSON with each file's path and size, and then their contents."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([index, b"\n", *map(files.__getitem__, paths)])


def for_the_browser(content: bytes) -> bytes:
    """Compressed so that a browser can inflate it. Many file hosts would send it as it is."""
    return cached("gzip", key_of(content), lambda: gzip.compress(content, mtime=0))


def for_python(content: bytes) -> bytes:
    """A fifth smaller, for what is inflated once Python runs."""
    option = zstd.CompressionParameter
    options: dict[int, int] = {option.compression_level: 19, option.checksum_flag: 1}
    return cached("zstd", key_of(content), lambda: zstd.compress(content, options=options))
