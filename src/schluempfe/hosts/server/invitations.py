"""Links to a server's tables, and what to do if other devices cannot open them."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from schluempfe.hosts.server.addresses import LOOPBACK, USUAL_PORT, Addresses, is_local
from schluempfe.language import Phrase
from schluempfe.tables.protocol.table import Advice, Audience
from schluempfe.tables.table import place_of

TUNNEL_DOWNLOADS = (
    "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/"
    "downloads/"
)


def own_command() -> list[str]:
    """What starts this program in the terminal that it was started from."""
    if (found := shutil.which("schluempfe")) and Path(found).resolve().is_relative_to(sys.prefix):
        return ["schluempfe"]
    starter = Path(sys.prefix).parent / "run.py"
    if starter.exists():
        python = "py" if sys.platform == "win32" else "python3"
        return [python, starter.name if starter.parent == Path.cwd() else str(starter)]
    return [sys.executable, "-m", "schluempfe"]


class ServerInvitations:
    """`data` is the data folder, unless that is the usual one."""

    def __init__(self, addresses: Addresses, data: Path | None = None) -> None:
        self._addresses = addresses
        self._serve = [*own_command(), "serve", *(("--data", str(data)) if data else ())]

    @property
    def audience(self) -> Audience:
        return self._addresses.audience

    def link(self, table_id: str, origin: str, key: str | None = None) -> str | None:
        address = self._addresses.invitation_url(origin)
        return address and address + place_of(table_id) + (f"#key={key}" if key else "")

    def advice(self, origin: str) -> list[Advice]:
        if self.audience == "public":
            return []
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        # Other devices need not learn this machine's folders.
        serve = join(self._serve) if is_local(origin) else "schluempfe serve"
        port = f" --port {self._addresses.port}"
        local = self._addresses.local_url.replace(LOOPBACK, "localhost")
        steps = [
            _step(
                Phrase(
                    "For devices in the same network: stop the game in its terminal with Ctrl-C, "
                    "and start it again with --lan. Your games are kept."
                ),
                f"{serve}{port * (self._addresses.port != USUAL_PORT)} --lan",
            ),
            _step(
                Phrase(
                    "For a guest far away: install the free tool cloudflared. "
                    "It needs no account and no router settings."
                ),
                link=TUNNEL_DOWNLOADS,
            ),
            _step(
                Phrase(
                    "Run it in a second terminal and leave it running. "
                    "It shows an address that ends in trycloudflare.com."
                ),
                f"cloudflared tunnel --url {local}",
            ),
            _step(
                Phrase(
                    "Stop the game with Ctrl-C, and start it again with that address. "
                    "The link for your guest then appears here."
                ),
                f"{serve}{port} --public-url https://….trycloudflare.com",
            ),
        ]
        return steps[self.audience == "lan" :]


def _step(text: Phrase, command: str | None = None, link: str | None = None) -> Advice:
    return {"text": text, "command": command, "link": link}
