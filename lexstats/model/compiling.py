"""Compiles loops over arrays with Numba, and keeps the result for later runs."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from numba import njit
from numba.core import config, event

from lexstats.model.notices import tell_of_compiling

# Code that allocates nothing need not count references to arrays (_nrt). There is no fastmath: sums
# that keep their order are the same however the work is split.
LEAN: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """Compile a function once, and run it without the GIL."""
    options = {"nogil": True, "no_cfunc_wrapper": True} | options
    # Numba keeps it beside the source or else in the home folder, and refuses if both are shut.
    with suppress(RuntimeError):
        return njit(cache=True, **options)(function)
    usual = config.CACHE_DIR  # type: ignore[attr-defined]
    try:
        config.CACHE_DIR = str(_own_temporary_folder())  # type: ignore[attr-defined]
        return njit(cache=True, **options)(function)
    except (OSError, RuntimeError):
        return njit(**options)(function)
    finally:
        config.CACHE_DIR = usual  # type: ignore[attr-defined]


def lean(function: Callable[..., Any]) -> Any:
    """Compile a function that makes no array: it is quicker, both to compile and to run."""
    return compiled(function, **LEAN)


def _own_temporary_folder() -> Path:
    """What is kept there gets run, so nobody else may be able to write to it."""
    user = getattr(os, "getuid", int)()  # Windows gives each user a temporary folder, and no ids.
    folder = Path(gettempdir(), f"lexstats-compiled-{user}")
    folder.mkdir(0o700, exist_ok=True)
    status = folder.lstat()
    if os.name != "nt" and (
        status.st_uid != user or status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
    ):
        raise PermissionError(folder)
    return folder


class _Telling(event.Listener):
    """Numba calls this only for what it did not find in its cache."""

    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"].py_func.__module__.startswith("lexstats."):
            tell_of_compiling()

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Telling())
