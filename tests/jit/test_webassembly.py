"""What cannot run in a browser stops the app's build, by name."""

import os
import subprocess
import sys

import numpy as np
import pytest

from schluempfe.jit.wasm.slots import call_name

UNFIT = """
import numpy as np
from schluempfe.jit import compiled
from schluempfe.jit.wasm import emit, recording

@compiled(allocates=True)
def makes_an_array(size):
    return np.empty(size).size

@compiled
def has_a_default(number, step=1):
    return number + step

@compiled
def returns_an_array(rows):
    return rows

for function, given in ((makes_an_array, 3), (returns_an_array, np.zeros(1)), (has_a_default, 1)):
    try:
        with recording.recorded_calls() as calls:
            function(given)
        emit.emit(calls)
    except recording.UnfitError as error:
        print(error)
"""


def test_unfit_functions_are_named(tmp_path):
    env = os.environ | {"SCHLUEMPFE_CACHE": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", UNFIT], env=env, text=True).splitlines()
    assert "makes_an_array(i8) allocates" in said[0]
    assert "returns_an_array(f8[1]) must return None, a number" in said[1]
    assert "has_a_default(i8) must be given all its arguments" in said[2]


def test_a_call_is_known_by_its_types():
    slots, rows = [], np.zeros((2, 3), np.int32)
    assert call_name("f", (-1, (None, True), 1.0, rows), slots) == "f(i8, (None, b1), f8, i4[2])"
    assert slots == [-1, 0, 1, 0x3FF0 << 48, 0, 0, 6, 4, rows.ctypes.data, 2, 3, 12, 4]
    with pytest.raises(TypeError, match="C arrays"):
        call_name("f", (rows.T,), [])
