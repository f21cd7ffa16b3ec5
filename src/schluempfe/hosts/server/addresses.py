"""Under which addresses the server answers, and which one an invitation names."""

import re
import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from schluempfe.language import Phrase, SchluempfeError, quoted

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 1975
_SCHEME_PORTS = {"http": 80, "https": 443}


def _as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _as_ip(host)
    return address.is_loopback if address else host == "localhost"


def _url(scheme: str, host: str, port: int | None) -> str:
    """An origin as browsers write it."""
    suffix = "" if port in (None, _SCHEME_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{suffix}"


def checked_public_url(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        host = (parts.hostname or "").encode("idna").decode()
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        plain = _as_ip(host) or re.fullmatch(r"[\w-]+(\.[\w-]+)*", host)
        if parts.scheme in _SCHEME_PORTS and plain and not extras:
            return _url(parts.scheme, host, parts.port)
    except ValueError:
        pass
    raise SchluempfeError(
        Phrase(
            "{url} is no public address. Write it like https://game.example.org, with no path.",
            url=quoted(text),
        )
    )


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a home network first. Sends nothing."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        IPv4Address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]

    def rank(address: IPv4Address) -> tuple[bool, ...]:
        # Bridges of containers and virtual machines take the first address of their network.
        first, *_, last = address.packed
        return last == 1, not address.is_private, first != 192, first != 10

    usable = (each for each in found if not (each.is_loopback or each.is_link_local))
    return [str(each) for each in sorted(usable, key=rank)]


def is_local(header: str) -> bool:
    """Whether a Host header names this machine's loopback."""
    return _is_loopback(_host_name(header))


@dataclass(frozen=True)
class Addresses:
    host: str = LOOPBACK  # where the server listens
    port: int = 0
    lan: bool = False
    public_url: str | None = None

    @property
    def _everywhere(self) -> bool:
        return self.host in (EVERYWHERE, "::")

    @property
    def on_network(self) -> bool:
        return self.lan or not _is_loopback(self.host)

    @property
    def local_url(self) -> str:
        """For a browser on this machine."""
        return _url("http", LOOPBACK if self._everywhere else self.host, self.port)

    @cached_property
    def lan_urls(self) -> list[str]:
        hosts = lan_addresses() if self._everywhere else [self.host] * self.on_network
        return [_url("http", host, self.port) for host in hosts]

    @property
    def audience(self) -> Literal["loopback", "lan", "public"]:
        return "public" if self.public_url else "lan" if self.lan_urls else "loopback"

    def invitation_url(self, visited: str | None = None) -> str | None:
        """For other devices. A Host header that reached us over the network is known to work."""
        if self.public_url:
            return self.public_url
        if self.on_network and visited and not is_local(visited):
            return f"http://{visited}"
        return next(iter(self.lan_urls), None)

    @cached_property
    def _names(self) -> set[str]:
        names = {self.host.lower(), urlsplit(self.public_url or "").hostname or "localhost"}
        if self.on_network:
            machine = socket.gethostname().lower().partition(".")[0]
            names |= {machine, f"{machine}.local"}
        return names

    def allows_host(self, header: str) -> bool:
        """DNS rebinding needs a name of the attacker's, so a bare address is always safe."""
        name = _host_name(header)
        bare = self.on_network and _as_ip(name) is not None
        return bool(name) and (bare or _is_loopback(name) or name in self._names)

    def allows_origin(self, origin: str, host: str) -> bool:
        own = origin == f"http://{host}" and not self.behind_tls(host)
        return own or origin == self.public_url

    def behind_tls(self, host: str) -> bool:
        return self.public_url == f"https://{host}"


def _host_name(header: str) -> str:
    """The name in a Host header, or nothing if there is more in it than a name and a port."""
    name, colon, port = header.rpartition(":")
    if not (colon and port.isascii() and port.isdecimal()):
        name = header
    if name.startswith("[") and name.endswith("]") and "%" not in name:
        return name[1:-1]
    return "" if ":" in name else name
