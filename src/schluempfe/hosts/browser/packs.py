"""Fetches a pack of files when one of its modules is first imported."""

import json
import sys
from collections.abc import Callable
from compression import zstd
from pathlib import Path
from typing import Any

from schluempfe.language import Phrase, SchluempfeError

INDEX = Path(__file__).with_name("packs.json")  # by the app's build: each later pack's modules
_COMPANIONS = {"numpy": ("weights", "kernel")}


def _not_here() -> SchluempfeError:
    return SchluempfeError(
        Phrase("This part of the app has not arrived yet. Go online and try again.")
    )


class Packs:
    """An import hook that finds no module itself, but puts the files where Python looks next."""

    def __init__(self, download: Callable[[str], Any], unpack: Callable[[bytes], None]) -> None:
        self._download, self._unpack = download, unpack
        self._missing: dict[str, list[str]] = json.loads(INDEX.read_bytes())
        self._homes = {
            module: pack for pack, modules in self._missing.items() for module in modules
        }
        self._discarded: set[str] = set()
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: object) -> None:
        if (pack := self._homes.get(name)) in self._missing:
            for each in (*_COMPANIONS.get(pack, ()), pack):
                self.install(self._download(each))
            del self._missing[pack]

    def install(self, content: Any) -> None:
        if not content:
            raise _not_here()
        try:
            self._unpack(zstd.decompress(content.to_bytes()))
        except zstd.ZstdError as cause:
            raise _not_here() from cause
        sys.path_importer_cache.clear()

    def discard_imported(self) -> None:
        """Files are memory here, and a module's is not read a second time."""
        for name in sys.modules.keys() - self._discarded:
            self._discarded.add(name)
            spec = getattr(sys.modules[name], "__spec__", None)
            if spec and spec.has_location:
                Path(spec.origin).unlink(missing_ok=True)
