"""Times the changes to a corpus of many small files, at two sizes. Each should be linear.

python -m benchmarks.sources [FILES]
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import lexstats

TEXT = "The rotor drives the generator. The tower carries the nacelle. "


def changes(root: Path, files: int) -> Iterator[str]:
    """Yields the name of each change just before it makes it."""
    db = lexstats.open_rows(root / "many.duckdb", threads=1)
    first, second, moved = root / "first", root / "second", root / "moved"
    for number in range(files):
        (first / str(number)).mkdir(parents=True)
        (first / str(number) / "index.txt").write_text(TEXT, encoding="utf-8")
    shutil.copytree(first, second)
    yield "a folder of identical files"
    db.ingest(first, no_build=True)
    yield "a second such folder"
    db.ingest(second, no_build=True)
    yield "that folder moved"
    db.ingest(second.rename(moved), no_build=True)
    yield "moved again, and each file edited"
    for path in moved.rename(second).rglob("*.txt"):
        path.write_text(f"{TEXT}It is new.", encoding="utf-8")
    db.ingest(second, no_build=True)
    yield "remove, with a path for each file"
    assert db.remove(first.rglob("*.txt"), no_build=True).rows == [("main", files)]
    assert db.info().records()[0]["documents"] == files


def cpu_seconds(files: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as root:
        starts = {name: time.process_time() for name in changes(Path(root), files)}
        ends = [*list(starts.values())[1:], time.process_time()]
    return {name: end - start for (name, start), end in zip(starts.items(), ends, strict=True)}


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 1500
    cpu_seconds(10)  # Loads the models.
    small, large = cpu_seconds(size), cpu_seconds(4 * size)
    print(f"CPU seconds for {size:,} and {4 * size:,} files")
    for name in small:
        print(f"{name:36}{small[name]:6.1f}{large[name]:6.1f}")
