"""Compiles loops over arrays with Numba."""

from collections.abc import Callable
from typing import Any

from numba import njit

# Code that allocates nothing need not count references to arrays (_nrt). There is no fastmath: sums
# that keep their order are the same however the work is split.
LEAN: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """Compile a function once, and run it without the GIL."""
    try:
        return njit(nogil=True, cache=True, **options)(function)
    except RuntimeError:  # Neither the package nor the home folder can hold the cache.
        return njit(nogil=True, **options)(function)


def lean(function: Callable[..., Any]) -> Any:
    """Compile a function that makes no array: it is quicker, both to compile and to run."""
    return compiled(function, **LEAN)
