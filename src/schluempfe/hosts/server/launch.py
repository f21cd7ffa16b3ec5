"""Starts the server, or finds the one that is running."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from schluempfe.files import data_folder
from schluempfe.hosts.server.addresses import EVERYWHERE, LOOPBACK, Addresses, checked_public_url
from schluempfe.hosts.server.instance import Instance, listen
from schluempfe.hosts.server.limits import ServerLimits
from schluempfe.language import Phrase, SchluempfeError

if TYPE_CHECKING:
    import uvicorn

    from schluempfe.service.service import Service


def launch(
    folder: Path,
    ready: Callable[[Addresses, bool], None],
    *,
    port: int | None = None,
    host: str | None = None,
    lan: bool = False,
    public_url: str | None = None,
) -> None:
    """Serve until stopped. `ready` learns the address, and whether the server ran already."""
    public_url = checked_public_url(public_url) if public_url else None
    with closing(Instance(folder)) as instance:
        if running := instance.claim():
            _check_fits(running, port, host, lan, public_url)
            return ready(running, True)

        import uvicorn

        from schluempfe.hosts.server.invitations import ServerInvitations
        from schluempfe.hosts.server.sqlite_store import SqliteStore
        from schluempfe.hosts.server.thinker import PoolThinker
        from schluempfe.service.service import Service

        unusual = None if folder == data_folder() else folder
        # For the worker processes, which must also import nothing from the current folder.
        os.environ.update(SCHLUEMPFE_DATA=str(folder.resolve()), PYTHONSAFEPATH="1")
        host, limits = host or (EVERYWHERE if lan else LOOPBACK), ServerLimits()
        with (
            closing(SqliteStore(folder)) as store,
            closing(PoolThinker()) as thinker,
            listen(host, port) as listener,
        ):
            addresses = Addresses(host, listener.getsockname()[1], lan, public_url)
            instance.publish(addresses)
            service = Service(store, thinker, ServerInvitations(addresses, unusual), limits)
            server = uvicorn.Server(configure(service, addresses, limits))
            _allow_sockets(limits.connections)
            gc.freeze()  # or each full collection walks all modules while the tables wait
            ready(addresses, False)
            with suppress(KeyboardInterrupt, asyncio.CancelledError):
                server.run([listener])


def configure(service: Service, addresses: Addresses, limits: ServerLimits) -> uvicorn.Config:
    import uvicorn

    from schluempfe.hosts.server.app import create_app
    from schluempfe.hosts.server.http_protocol import LimitedHttp

    return uvicorn.Config(
        create_app(service, addresses, limits),
        # Windows' usual loop closes the listener for good when a client gives up while connecting.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        http=cast(type[asyncio.Protocol], partial(LimitedHttp, limits)),
        ws="websockets-sansio",
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=20,
        ws_ping_timeout=20,
        # Only a proxy on this machine is believed about a visitor's address, for the rate limits.
        proxy_headers=addresses.public_url is not None,
        log_level="error",  # below that, uvicorn logs paths, and those open tables
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def _check_fits(
    running: Addresses, port: int | None, host: str | None, lan: bool, public_url: str | None
) -> None:
    wishes = ((port or None, running.port), (host, running.host), (public_url, running.public_url))
    if any(wish not in (None, real) for wish, real in wishes) or (lan and not running.on_network):
        raise SchluempfeError(
            Phrase(
                "The game is already running at {url}, with other options. "
                "Stop it there with Ctrl-C, then start it again. Your games are kept.",
                url=running.local_url,
            )
        )


def _allow_sockets(connections: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + 1000
        if 0 <= soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
