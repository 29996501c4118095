"""Times an ingest stage by stage, with the peak memory of each.

python -m benchmarks.stages PATH… [--memory 4GB] [--threads 2] [--db FILE]
"""

import argparse
import tempfile
import time
from pathlib import Path

import lexstats
from benchmarks.measure import PeakMemory


class Stopwatch(lexstats.Progress):
    """Prints a row whenever the work passes from one stage to the next."""

    def __init__(self) -> None:
        self._memory = PeakMemory()
        self._label, self._peak = "Starting", 0
        self._start = self._since = time.perf_counter()
        print("| stage | seconds | peak GB |\n|---|---|---|")

    def step(self, label: str, done: float = 0, total: float | None = None) -> None:
        if label != self._label:
            now, peak = time.perf_counter(), self._memory.peak
            memory = f"{peak / 1e9:.2f}" if peak else ""
            print(f"| {self._label} | {now - self._since:.1f} | {memory} |", flush=True)
            self._label, self._since, self._peak = label, now, max(peak, self._peak)
            self._memory.peak = 0

    def finish(self) -> None:
        self.step("")
        print(f"| all | {time.perf_counter() - self._start:.1f} | {self._peak / 1e9:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--memory")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--db", type=Path, help="keep the database here")
    options = parser.parse_args()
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
