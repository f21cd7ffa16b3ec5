"""Kills the server 50 times under load. `lost` and `stalled` must be 0.

`lost` counts tables whose last shown state was not on disk; `stalled` counts tables, those of bots
among them, that did not play on after a restart.
"""

import json
import sys
import tempfile

from tests.hosts.server.crashes import kill_under_load

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_under_load(folder, kills=50, tables=30)
    print(json.dumps(counts))
    sys.exit(counts["lost"] + counts["stalled"] > 0)
