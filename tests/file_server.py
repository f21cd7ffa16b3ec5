"""A plain file server on loopback, which has the app under a sub-path, on a line that can fail."""

import contextlib
import subprocess
import sys
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/family/smurfs/"
CHUNK = 16_384
ROOT = Path(__file__).parents[1]


def build_site(folder, *relays):
    """Needs at least one relay: no test may reach the default ones."""
    assert relays
    options = [f"--relay={relay}" for relay in relays]
    command = [sys.executable, "-m", "sitebuild", folder, *options]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return folder


class FileServer(ThreadingHTTPServer):
    """`with FileServer(folder) as app`. It sets no headers of ours and compresses nothing.

    `sent` lists each file that went out whole, with its size. A download for whose name
    `breaks(name)` is true stops halfway. `bytes_per_second` slows down all of them together.
    """

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = Path(folder)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent = []
        self.broken = []
        self.breaks = lambda name: False
        self.bytes_per_second = None
        self.line = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside"
        return super().translate_path(f"/{inside}")

    def send_head(self):
        if "/" not in self.path.removeprefix(SUB_PATH):
            # Two builds within one second would look the same.
            del self.headers["If-Modified-Since"]
        return super().send_head()

    def copyfile(self, source, outputfile):
        name, data, server = self.path.removeprefix(SUB_PATH), source.read(), self.server
        breaks = server.breaks(name)
        part = data[: len(data) // 2] if breaks else data
        with contextlib.suppress(ConnectionError):
            for start in range(0, len(part), CHUNK):
                chunk = part[start : start + CHUNK]
                if rate := server.bytes_per_second:
                    with server.line:
                        time.sleep(len(chunk) / rate)
                outputfile.write(chunk)
            (server.broken if breaks else server.sent).append((name, len(part)))

    def log_message(self, *_):
        pass
