"""Times a look-up and an aggregate on every public view of a database, in a bare DuckDB client.

python -m benchmarks.views DATABASE [--runs 5] [--cpu]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import duckdb

VIEWS = """SELECT table_name, list(column_name) FROM duckdb_columns()
    WHERE schema_name = 'main' AND NOT internal GROUP BY table_name ORDER BY table_name"""
# What a user looks a row up by, the likeliest first.
KEYS = ("term", "word", "word1", "acronym", "context", "document", "category", "corpus")
LOOK_UP_SECONDS = 0.05
AGGREGATE_SECONDS = 2


def time_views(
    database: Path, runs: int = 5, clock: Callable[[], float] = time.perf_counter
) -> Iterator[dict]:
    """For each view, the median seconds of a look-up, and of an aggregate over every column.

    The look-ups ask for every column of the rows of `runs` values, drawn by their number of rows.
    """
    with duckdb.connect(database, read_only=True) as client:

        def timed(query: str, *values: object) -> float:
            start = clock()
            client.execute(query, values).fetchall()
            return clock() - start

        for view, columns in client.execute(VIEWS).fetchall():
            key = next(key for key in KEYS if key in columns)
            ((rows,),) = client.execute(f"SELECT count(*) FROM {view}").fetchall()
            sample = f"SELECT {key} FROM {view} USING SAMPLE reservoir({runs} ROWS) REPEATABLE (1)"
            values = client.execute(sample).fetchall() or [("",)]
            look_up = f"SELECT * FROM {view} WHERE {key} = ?"
            aggregate = f"SELECT corpus, max(COLUMNS(*)) FROM {view} GROUP BY corpus"
            yield {
                "view": view,
                "rows": rows,
                "key": key,
                "look_up": median(timed(look_up, value) for (value,) in values),
                "aggregate": median(timed(aggregate) for _ in range(min(runs, 3))),
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("database", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a busy machine")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu else time.perf_counter
    print("| view | rows | look-up by | ms | aggregate, s | |\n|---|--:|---|--:|--:|---|")
    for row in time_views(arguments.database, arguments.runs, clock):
        slow = row["look_up"] > LOOK_UP_SECONDS or row["aggregate"] > AGGREGATE_SECONDS
        print(
            f"| {row['view']} | {row['rows']:,} | {row['key']} | {1000 * row['look_up']:.0f} "
            f"| {row['aggregate']:.2f} | {'slow' if slow else ''} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
