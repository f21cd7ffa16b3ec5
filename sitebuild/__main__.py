"""Writes the app into a folder, as static files that any https host can serve."""

import argparse
import sys
import tempfile
from pathlib import Path

from sitebuild import folder
from sitebuild.relays import checked_relays
from sitebuild.site import build
from sitebuild.tools import BuildError


def main() -> None:
    parser = argparse.ArgumentParser("python3 dev.py site", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or an earlier build")
    relay = "a Nostr relay for invitations, in place of the default ones; may be repeated"
    parser.add_argument("--relay", action="append", default=[], metavar="URL", help=relay)
    address = "where the app will be; most chats need it to show the preview's picture"
    parser.add_argument("--address", default="", metavar="URL", help=address)
    given = parser.parse_args()
    if given.address and not given.address.startswith(("https://", "http://")):
        parser.error("--address must begin with https://")
    try:
        relays = checked_relays(given.relay)
        folder.check(given.folder)
        with tempfile.TemporaryDirectory() as site:
            build(Path(site), relays, given.address and given.address.rstrip("/") + "/")
            folder.publish(Path(site), given.folder)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"The app is in {given.folder}. To try it, run this and open http://localhost:8000")
    print(f'python3 -m http.server --bind 127.0.0.1 --directory "{given.folder}"')


main()
