import pytest

from tests.browser.visitor import Visitor
from tests.server_process import ServerProcess


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that leave it running. Each visitor sees only their own games."""
    with ServerProcess(tmp_path_factory.mktemp("site")) as process:
        yield process


@pytest.fixture
def visit(browser, server):
    """Makes visitors, and fails the test if a page of theirs had a script error."""
    visitors = []

    def arrive(url=server.url, through=browser, **options):
        visitors.append(Visitor(through, url, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
