import pytest

from tests.file_server import FileServer
from tests.hosts.browser.tabs import Tab


@pytest.fixture
def files(site):
    with FileServer(site) as server:
        yield server


@pytest.fixture
def context(browser):
    with browser.new_context(service_workers="block", locale="en") as made:
        yield made


@pytest.fixture
def new_tab(context, files):
    return lambda: Tab(context, files.url)
