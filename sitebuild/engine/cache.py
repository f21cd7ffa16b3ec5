"""Built parts, kept by a hash of their inputs. All clones on a computer share them."""

import hashlib
import pickle
from collections.abc import Callable
from typing import cast

from schluempfe.files import cache_folder
from schluempfe.jit.cache import CodeCache

Files = dict[str, bytes]  # by path, with forward slashes

_KEPT = CodeCache(cache_folder() / "site", most=300)


def key_of(*inputs: object) -> str:
    """Of texts, bytes, and lists, tuples and dictionaries of them."""
    digest = hashlib.sha256()
    for each in inputs:
        if isinstance(each, dict):
            each = sorted(each.items())
        if isinstance(each, list | tuple):
            each = key_of(*each)
        content = each if isinstance(each, bytes) else repr(each).encode()
        digest.update(b"%d:%b" % (len(content), content))
    return digest.hexdigest()[:32]


def recall(name: str, key: str) -> object | None:
    content = _KEPT.read(f"{name}-{key}")
    return None if content is None else cast(object, pickle.loads(content))


def keep[T](name: str, key: str, value: T) -> T:
    _KEPT.write(f"{name}-{key}", pickle.dumps(value))
    return value


def cached[T](name: str, inputs: object, make: Callable[[], T]) -> T:
    key = key_of(inputs)
    found = recall(name, key)
    return keep(name, key, make()) if found is None else cast(T, found)
