"""`schluempfe serve`."""

import io
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from schluempfe.hosts.server.addresses import Addresses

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

    def ready(addresses: Addresses, running: bool) -> None:
        announce(addresses, running)
        if not no_browser:
            open_browser(addresses.local_url, wait=running)

    launch(folder_of(data), ready, port=port, host=host, lan=lan, public_url=public_url)


def folder_of(data: Path | None) -> Path:
    from schluempfe.files import data_folder

    return data.expanduser() if data else data_folder()


def announce(addresses: Addresses, running: bool) -> None:
    print(f"The game is {'already running' if running else 'ready'} at {addresses.local_url}")
    if invitation := addresses.invitation_url():
        print(f"Other devices: {invitation}")
        for other in addresses.lan_urls:
            if other != invitation:
                print(f"           or: {other}")
        _print_qr_code(invitation)
    elif addresses.on_network:
        print("This computer is in no network, so other devices cannot join yet.")
    if not running:
        print("Ctrl-C stops it. Every game is saved as you play.")
    sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    import segno
    from rich.console import Console

    code = segno.make(url, micro=False)
    if not sys.stdout.encoding.lower().startswith("utf"):
        return code.terminal(sys.stdout, border=2)  # of coloured spaces, as there are no blocks
    code.terminal(blocks := io.StringIO(), border=2, compact=True)
    # The blocks are the light parts, whatever the terminal's own colours.
    Console().out(blocks.getvalue(), style="grey100 on grey0", highlight=False, end="")


def open_browser(url: str, wait: bool) -> None:
    import webbrowser

    # A browser in the terminal would block until it is closed, and the server with it.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=not wait).start()
