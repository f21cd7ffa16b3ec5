"""Rows of 64 floats as single values in compiled code, and memory on the stack.

A sum of rows stays in the processor's vector registers, which a loop over an array does not.
Each operation is plain IEEE arithmetic in a fixed order, so every machine gets the same bits.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 64
Floats = NDArray[np.float32]
Lanes = Any  # exists in compiled code only

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_LINE = 64  # bytes in a cache line


class LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = LanesType("Lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def aligned(rows: NDArray[Any]) -> Floats:
    """A copy whose rows begin on cache lines, which halves the time to load one."""
    memory = np.empty(rows.size * 4 + _LINE, np.uint8)
    first = -memory.ctypes.data % _LINE
    copy = memory[first : first + rows.size * 4].view(np.float32).reshape(rows.shape)
    copy[...] = rows
    return copy


def _operation(result: Any, *arguments: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a function that builds LLVM instructions callable from compiled code."""

    def decorate(build: Callable[..., Any]) -> Any:
        def typed(_typing: Any, *given: Any) -> Any:
            return result(*arguments), lambda _context, builder, _, values: build(builder, *values)

        # Numba reads the number of arguments from the signature.
        by_count = (
            lambda typing: typed(typing),
            lambda typing, a: typed(typing, a),
            lambda typing, a, b: typed(typing, a, b),
            lambda typing, a, b, c: typed(typing, a, b, c),
        )
        return intrinsic(by_count[len(arguments)])

    return decorate


_ROWS = types.Array(types.float32, 2, "C")
_READ_ONLY_ROWS = _ROWS.copy(readonly=True)
_DATA = 4  # the place of the data pointer in Numba's array structure


def _address(builder: Any, rows: Any, row: Any) -> Any:
    first = builder.bitcast(builder.extract_value(rows, _DATA), _VECTOR.as_pointer())
    return builder.gep(first, [row])


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(vector, vector, mask)


@_operation(_LANES)
def zeros(builder: Any) -> Any:
    return _ZEROS


@_operation(_LANES, _READ_ONLY_ROWS, types.int64)
def load(builder: Any, rows: Any, row: Any) -> Any:
    """A matrix counts as a run of `WIDTH` floats at a time, whatever its own width."""
    return builder.load(_address(builder, rows, row), align=4)


@_operation(types.none, _ROWS, types.int64, _LANES)
def store(builder: Any, rows: Any, row: Any, lanes: Any) -> Any:
    builder.store(lanes, _address(builder, rows, row), align=4)
    return cgutils.voidptr_t(None)


@_operation(_LANES, _LANES, types.float32, _LANES)
def plus(builder: Any, base: Any, factor: Any, lanes: Any) -> Any:
    """base + factor * lanes"""
    first = builder.insert_element(_ZEROS, factor, ir.IntType(32)(0))
    return builder.fadd(base, builder.fmul(_shuffled(builder, first, [0] * WIDTH), lanes))


@_operation(_LANES, _LANES, _LANES)
def times(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(first, second)


@_operation(_LANES, _LANES, _LANES)
def where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    """The lanes whose gate is above zero, and zero for the others."""
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_operation(types.int64, _LANES)
def positive_bits(builder: Any, lanes: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", lanes, _ZEROS), ir.IntType(WIDTH))


@_operation(types.int64, types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_operation(types.float32, _LANES)
def total(builder: Any, lanes: Any) -> Any:
    while half := lanes.type.count // 2:
        low, high = list(range(half)), list(range(half, 2 * half))
        lanes = builder.fadd(_shuffled(builder, lanes, low), _shuffled(builder, lanes, high))
    return builder.extract_element(lanes, ir.IntType(32)(0))


def on_stack(kind: Any, *shape: int) -> Any:
    """Makes an array that costs nothing, and lasts until the calling function returns."""
    array = types.Array(kind, len(shape), "C")

    def build(context: Any, builder: Any, *_: Any) -> Any:
        element, size = context.get_data_type(kind), kind.bitwidth // 8
        memory = cgutils.alloca_once(builder, element, size=math.prod(shape))
        memory.align = _LINE
        made = context.make_array(array)(context, builder)
        strides = [size * math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
        context.populate_array(
            made,
            data=memory,
            shape=[context.get_constant(types.intp, each) for each in shape],
            strides=[context.get_constant(types.intp, each) for each in strides],
            itemsize=size,
            meminfo=None,
        )
        return made._getvalue()

    return intrinsic(lambda _: (array(), build))


stack_ints = on_stack(types.int32, 256)
stack_floats = on_stack(types.float32, 256)
stack_rows = on_stack(types.float32, 32, WIDTH)
