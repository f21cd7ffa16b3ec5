"""Runs the named benchmarks, or all of them, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

scripts = sorted(Path(__file__).parent.glob("[a-z]*.py"))
known = [path.stem for path in scripts if "__main__" in path.read_text(encoding="utf-8")]
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"Unknown: {', '.join(unknown)}. The benchmarks are: {', '.join(known)}.")
failed = []
for name in sys.argv[1:] or known:
    print(f"# {name}", file=sys.stderr, flush=True)
    if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
