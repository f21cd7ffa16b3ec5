import socket
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import uvicorn

from schluempfe.hosts.server.instance import listen
from schluempfe.hosts.server.launch import configure
from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.reach import Reach
from schluempfe.hosts.server.store import Store
from tests.hosts.server.client import Visitor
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
def inside(tmp_path):
    """A server in a thread, for tests that reach into its `lobby`."""
    with listen("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)  # fills up soon
        reach = Reach(port=listener.getsockname()[1])
        lobby = Lobby(Store(tmp_path), reach)
        server = uvicorn.Server(configure(lobby))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield SimpleNamespace(url=reach.local_url, lobby=lobby)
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
