"""A test that uses `visit` runs twice: on the server, and in the built app."""

import pytest

from tests.browser.visitor import AppVisitor, Visitor
from tests.file_server import FileServer
from tests.server_process import ServerProcess

HOSTS = ["server", "app"]


def pytest_generate_tests(metafunc):
    if "played_on" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only")
        metafunc.parametrize("played_on", only.args if only else HOSTS)


def pytest_collection_modifyitems(config, items):
    def host_of(item):
        return item.callspec.params.get("played_on") if hasattr(item, "callspec") else None

    if only := config.getoption("only"):
        items[:] = [item for item in items if host_of(item) in (only, None)]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that leave it running. Each visitor sees only their own games."""
    with ServerProcess(tmp_path_factory.mktemp("site")) as process:
        yield process


@pytest.fixture(scope="session")
def app(site):
    with FileServer(site) as files:
        yield files


@pytest.fixture
def visit(browser, played_on, request):
    """Makes visitors, and fails the test if a page of theirs had a script error."""
    visitors = []
    kind = AppVisitor if played_on == "app" else Visitor

    def arrive(url=None, through=browser, **options):
        visitors.append(kind(through, url or request.getfixturevalue(played_on).url, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
