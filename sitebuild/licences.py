"""The licences of the outside code that the site holds."""

import json
from typing import NamedTuple

from sitebuild.tools import NODE_MODULES


class Licence(NamedTuple):
    name: str
    version: str
    text: str


def npm_licence(name: str) -> Licence:
    folder = NODE_MODULES / name
    version = json.loads((folder / "package.json").read_bytes())["version"]
    [text] = [path.read_text("utf-8") for path in folder.glob("LICEN[CS]E*")]
    return Licence(name, version, text)
