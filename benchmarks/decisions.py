"""How long a decision takes in a large glossary: python benchmarks/decisions.py [CONCEPTS]"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import lexstats

SAMPLES = Path(__file__).parent.parent / "tests" / "samples" / "en"
ROUNDS = 5


def timed(action: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    action()
    return time.perf_counter() - wall, time.process_time() - cpu


def main(concepts: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        client = Path(folder, "client.csv")
        rows = (
            f"part {n},The part with the number {n}.,部品{n},Teil {n}\n" for n in range(concepts)
        )
        client.write_text("term,definition,ja,de\n" + "".join(rows), encoding="utf-8")
        with lexstats.open_rows(Path(folder, "glossary.duckdb")) as db:
            db.ingest([SAMPLES])
            seconds, _ = timed(lambda: db.review_import(client))
            print(f"import of {concepts:,} concepts: {seconds:.1f} s")
            actions: dict[str, Callable[[], object]] = {
                "accept": lambda: db.review_accept("rotor"),
                "edit": lambda: db.review_edit("part 7", note=str(time.time())),
                "join": lambda: db.review_join("rotor", "part 8"),
                "undo": db.review_undo,
                "reject": lambda: db.review_reject("rotor"),
                "terms": db.terms,
                "glossary --top 100": lambda: db.glossary(top=100),
            }
            rounds = [[timed(action) for action in actions.values()] for _ in range(ROUNDS)]
    print(f"{'median of ' + str(ROUNDS):20} wall s   CPU s")
    for name, times in zip(actions, zip(*rounds, strict=True), strict=True):
        wall, cpu = map(statistics.median, zip(*times, strict=True))
        print(f"{name:20} {wall:6.3f} {cpu:7.3f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
