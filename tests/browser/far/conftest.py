"""The app, built for two relays of its own."""

import pytest

from tests.file_server import FileServer, build_site
from tests.relays import Relay


@pytest.fixture(scope="session")
def far_site(tmp_path_factory):
    with Relay() as one, Relay() as other:
        folder = build_site(tmp_path_factory.mktemp("far"), one.url, other.url)
        with FileServer(folder) as files:
            yield files, (one, other)


@pytest.fixture
def app(far_site):
    return far_site[0]


@pytest.fixture(autouse=True)
def relays(far_site):
    for relay in far_site[1]:
        relay.reset()
    return far_site[1]
