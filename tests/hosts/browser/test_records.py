"""The store on a real IndexedDB."""

from pathlib import Path

import pytest

from schluempfe.hosts import browser as browser_host
from schluempfe.hosts.browser.store import BrowserStore
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.store import OwnBoard
from tests.file_server import FileServer
from tests.store_contract import CONTRACT

OPEN = """async () => {
  const { Records } = await import("./records.js");
  return Records.open("test", () => (window.superseded = true));
}"""
BOARD = OwnBoard("mia", "x", "file", "{}", 1)


class RecordsInPage:
    def __init__(self, page):
        self.handle = page.evaluate_handle(OPEN)

    async def read(self, prefixes):
        return self.handle.evaluate("(records, text) => records.read(text)", prefixes)

    async def write(self, changes):
        self.handle.evaluate("(records, text) => records.write(text)", changes)


def finish(coroutine):
    """Playwright's calls block, so nothing here is ever suspended."""
    with pytest.raises(StopIteration) as end:
        coroutine.send(None)
    return end.value.value


@pytest.fixture
def page(context):
    with FileServer(Path(browser_host.__file__).with_name("worker")) as scripts:
        page = context.new_page()
        page.goto(scripts.url)
        yield page


@pytest.mark.parametrize("promise", CONTRACT)
def test_the_apps_store(page, promise):
    finish(promise(BrowserStore(RecordsInPage(page))))


def test_only_the_store_opened_last_can_write(page):
    old, new = BrowserStore(RecordsInPage(page)), BrowserStore(RecordsInPage(page))
    finish(new.write(BOARD))
    with pytest.raises(Refusal):
        finish(old.write(BOARD._replace(file="stale")))
    assert page.evaluate("window.superseded")
    assert finish(new.boards("mia")) == [BOARD]


def test_a_dropped_connection_is_made_again(page):
    page.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        return transaction.apply((window.database = this), given);
      };
    }""")
    store = BrowserStore(RecordsInPage(page))
    page.evaluate("database.close()")
    finish(store.write(BOARD))
    assert finish(store.boards("mia")) == [BOARD]


def test_a_write_that_fails_halfway_leaves_nothing(page):
    store = BrowserStore(RecordsInPage(page))
    with pytest.raises(Refusal) as refusal:
        finish(store.write(BOARD, BOARD._replace(id=None)))
    assert refusal.value.code == "disk"
    assert finish(store.boards("mia")) == []
