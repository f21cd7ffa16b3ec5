"""Kills the whole browser while bots play in it as fast as they can."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import psutil
from playwright.sync_api import Error

from tests.hosts.browser.tabs import HOST, Tab

_PLAY = f"""async () => {{ {HOST}
  const plan = {{ seats: Array(4).fill({{ kind: "bot", bot: "random" }}), speed: "instant" }};
  async function play() {{
    const id = (await host.ask("POST tables", {{}}, plan)).url.split("/").pop();
    const over = new AbortController();
    const message = ({{ type, n, phase }}) => {{
      if (type === "state") console.log("shown", id, (window.shown = n));
      if (phase === "over") over.abort(), play();
    }};
    host.connect(id, over.signal, {{ message, lost() {{}} }});
  }}
  await Promise.all([play(), play()]);
}}"""


def with_profile(chromium, folder, **options):
    """A browser whose storage is on the disk."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    usual = {"executable_path": path, "service_workers": "block", "args": ["--disable-quic"]}
    return chromium.launch_persistent_context(folder, **usual | options)


def kill_while_playing(chromium, url, folder, kills):
    """`lost` counts the games in which an action was shown that is not there after a restart."""
    moments, counts, shown = random.Random(1), Counter(lost=0), {}

    def note(message):
        if message.text.startswith("shown "):
            _, table, number = message.text.split()
            shown[table] = int(number)

    for kill in range(kills + 1):
        before = set(psutil.Process().children(recursive=True))
        context = with_profile(chromium, folder)
        tab = Tab(context, url)
        for table, number in shown.items():
            counts["lost"] += tab.ask("GET tables/{id}", id=table)["state"]["n"] < number
            counts.update(games=1, actions=number)
        shown.clear()
        if kill < kills:
            tab.page.on("console", note)
            tab.page.evaluate(_PLAY)
            tab.until("window.shown > 0")
            started = set(psutil.Process().children(recursive=True)) - before
            tab.page.wait_for_timeout(moments.uniform(0, 500))
            for process in started:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            counts["kills"] += 1
        with suppress(Error):
            context.close()
    return dict(counts)
