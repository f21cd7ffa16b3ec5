"""Starts the server, or finds the one that is running."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.instance import Instance, listen
from schluempfe.hosts.server.reach import EVERYWHERE, LOOPBACK, Reach, checked_public_url
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.engine import stay_in_python

if TYPE_CHECKING:
    import uvicorn

    from schluempfe.hosts.server.lobby import Lobby


def launch(
    folder: Path,
    ready: Callable[[Reach, bool], None],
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

        from schluempfe.hosts.server.lobby import Lobby
        from schluempfe.hosts.server.store import Store

        os.environ["SCHLUEMPFE_DATA"] = str(folder.resolve())  # for the worker process
        stay_in_python()  # compiling would hold up every table
        host = host or (EVERYWHERE if lan else LOOPBACK)
        with closing(Store(folder)) as store, listen(host, port) as listener:
            reach = Reach(host, listener.getsockname()[1], lan, public_url)
            instance.publish(reach)
            server = uvicorn.Server(configure(Lobby(store, reach)))
            _allow_many_sockets()
            gc.freeze()  # or each full collection walks all modules while the tables wait
            ready(reach, False)
            with suppress(KeyboardInterrupt, asyncio.CancelledError):
                server.run([listener])


def configure(lobby: "Lobby") -> "uvicorn.Config":
    import uvicorn

    from schluempfe.hosts.server.app import create_app
    from schluempfe.hosts.server.patience import ImpatientHttp

    return uvicorn.Config(
        create_app(lobby),
        http=ImpatientHttp,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=20,
        ws_ping_timeout=20,
        # Only a proxy on this machine is believed about a visitor's address, for the rate limits.
        proxy_headers=lobby.reach.public_url is not None,
        log_level="error",  # below that, uvicorn logs paths, and those open tables
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )


def _check_fits(
    running: Reach, port: int | None, host: str | None, lan: bool, public_url: str | None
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


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 1000
        if 0 <= soft < wanted:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
