"""Times an ingest stage by stage, with the peak memory of each.

python -m benchmarks.stages PATH… [--memory 4GB] [--threads 2] [--db FILE]
"""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import lexstats
from benchmarks.measure import PeakMemory
from lexstats.model.limits import trim_process


class Stopwatch(lexstats.Progress):
    """Adds up the seconds, the CPU seconds and the peak memory of each stage."""

    def __init__(self) -> None:
        self.stages: dict[str, tuple[float, float, int]] = defaultdict(lambda: (0, 0, 0))
        self._memory = PeakMemory()
        self._label, self._since = "Starting", _clocks()

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if label != self._label:
            now, (wall, cpu, peak) = _clocks(), self.stages[self._label]
            wall, cpu = wall + now[0] - self._since[0], cpu + now[1] - self._since[1]
            self.stages[self._label] = wall, cpu, max(peak, self._memory.peak)
            self._label, self._since, self._memory.peak = label, now, 0

    def finish(self) -> None:
        self.step("")
        walls, cpus, peaks = zip(*self.stages.values(), strict=True)
        print("| stage | seconds | CPU seconds | peak GB |\n|---|--:|--:|--:|")
        whole = {"all": (sum(walls), sum(cpus), max(peaks))}
        for label, (wall, cpu, peak) in (self.stages | whole).items():
            if wall >= 0.1:
                print(f"| {label} | {wall:.1f} | {cpu:.1f} | {peak / 1e9:.2f} |")


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--memory")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--db", type=Path, help="keep the database here")
    options = parser.parse_args()
    trim_process()  # As the command line does.
    with tempfile.TemporaryDirectory() as scratch:
        path, stopwatch = options.db or Path(scratch, "stages.duckdb"), Stopwatch()
        db = lexstats.open_rows(
            path, threads=options.threads, memory=options.memory, progress=stopwatch
        )
        summary = db.ingest(options.paths)
        stopwatch.finish()
        print(f"\n{path.stat().st_size / 1e6:,.0f} MB", *summary.records())


if __name__ == "__main__":
    main()
