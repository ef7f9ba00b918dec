"""Operations on 64 unsigned values at once.

Each is an instruction or two of LLVM's portable vector language, which LLVM fits to the processor at hand: 64 bytes
are one register with AVX-512, two with AVX2 and four with NEON. In memory, a vector is a row of an array [n, 64].
A *mask* is an integer with one bit for each lane.
"""

# mypy: allow-untyped-calls

import inspect
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic, models, register_model

LANES = 64

Vector = Any
"""Exists only in compiled code."""


class _VectorType(types.Type):
    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.llvm = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _VectorType) -> None:
        super().__init__(manager, vector, vector.llvm)


_BYTES = _VectorType(8)
_WORDS = _VectorType(32)


def _operation(result: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Turn a function that emits LLVM into one that compiled code can call.

    `result` is the type that it returns, or a function of its first argument's type. The emitter is given a builder
    and its arguments, with each integer as 64 bits and each array as a Numba array structure.
    """

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            def prepared(kind: Any, value: Any) -> Any:
                if isinstance(kind, types.Array):
                    return context.make_array(kind)(context, builder, value)
                return context.cast(builder, value, kind, types.int64) if isinstance(kind, types.Integer) else value

            return emit(builder, *map(prepared, signature.args, values)) or context.get_dummy_value()

        def declare(_context: Any, *kinds: Any) -> Any:
            return (result if isinstance(result, types.Type) else result(kinds[0]))(*kinds), generate

        declare.__name__ = emit.__name__
        declare.__signature__ = inspect.signature(emit)  # type: ignore[attr-defined]
        return cast(Callable[..., Any], intrinsic(declare))

    return define


def _same(vector: _VectorType) -> _VectorType:
    return vector


def _row_address(builder: Any, array: Any, row: Any) -> Any:
    if vars(config)["BOUNDSCHECK"]:
        rows, columns = cgutils.unpack_tuple(builder, array.shape)
        outside = builder.or_(
            builder.icmp_unsigned(">=", row, rows), builder.icmp_signed("!=", columns, row.type(LANES))
        )
        with builder.if_then(outside, likely=False):
            array._context.call_conv.return_user_exc(builder, IndexError, ("vector is out of bounds",))
    vector = ir.VectorType(array.data.type.pointee, LANES)
    return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [row], inbounds=True)


def _splat(builder: Any, number: Any, bits: int, count: int) -> Any:
    vector = ir.VectorType(ir.IntType(bits), count)
    first = builder.insert_element(vector(ir.Undefined), builder.trunc(number, vector.element), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), count)(None))


@_operation(lambda array: _VectorType(array.dtype.bitwidth))
def load(builder: Any, array: Any, row: Any) -> Vector:
    return builder.load(_row_address(builder, array, row), align=1)


@_operation(types.void)
def store(builder: Any, array: Any, row: Any, vector: Vector) -> None:
    builder.store(vector, _row_address(builder, array, row), align=1)


@_operation(_BYTES)
def each_byte(builder: Any, number: Any) -> Vector:
    """The number in every lane of 8 bits."""
    return _splat(builder, number, 8, LANES)


@_operation(_WORDS)
def each_word(builder: Any, number: Any) -> Vector:
    """The number in every lane of 32 bits."""
    return _splat(builder, number, 32, LANES)


FOUR_TIMES = 0x01010101


@_operation(_BYTES)
def each_byte_of(builder: Any, word: Any) -> Vector:
    """`each_byte(n)`, given `n * FOUR_TIMES`. On x86 a word spreads from memory for free, and a byte does not."""
    return builder.bitcast(_splat(builder, word, 32, LANES // 4), _BYTES.llvm)


@_operation(_WORDS)
def widen(builder: Any, vector: Vector) -> Vector:
    return builder.zext(vector, _WORDS.llvm)


@_operation(_same)
def add(builder: Any, left: Vector, right: Vector) -> Vector:
    return builder.add(left, right)


@_operation(_same)
def multiply(builder: Any, left: Vector, right: Vector) -> Vector:
    return builder.mul(left, right)


@_operation(_same)
def minimum(builder: Any, left: Vector, right: Vector) -> Vector:
    return builder.select(builder.icmp_unsigned("<", left, right), left, right)


@_operation(_same)
def maximum(builder: Any, left: Vector, right: Vector) -> Vector:
    return builder.select(builder.icmp_unsigned(">", left, right), left, right)


@_operation(_same)
def excess(builder: Any, left: Vector, right: Vector) -> Vector:
    """`max(left - right, 0)`"""
    return builder.select(builder.icmp_unsigned(">", left, right), builder.sub(left, right), left.type(None))


@_operation(_same)
def difference(builder: Any, left: Vector, right: Vector) -> Vector:
    """The bits that differ: 0 where the lanes are equal."""
    return builder.xor(left, right)


@_operation(_same)
def equal(builder: Any, left: Vector, right: Vector) -> Vector:
    """1 where the lanes are equal, and 0 elsewhere."""
    return builder.zext(builder.icmp_unsigned("==", left, right), left.type)


@_operation(types.int64)
def mask_below(builder: Any, left: Vector, right: Vector) -> Any:
    """The mask of lanes where `left < right`."""
    return builder.bitcast(builder.icmp_unsigned("<", left, right), ir.IntType(LANES))


@_operation(types.int64)
def mask_equal(builder: Any, left: Vector, right: Vector) -> Any:
    return builder.bitcast(builder.icmp_unsigned("==", left, right), ir.IntType(LANES))


@_operation(types.int64)
def lowest_bit(builder: Any, mask: Any) -> Any:
    """The position of the lowest bit that is set."""
    return builder.cttz(mask, ir.IntType(1)(0))


@_operation(types.int64)
def read_shared(builder: Any, array: Any) -> Any:
    """`array[0]`, read afresh each time because another thread may change it."""
    return builder.load_atomic(array.data, "monotonic", align=8)
