"""The public Python interface. The command line and the explorer are skins on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lexstats.api.asking import AskingMethods
from lexstats.api.browsing import BrowsingMethods
from lexstats.api.check import CheckMethods
from lexstats.api.concordance import ConcordanceMethods
from lexstats.api.corpora import CorpusMethods
from lexstats.api.evaluation import EvaluationMethods
from lexstats.api.export import ExportMethods
from lexstats.api.glossary import GlossaryMethods
from lexstats.api.handle import Answer
from lexstats.api.importing import ImportMethods
from lexstats.api.queries import QueryMethods
from lexstats.api.terms import TermMethods
from lexstats.api.thesaurus import ThesaurusMethods
from lexstats.api.translations import TranslationMethods
from lexstats.model.limits import Limits
from lexstats.model.progress import Progress, ProgressBars
from lexstats.model.report import Report
from lexstats.model.requests import PathName
from lexstats.store.session import usable_memory

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_PATH = "lexstats.duckdb"


class Database(
    CorpusMethods[Answer],
    TermMethods[Answer],
    ConcordanceMethods[Answer],
    AskingMethods[Answer],
    TranslationMethods[Answer],
    BrowsingMethods[Answer],
    ThesaurusMethods[Answer],
    EvaluationMethods[Answer],
    GlossaryMethods[Answer],
    CheckMethods[Answer],
    ImportMethods[Answer],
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
    keep_open: bool = False,
) -> Database[pd.DataFrame]:
    """Open a database whose methods return DataFrames. The first `ingest` creates the file.

    `corpus` is the one that methods mean unless they name another. `memory` is in bytes, or a size
    such as "4GB". Nothing is printed unless `progress` is set. `keep_open` makes many small calls
    faster, by holding the file and its cache between them; later writes are still seen.
    """
    limits = Limits.parse(threads, memory, usable_memory)
    return Database(path, Report.frame, corpus, limits, _listener(progress), keep_open)


def open_rows(
    path: PathName = DEFAULT_PATH,
    *,
    corpus: str | None = None,
    threads: int | None = None,
    memory: int | str | None = None,
    progress: bool | Progress = False,
    keep_open: bool = False,
) -> Database[Report]:
    """Like `open`, but methods return plain rows, and a look-up does not import pandas."""
    limits = Limits.parse(threads, memory, usable_memory)
    return Database(path, lambda report: report, corpus, limits, _listener(progress), keep_open)


def _listener(progress: bool | Progress) -> Progress:
    if isinstance(progress, bool):
        return ProgressBars() if progress else Progress()
    return progress
