"""Runs a command, and measures its time and the peak memory of all its processes together."""

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from statistics import median

import psutil

LEXSTATS = (sys.executable, "-m", "lexstats")


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_bytes: int


class PeakMemory(threading.Thread):
    """Samples the resident memory of a process and its children, ten times a second."""

    def __init__(self, pid: int | None = None) -> None:
        super().__init__(daemon=True)
        self.peak = 0
        self.stop = threading.Event()
        self._process = psutil.Process(pid)
        self.start()

    def run(self) -> None:
        while not self.stop.wait(0.1):
            with suppress(psutil.Error):
                family = [self._process, *self._process.children(recursive=True)]
                self.peak = max(self.peak, sum(member.memory_info().rss for member in family))


def run(*command: object, most_status: int = 0) -> Measured:
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(map(str, command), stdout=subprocess.DEVNULL, stderr=errors)
        memory = PeakMemory(process.pid)
        code = process.wait()
        seconds = time.perf_counter() - start
        memory.stop.set()
        if not 0 <= code <= most_status:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode()}")
    return Measured(seconds, memory.peak)


def alternate(runs: int, *sides: Callable[[], Measured]) -> list[Measured]:
    """Each side's median time and highest peak, over runs in which the sides take turns."""
    results = [[side() for side in sides] for _ in range(runs)]
    return [
        Measured(median(one.seconds for one in side), max(one.peak_bytes for one in side))
        for side in zip(*results, strict=True)
    ]
