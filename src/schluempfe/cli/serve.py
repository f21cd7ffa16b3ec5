"""`schluempfe serve`."""

import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from schluempfe.hosts.server.reach import Reach

DataOption = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="The folder that holds the games.")
]
PortOption = Annotated[
    int | None, typer.Option(min=0, max=65535, help="Without it: 1975, or the next free one.")
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]
LanOption = Annotated[bool, typer.Option("--lan", help="Let other devices in this network join.")]
HostOption = Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")]
PublicUrlOption = Annotated[
    str | None, typer.Option(metavar="U", help="The address of a proxy or tunnel in front.")
]


def serve(
    port: PortOption = None,
    no_browser: NoBrowserOption = False,
    data: DataOption = None,
    lan: LanOption = False,
    host: HostOption = None,
    public_url: PublicUrlOption = None,
) -> None:
    """Run the game and open it in the browser."""
    from schluempfe.hosts.server.launch import launch

    def ready(reach: "Reach", running: bool) -> None:
        announce(reach, running)
        if not no_browser:
            open_browser(reach.local_url, wait=running)

    launch(folder_of(data), ready, port=port, host=host, lan=lan, public_url=public_url)


def folder_of(data: Path | None) -> Path:
    from schluempfe.files import data_folder

    return data.expanduser() if data else data_folder()


def announce(reach: "Reach", running: bool) -> None:
    print(f"The game is {'already running' if running else 'ready'} at {reach.local_url}")
    if invitation := reach.invitation_url():
        print(f"Other devices: {invitation}")
        for other in reach.lan_urls:
            if other != invitation:
                print(f"           or: {other}")
        _print_qr_code(invitation)
    elif reach.on_network:
        print("This computer is in no network, so other devices cannot join yet.")
    if not running:
        print("Ctrl-C stops it. Every game is saved as you play.")
    sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    from schluempfe.hosts.server.reach import qr_code

    # The compact form needs block characters; the other one is made of coloured spaces.
    compact = sys.stdout.encoding.lower().startswith("utf")
    qr_code(url).terminal(sys.stdout, border=2, compact=compact)


def open_browser(url: str, wait: bool) -> None:
    import webbrowser

    # A browser in the terminal would block until it is closed, and the server with it.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=not wait).start()
