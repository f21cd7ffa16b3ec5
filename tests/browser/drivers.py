"""The system's Firefox and WebKit, which Playwright cannot drive. Both speak WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.browser.visitor import PATIENCE_MS
from tests.server_process import free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class DriverError(Exception):
    pass


def eventually(attempt, what):
    """The first result that is true. Until then, a page that is just changing may raise."""
    deadline, failure = time.monotonic() + PATIENCE_MS / 1000, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (DriverError, OSError) as error:
            failure = error
        time.sleep(0.1)
    raise AssertionError(f"Waited in vain for {what}: {failure}")


class Driver:
    def go(self, url):
        self.send("Navigate", "url", url=url)

    def run(self, script, *args):
        return self.send("ExecuteScript", "execute/sync", script=script, args=args)

    def click(self, element):
        self.send("ElementClick", f"element/{element[ELEMENT]}/click", id=element[ELEMENT])

    def type(self, element, text):
        path = f"element/{element[ELEMENT]}/value"
        self.send("ElementSendKeys", path, id=element[ELEMENT], text=text)


class Marionette(Driver):
    """Firefox's own wire: each message is its length, a colon, and JSON."""

    def __init__(self, port):
        line = eventually(lambda: socket.create_connection(("127.0.0.1", port)), "Firefox")
        self._line = line.makefile("rwb")
        self._read()
        self.send("NewSession", "")

    def send(self, command, _path, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._line.write(b"%d:%s" % (len(message), message))
        self._line.flush()
        _, _, error, result = self._read()
        if error:
            raise DriverError(error["message"])
        return result.get("value")

    def _read(self):
        length = b""
        while (byte := self._line.read(1)).isdigit():
            length += byte
        return json.loads(self._line.read(int(length)))


class WebDriver(Driver):
    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}"
        session = eventually(lambda: self.send("", "session", capabilities={}), "WebKit")
        self._address += f"/session/{session['sessionId']}"
        self.send("", "window/rect", width=1280, height=900)

    def send(self, _command, path, **parameters):
        request = Request(f"{self._address}/{path}", json.dumps(parameters).encode())
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return json.load(response)["value"]
        except HTTPError as error:
            raise DriverError(error.read().decode()) from None


@contextmanager
def _running(words, folder, **env):
    own = {"HOME": str(folder), "LANGUAGE": "en", "LANG": "C.UTF-8", **env}
    with (folder / "browser.log").open("wb") as log:
        process = subprocess.Popen(
            words, stdout=log, stderr=log, env=os.environ | own, start_new_session=True
        )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("no Firefox")
    port = free_port()
    preferences = {
        "marionette.port": port,
        "ui.prefersReducedMotion": 1,
        "intl.accept_languages": "en",
        # It would call its makers otherwise.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    with _running([program, "--headless", "--marionette", "--profile", folder], folder):
        yield Marionette(port)


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("no WebKitWebDriver or no xvfb-run")
    port = free_port()
    words = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with _running(words, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        yield WebDriver(port)
