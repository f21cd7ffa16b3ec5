import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["faults", "safety", "requests"])
def test_the_channel_between_host_and_guests(name):
    script = Path(__file__).with_name(f"{name}.test.js")
    done = subprocess.run(["node", "--test", script], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
