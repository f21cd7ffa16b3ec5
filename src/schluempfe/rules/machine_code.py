"""Goes once everyone uses `Rules.lookup_array`."""

from array import array
from typing import Any

import numpy as np


def as_array(lookup: "array[int]") -> Any:
    return np.frombuffer(lookup, np.int32)
