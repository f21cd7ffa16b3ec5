from contextlib import closing

import pytest

from schluempfe.hosts.server.sqlite_store import SqliteStore
from tests.in_memory import MemoryStore
from tests.store_contract import CONTRACT


@pytest.mark.parametrize("promise", CONTRACT)
def test_the_servers_store(house, tmp_path, promise):
    with closing(SqliteStore(tmp_path)) as store:
        house.run(promise(store))


@pytest.mark.parametrize("promise", CONTRACT)
def test_the_store_that_the_other_tests_use(house, promise):
    house.run(promise(MemoryStore()))
