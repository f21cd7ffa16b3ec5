from contextlib import ExitStack, closing

import pytest

from tests.server.client import Visitor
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
