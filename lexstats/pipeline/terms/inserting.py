"""Runs the stage's scripts, and appends rows to its tables."""

import numpy as np
import pyarrow as pa

from lexstats.pipeline.job import Job
from lexstats.store import scripts

# DuckDB compresses this many rows together, and compresses a partial group again when more come.
ROW_GROUP = 122_880


def run_script(job: Job, script: str, **parameters: object) -> None:
    """Run a script of sql/extraction/terms, or a line of SQL, with the build's settings."""
    job.session.run(
        script if " " in script else scripts.script(f"extraction/terms/{script}"),
        corpus_id=job.corpus.id,
        max_words=job.settings.max_words,
        is_paper=job.settings.recipe == "paper",
        **parameters,
    )


def into(table: str) -> str:
    """The script that stores rows as they are."""
    rows = "SELECT $corpus_id AS corpus_id, * FROM described"
    return f"INSERT INTO lexstats_built.{table} BY NAME {rows}"


class Inserter:
    """Gives rows to a script as `described`, a whole row group for each thread.

    Within a group, rows are put in the order of the magnitude of the count `by`. Most counts are 1,
    and compress far better together.
    """

    def __init__(self, job: Job, script: str, by: str = "") -> None:
        self._job, self._script, self._by = job, script, by
        self._together = ROW_GROUP * min(job.limits.thread_count(), 4)
        self._waiting: list[pa.Table] = []

    def __enter__(self) -> "Inserter":
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if self._waiting and not error:
            self._insert(pa.concat_tables(self._waiting))

    def add(self, rows: pa.Table) -> None:
        rows = pa.concat_tables([*self._waiting, rows])
        ready = len(rows) // self._together * self._together
        self._insert(rows[:ready])
        self._waiting = [rows[ready:]]

    def _insert(self, rows: pa.Table) -> None:
        if len(rows):
            groups = [rows[start : start + ROW_GROUP] for start in range(0, len(rows), ROW_GROUP)]
            described = pa.concat_tables(map(self._ordered, groups))
            with self._job.session.lending(described=described):
                run_script(self._job, self._script)

    def _ordered(self, group: pa.Table) -> pa.Table:
        if not self._by:
            return group.combine_chunks()
        magnitudes = np.frexp(group[self._by].to_numpy())[1].astype(np.int8)
        return group.take(np.argsort(magnitudes, kind="stable"))
