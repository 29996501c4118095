"""Locks that every user of a shared folder can take."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock


@contextmanager
def locked(path: Path, before_waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold the lock of that file, which is empty and so may be open to all."""
    lock = filelock.FileLock(path, mode=0o666, blocking=False)
    if not _acquire(lock, path):
        before_waiting()
        while not _acquire(lock, path):
            time.sleep(0.05)
    try:
        yield
    finally:
        lock.release()


def _acquire(lock: filelock.BaseFileLock, path: Path) -> bool:
    try:
        if path.exists() and not os.access(path, os.W_OK):  # An older release made it.
            delete_unless_held(path)
        lock.acquire()
    except (filelock.Timeout, BlockingIOError):
        return False
    return True


def hold(descriptor: int) -> None:
    """Mark an open file as in use, or raise BlockingIOError. On Windows being open is enough."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def is_in_use(path: Path) -> bool:
    """Whether Windows keeps writers from a file because a program has it open.

    Python's `open` reports that as a lack of permission.
    """
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        write, share_all, existing, sharing_violation = 0x40000000, 7, 3, 32
        handle = kernel.CreateFileW(str(path), write, share_all, None, existing, 0, None)
        if handle == -1:
            return ctypes.get_last_error() == sharing_violation
        kernel.CloseHandle(handle)
    return False


def delete_unless_held(path: Path) -> None:
    """Delete a file that a process has left behind. Raises OSError while one still uses it."""
    if sys.platform == "win32":
        return path.unlink(missing_ok=True)
    with suppress(FileNotFoundError), path.open("rb") as file:
        hold(file.fileno())
        if os.path.samestat(os.fstat(file.fileno()), path.stat()):
            path.unlink()
