"""Runs the named benchmarks, or all of them, each in a process of its own.

One in a folder has the folder's name in front: `bots_speed` is `benchmarks.bots.speed`.
"""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
scripts = (path for path in HERE.rglob("[a-z]*.py") if "__main__" in path.read_text("utf-8"))
modules = sorted(path.relative_to(HERE).with_suffix("").parts for path in scripts)
known = {"_".join(parts): ".".join(parts) for parts in modules}
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"Unknown: {', '.join(unknown)}. The benchmarks are: {', '.join(known)}.")
failed = []
for name in sys.argv[1:] or known:
    print(f"# {name}", file=sys.stderr, flush=True)
    if subprocess.call([sys.executable, "-m", f"benchmarks.{known[name]}"]):
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
