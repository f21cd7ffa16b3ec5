"""The real server in a process of its own, to start, kill and restart."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

START_SECONDS = 60
# Runs the command line after setting some of the server's limits.
WITH_LIMITS = """
from functools import partial
from schluempfe.hosts.server import launch
launch.ServerLimits = partial(launch.ServerLimits, **{limits!r})
from schluempfe.cli import main
main()
"""


def free_port(host="127.0.0.1"):
    with socket.create_server((host, 0)) as probe:
        return probe.getsockname()[1]


class ServerProcess:
    """`with ServerProcess(folder, *options) as server`. `{port}` in an option is filled in."""

    def __init__(
        self, folder, *options, host="127.0.0.1", limits=None, env=None, python=sys.executable
    ):
        self.data = Path(folder) / "data"
        self.host = host
        self.port = free_port(host)
        self.url = f"http://{host}:{self.port}"
        self.options = [option.replace("{port}", str(self.port)) for option in options]
        self.process = None
        self._log = Path(folder) / f"server-{self.port}.log"
        self._start = [python, "-m", "schluempfe"]
        if limits:
            self._start = [python, "-c", WITH_LIMITS.format(limits=limits)]
        self._env = {**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})}

    def start(self):
        command = [*self._start, "serve", "--no-browser", "--data", str(self.data)]
        command += ["--host", self.host, "--port", str(self.port), *self.options]
        with self._log.open("ab") as log:
            before = self.output().count("Ctrl-C")
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self._env)
        deadline = time.monotonic() + START_SECONDS
        while self.output().count("Ctrl-C") == before:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output()}")
            time.sleep(0.02)
        return self

    def kill(self):
        """Without warning, as in a crash."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def output(self):
        return self._log.read_text("utf-8", "replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, error_type, *_):
        self.kill()
        if error_type is None:
            assert "Traceback" not in self.output(), self.output()
