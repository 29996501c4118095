"""What the compiled code stands on: inlining, short vectors and a spin lock.

The vectors are LLVM's generic ones, which it maps to whatever the CPU has: AVX-512, AVX2 or NEON.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, register_jitable, register_model
from numpy.typing import DTypeLike, NDArray

from lexstats.model import measures
from lexstats.model.compiling import LEAN

LANES = 16
CACHE_LINE = 64

# Numba's stubs count an intrinsic's typing context among the arguments of a call.
intrinsic: Any = extending.intrinsic


def inlined(function: Callable[..., Any]) -> Any:
    """Compile a function into the compiled code that calls it."""
    return register_jitable(forceinline=True, **LEAN)(function)


def aligned_zeros(length: int, dtype: DTypeLike) -> NDArray[Any]:
    """Zeros that start on a cache line, so that no vector straddles two."""
    spare = np.zeros(length + CACHE_LINE, dtype)
    return spare[-spare.ctypes.data % CACHE_LINE // spare.itemsize :][:length]


@inlined
def whole_vectors(length: int) -> int:
    """The length, rounded up to a multiple of LANES."""
    return -(-length // LANES) * LANES


class Lanes(types.Type):
    """The Numba type of LANES numbers that are worked on at once."""

    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        element = manager.lookup(lanes.dtype).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(element, LANES))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """The address of array[at], these being the first two arguments."""
    array = context.make_array(signature.args[0])(context, builder, args[0])
    return builder.gep(array.data, [context.cast(builder, args[1], signature.args[1], types.intp)])


def _lanes_address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    vector = context.get_value_type(Lanes(signature.args[0].dtype))
    return builder.bitcast(_address(context, builder, signature, args), vector.as_pointer())


@intrinsic
def load(_: Any, array: Any, at: Any) -> Any:
    """array[at : at + LANES], with no check of the bounds."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_lanes_address(context, builder, signature, args), align=1)

    return Lanes(array.dtype)(array, at), emit


@intrinsic
def store(_: Any, array: Any, at: Any, lanes: Any) -> Any:
    """array[at : at + LANES] = lanes, with no check of the bounds."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _lanes_address(context, builder, signature, args), align=1)

    return types.void(array, at, lanes), emit


@intrinsic
def prefetch(_: Any, array: Any, at: Any) -> Any:
    """Start to bring array[at] into the cache. Out of bounds, this does no harm."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = builder.bitcast(_address(context, builder, signature, args), cgutils.voidptr_t)
        # For reading, into the nearest cache, as data.
        arguments = [address, *map(ir.IntType(32), (0, 3, 1))]
        kind = ir.FunctionType(ir.VoidType(), [argument.type for argument in arguments])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, arguments)

    return types.void(array, at), emit


@intrinsic
def spread(_: Any, number: Any) -> Any:
    """The number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        empty = context.get_value_type(signature.return_type)(None)
        first = builder.insert_element(empty, args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, empty, ir.VectorType(ir.IntType(32), LANES)(None))

    return Lanes(number)(number), emit


@intrinsic
def in_lane(_: Any, lanes: Any, lane: Any) -> Any:
    """The number in one lane."""
    return lanes.dtype(lanes, lane), lambda context, builder, _, args: builder.extract_element(
        *args
    )


@intrinsic
def at_least(_: Any, a: Any, b: Any) -> Any:
    """A mask whose bit i says that a[i] >= b[i]."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        mask = builder.bitcast(builder.fcmp_ordered(">=", *args), ir.IntType(LANES))
        return builder.zext(mask, ir.IntType(64))

    return types.int64(a, b), emit


@intrinsic
def where_equal(_: Any, a: Any, b: Any, then: Any, otherwise: Any) -> Any:
    """Lane by lane, `then` where the integers a and b are equal."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.icmp_signed("==", *args[:2]), *args[2:])

    return then(a, a, then, then), emit


@intrinsic
def lowest_bit(_: Any, mask: Any) -> Any:
    """The position of the lowest bit that is set."""
    return mask(mask), lambda context, builder, _, args: builder.cttz(args[0], ir.IntType(1)(0))


def _binary(instruction: Callable[..., Any]) -> Any:
    """An operation on two numbers, or on two vectors lane by lane."""

    @intrinsic
    def operation(_: Any, a: Any, b: Any) -> Any:
        return a(a, a), lambda context, builder, signature, args: instruction(builder, *args)

    return operation


def _less(builder: Any, a: Any, b: Any) -> Any:
    is_integer = isinstance(getattr(a.type, "element", a.type), ir.IntType)
    return (builder.icmp_signed if is_integer else builder.fcmp_ordered)("<", a, b)


smaller = _binary(lambda builder, a, b: builder.select(_less(builder, a, b), a, b))
larger = _binary(lambda builder, a, b: builder.select(_less(builder, b, a), a, b))
# a where b is positive, and 0 elsewhere.
where_positive = _binary(
    lambda builder, a, b: builder.select(_less(builder, b.type(None), b), a, a.type(None))
)


def _overload_operator(python_operator: Any, instruction: Callable[..., Any]) -> None:
    operation = _binary(instruction)

    @overload(python_operator)
    def _(a, b):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
        return (lambda a, b: operation(a, b)) if isinstance(a, Lanes) else None


_overload_operator(operator.add, ir.IRBuilder.fadd)
_overload_operator(operator.sub, ir.IRBuilder.fsub)
_overload_operator(operator.mul, ir.IRBuilder.fmul)
_overload_operator(operator.truediv, ir.IRBuilder.fdiv)

_INLINED: Any = LEAN | {"forceinline": True}
overload(measures.smaller, _INLINED)(lambda a, b: lambda a, b: smaller(a, b))
overload(measures.where_positive, _INLINED)(lambda a, b: lambda a, b: where_positive(a, b))
inlined(measures.overlap)
inlined(measures.similarity)


@intrinsic
def try_lock(_: Any, array: Any, at: Any) -> Any:
    """Set array[at] to 1 atomically, and say whether it was 0."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        one = context.get_constant(array.dtype, 1)
        address = _address(context, builder, signature, args)
        return builder.icmp_signed("!=", builder.atomic_rmw("xchg", address, one, "acquire"), one)

    return types.boolean(array, at), emit


@intrinsic
def unlock(_: Any, array: Any, at: Any) -> Any:
    """Set array[at] to 0, after every earlier write."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        address = _address(context, builder, signature, args)
        builder.store_atomic(context.get_constant(array.dtype, 0), address, "release", 8)

    return types.void(array, at), emit
