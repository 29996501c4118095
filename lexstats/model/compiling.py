"""Compiles loops over arrays with Numba."""

from collections.abc import Callable
from typing import Any

from numba import njit


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """Compile a function once, and run it without the GIL."""
    try:
        return njit(nogil=True, cache=True, **options)(function)
    except RuntimeError:  # Neither the package nor the home folder can hold the cache.
        return njit(nogil=True, **options)(function)
