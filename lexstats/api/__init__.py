"""The public Python interface. The command line and the explorer are skins on it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lexstats.api.corpora import CorpusMethods
from lexstats.api.evaluation import EvaluationMethods
from lexstats.api.export import ExportMethods
from lexstats.api.glossary import GlossaryMethods
from lexstats.api.handle import Answer, PathName
from lexstats.api.queries import QueryMethods
from lexstats.api.terms import TermMethods
from lexstats.api.thesaurus import ThesaurusMethods
from lexstats.limits import Limits
from lexstats.progress import Progress, ProgressBars
from lexstats.report import Report

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_PATH = "lexstats.duckdb"


class Database(
    CorpusMethods[Answer],
    TermMethods[Answer],
    ThesaurusMethods[Answer],
    EvaluationMethods[Answer],
    GlossaryMethods[Answer],
    ExportMethods[Answer],
    QueryMethods[Answer],
):
    """One lexstats file. Its methods have the names and options of the commands."""


def open(
    path: PathName = DEFAULT_PATH,
    *,
    corpus: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: bool | Progress = False,
) -> Database[pd.DataFrame]:
    """Open a database whose methods return DataFrames. The first `ingest` creates the file.

    `corpus` is the one that methods mean unless they name another. `memory` is in bytes, or a size
    such as "4GB". Nothing is printed unless `progress` is set.
    """
    return _database(path, Report.frame, corpus, Limits.parse(threads, memory), progress)


def open_rows(
    path: PathName = DEFAULT_PATH,
    *,
    corpus: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: bool | Progress = False,
) -> Database[Report]:
    """Like `open`, but methods return plain rows, and a look-up does not import pandas."""
    return _database(path, lambda report: report, corpus, Limits.parse(threads, memory), progress)


def _database(
    path: PathName,
    present: Callable[[Report], Answer],
    corpus: str | None,
    limits: Limits,
    progress: bool | Progress,
) -> Database[Answer]:
    if isinstance(progress, bool):
        progress = ProgressBars() if progress else Progress()
    return Database(path, present, corpus, limits, progress)
