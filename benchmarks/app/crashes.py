"""Kills the browser 30 times while bots play in the app. `lost` must be 0.

`lost` counts the games in which an action was shown that is not there after the restart.
"""

import sys

from benchmarks.app.common import built_app
from benchmarks.common import report
from tests.hosts.browser.kills import kill_while_playing

if __name__ == "__main__":
    with built_app() as (chromium, files, scratch):
        counts = kill_while_playing(chromium, files.url, scratch / "profile", kills=30)
    report(counts)
    sys.exit(counts["lost"] > 0)
