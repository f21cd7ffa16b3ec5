"""Compiled functions load Numba late, and their cache follows the source and heals."""

import os
import subprocess
import sys
import time

import pytest

from schluempfe.jit import cache, compiler
from schluempfe.jit.fingerprint import fingerprint
from tests import command

SOURCE = """
from typing import NamedTuple
import numpy as np
from schluempfe.jit import compiled, jitable
from schluempfe.jit.vectors import on_stack
from schluempfe.rules import kernel

STEP, UNUSED = 3, 1
TABLE = np.array([1, 2])
space = on_stack(np.int64, 4)

class Pair(NamedTuple):
    low: int
    high: int

@jitable
def helper(number):
    return number * STEP + kernel.FLY

def plain():
    return UNUSED

@compiled
def answer(number):
    '''Doc.'''
    memory = space()
    memory[0] = helper(number)
    return Pair(memory[0], TABLE[1]).low
"""


def key_of(source):
    names = {"__name__": "sample"}
    exec(source, names)
    return fingerprint(names["answer"])


@pytest.mark.parametrize(
    ("old", "new", "recompiles"),
    [
        ("STEP, UNUSED = 3, 1", "STEP, UNUSED = 4, 1", True),
        ("number * STEP", "number + STEP", True),
        ("kernel.FLY", "kernel.MOVER", True),
        ("[1, 2]", "[1, 3]", True),
        ("np.int64, 4", "np.int32, 4", True),
        ("low: int\n    high: int", "high: int\n    low: int", True),
        ("@compiled", "@compiled(allocates=True)", True),
        ("STEP, UNUSED = 3, 1", "# A comment.\n\nSTEP, UNUSED = 3, 2", False),
        ("return UNUSED", "return 7", False),
        ("Doc.", "Other words.", False),
    ],
)
def test_the_key_covers_just_what_the_code_depends_on(old, new, recompiles):
    assert old in SOURCE
    assert (key_of(SOURCE.replace(old, new)) != key_of(SOURCE)) == recompiles


def test_the_key_follows_another_modules_constant(monkeypatch):
    before = key_of(SOURCE)
    monkeypatch.setattr("schluempfe.rules.kernel.FLY", 9)
    assert key_of(SOURCE) != before


def test_numba_loads_late_and_a_cut_off_file_heals(tmp_path):
    script = f"""{SOURCE}
import sys
assert "numba" not in sys.modules
print(answer(2), sum(answer.machine_code.stats.cache_hits.values()))
"""

    def run():
        env = os.environ | {"SCHLUEMPFE_CACHE": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", script], env=env, text=True).split()

    assert run() == ["10", "0"]
    (file,) = (tmp_path / "compiled").iterdir()
    file.write_bytes(file.read_bytes()[:-100])
    assert run() == ["10", "0"]
    assert run() == ["10", "1"]


def test_old_code_does_not_pile_up(tmp_path):
    files, now = cache.CodeCache(tmp_path, most=3), time.time()
    (tmp_path / "compiled-0123").mkdir()
    os.utime(tmp_path / "compiled-0123", (0, 0))
    for name, age in [("a", 40), ("b", 3), ("c", 2), ("d", 1)]:
        files.write(name, name.encode())
        os.utime(tmp_path / "compiled" / name, (now, now - age * 24 * 3600))
    assert files.read("b") == b"b"
    files.write("e", b"e")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["b", "compiled", "d", "e"]


def test_a_cache_that_cannot_be_written_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    files = cache.CodeCache(tmp_path / "file")
    files.write("a", b"code")
    assert files.read("a") is None


@pytest.mark.parametrize(("platform", "named"), [("win32", "MSVCP140.dll"), ("linux", "llvmlite")])
def test_a_numba_that_cannot_load_is_named(monkeypatch, platform, named):
    def fail(name):
        raise OSError("Could not find/load shared object file 'llvmlite'.")

    monkeypatch.setattr(compiler, "import_module", fail)
    monkeypatch.setattr(sys, "platform", platform)
    names = {"__name__": "sample"}
    exec(SOURCE, names)
    with pytest.raises(compiler.CompilerError, match=named):
        names["answer"](1)


@pytest.mark.parametrize("more", [["expert,strong"], ["random,random", "--losses"]])
def test_a_fresh_installation_can_begin_with_the_experts_search(tmp_path, more):
    """Whatever is compiled first, Numba must be able to link it, now and from the cache."""
    for _ in range(2):
        words = ["simulate", "--games", 2, "--players", *more]
        done = command.run(*words, SCHLUEMPFE_CACHE=str(tmp_path))
        assert done.returncode == 0, done.stderr


def test_a_call_that_numba_cannot_link_is_refused_before_it_runs():
    source = """
from schluempfe.jit import compiled

@compiled
def even(n):
    return 1 if n == 0 else odd(n - 1)

@compiled
def odd(n):
    return 0 if n == 0 else even(n - 1)
"""
    exec(source, names := {"__name__": "sample"})
    with pytest.raises(Exception, match="calls itself through another"):
        names["even"](0)
