import socket
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import uvicorn

from schluempfe.hosts.server.addresses import Addresses
from schluempfe.hosts.server.instance import listen
from schluempfe.hosts.server.invitations import ServerInvitations
from schluempfe.hosts.server.launch import configure
from schluempfe.hosts.server.limits import ServerLimits
from schluempfe.hosts.server.sqlite_store import SqliteStore
from schluempfe.hosts.server.thinker import PoolThinker
from schluempfe.service.service import Service
from tests.client import Visitor
from tests.server_process import ServerProcess


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Has a public address, so that it hands out links."""
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder, "--public-url", "https://game.test") as server:
        yield server


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(tmp_path, stack):
    """Starts a server for this test alone."""
    return lambda *options, **keys: stack.enter_context(ServerProcess(tmp_path, *options, **keys))


@pytest.fixture
def limits():
    """Those of `inside`."""
    return ServerLimits()


@pytest.fixture
def inside(tmp_path, stack, limits):
    """A server in a thread, for tests that reach into its `lobby`."""
    with listen("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)  # fills up soon
        addresses = Addresses(port=listener.getsockname()[1])
        store = stack.enter_context(closing(SqliteStore(tmp_path)))
        thinker = stack.enter_context(closing(PoolThinker()))
        service = Service(store, thinker, ServerInvitations(addresses), limits)
        server = uvicorn.Server(configure(service, addresses, limits))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield SimpleNamespace(
            url=addresses.local_url, port=addresses.port, lobby=service.lobby, store=store
        )
        server.should_exit = True
        thread.join()


@pytest.fixture
def visit(stack):
    return lambda server, **options: stack.enter_context(closing(Visitor(server.url, **options)))


@pytest.fixture
def host(shared_server, visit):
    return visit(shared_server)


@pytest.fixture
def guest(shared_server, visit):
    return visit(shared_server)


@pytest.fixture
def stranger(shared_server, visit):
    return visit(shared_server)
