"""The LLVM instructions behind `vectors.py`."""

import math
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import infer_global, make_concrete_template
from numba.extending import lower_builtin, models, register_model

from schluempfe.jit import vectors
from schluempfe.jit.vectors import CACHE_LINE, WIDTH

Build = Callable[..., Any]

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_ROWS = types.Array(types.float32, 2, "C")
_READ_ONLY_ROWS = _ROWS.copy(readonly=True)
_DATA = 4  # the place of the data pointer in Numba's array structure


class LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = LanesType("Lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _declare(function: Build, signature: Any, lower: Build) -> None:
    template = make_concrete_template(function.__name__, function, [signature])
    infer_global(function, types.Function(template))
    lower_builtin(function, *signature.args)(lower)


def _body_of(function: Build, signature: Any) -> Callable[[Build], None]:
    return lambda build: _declare(
        function, signature, lambda _context, builder, _, values: build(builder, *values)
    )


def _address(builder: Any, rows: Any, row: Any) -> Any:
    first = builder.bitcast(builder.extract_value(rows, _DATA), _VECTOR.as_pointer())
    return builder.gep(first, [row])


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(vector, vector, mask)


@_body_of(vectors.zeros, _LANES())
def _zeros(builder: Any) -> Any:
    return _ZEROS


@_body_of(vectors.load, _LANES(_READ_ONLY_ROWS, types.int64))
def _load(builder: Any, rows: Any, row: Any) -> Any:
    return builder.load(_address(builder, rows, row), align=4)


@_body_of(vectors.store, types.none(_ROWS, types.int64, _LANES))
def _store(builder: Any, rows: Any, row: Any, lanes: Any) -> Any:
    builder.store(lanes, _address(builder, rows, row), align=4)
    return cgutils.voidptr_t(None)


@_body_of(vectors.plus, _LANES(_LANES, types.float32, _LANES))
def _plus(builder: Any, base: Any, factor: Any, lanes: Any) -> Any:
    first = builder.insert_element(_ZEROS, factor, ir.IntType(32)(0))
    return builder.fadd(base, builder.fmul(_shuffled(builder, first, [0] * WIDTH), lanes))


@_body_of(vectors.times, _LANES(_LANES, _LANES))
def _times(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(first, second)


@_body_of(vectors.where_positive, _LANES(_LANES, _LANES))
def _where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_body_of(vectors.positive_bits, types.int64(_LANES))
def _positive_bits(builder: Any, lanes: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", lanes, _ZEROS), ir.IntType(WIDTH))


@_body_of(vectors.lowest_bit, types.int64(types.int64))
def _lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_body_of(vectors.total, types.float32(_LANES))
def _total(builder: Any, lanes: Any) -> Any:
    while half := lanes.type.count // 2:
        low, high = list(range(half)), list(range(half, 2 * half))
        lanes = builder.fadd(_shuffled(builder, lanes, low), _shuffled(builder, lanes, high))
    return builder.extract_element(lanes, ir.IntType(32)(0))


def on_stack(function: Build, element: Any, shape: tuple[int, ...]) -> None:
    kind, size = numba.from_dtype(element), element.itemsize
    array = types.Array(kind, len(shape), "C")

    def build(context: Any, builder: Any, *_: Any) -> Any:
        memory = cgutils.alloca_once(builder, context.get_data_type(kind), size=math.prod(shape))
        memory.align = CACHE_LINE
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

    _declare(function, array(), build)
