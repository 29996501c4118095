"""What can be measured, and the experiments."""

from collections.abc import Iterable
from dataclasses import KW_ONLY
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

from lexstats.model.errors import StorageError, UsageError
from lexstats.model.requests import Option, PathName, Request, check_choice, listed, path_of
from lexstats.model.requests.thesaurus import SCORES
from lexstats.model.settings import parse_share

if TYPE_CHECKING:
    import pandas as pd

WORDNET = "wordnet"
PROTOCOLS = ("held-out", "paper")
SWEPT = (*SCORES, "cells", "random")
USUAL_SHARE = 0.1
CHARTS = ("terms", "sweep", "categories")
KINDS = ("thesaurus", *CHARTS)

Words = PathName | Iterable[str]  # a file or DataFrame of words, or the words
Gold: TypeAlias = "PathName | pd.DataFrame | Iterable[PathName | pd.DataFrame] | None"
Plot = Annotated[
    PathName | None, Option(help="Draw the result in a .png, .svg or .pdf file.", typed=Path)
]
Store = Annotated[
    bool, Option("--store/--no-store", help="Keep the result in the view `evaluations`.")
]


def plot_path(plot: PathName | None) -> Path | None:
    """Refuse a file that cannot be drawn before the long work, not after it."""
    if plot is None:
        return None
    path = path_of(plot)
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError("evaluation.plot_format", name=path.name)
    if not path.parent.is_dir():
        raise StorageError("evaluation.plot_folder", path=path)
    return path


class Yardstick(Request):
    """What a thesaurus is measured against."""

    gold: Annotated[
        Gold,
        Option(
            help="Synonym pairs, synsets or graded pairs; or `wordnet`, the default for English. "
            "Repeat it for their union.",
            metavar="FILE",
            typed=list[str],
        ),
    ] = None
    _: KW_ONLY
    queries: Annotated[
        Words | None,
        Option(
            help="The words to ask about; by default, the commonest with a synonym.", typed=Path
        ),
    ] = None
    within: Annotated[
        Words | None, Option(help="Rank only the words in this file.", typed=Path)
    ] = None
    protocol: Annotated[
        str,
        Option(
            help="held-out: no labelled pair has a query in it. paper: they may.", choices=PROTOCOLS
        ),
    ] = "held-out"
    seed: Annotated[
        int | None,
        Option(help="For every draw; that of the build by default.", least=0, most=2**31 - 1),
    ] = None
    store: Store = True

    def gold_tables(self) -> tuple[object, ...]:
        if isinstance(self.gold, str | PathLike) or hasattr(self.gold, "columns"):
            return (self.gold,)
        return () if self.gold is None else tuple(self.gold)


class EvaluateThesaurus(Yardstick, kw_only=True):
    sql: Annotated[
        str | None,
        Option(help="Your own context score: a query with the columns context and score."),
    ] = None
    keep: Annotated[
        str | float | None,
        Option(help="The share of contexts that --sql keeps; 10% by default.", typed=str),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sql is None and self.keep is not None:
            raise UsageError("evaluation.keep_needs_sql")


class Sweep(Yardstick, kw_only=True):
    scores: Annotated[
        str | Iterable[str],
        Option(help="Any of df, ts, mi, ig, chi2, cells and random.", typed=str),
    ] = "df, ts, mi, ig, chi2, random"
    shares: Annotated[
        str | Iterable[str | float], Option(help="The shares to keep.", typed=str)
    ] = "100%, 50%, 30%, 20%, 10%, 5%, 2%, 1%, 0.5%, 0.2%"
    plot: Plot = None

    def kept_shares(self) -> list[float]:
        """Largest first."""
        shares = {parse_share(share, "shares") for share in listed("shares", self.shares)}
        return sorted(shares, reverse=True)


class Categories(Yardstick, kw_only=True):
    top: Annotated[int, Option(help="How many categories, most important first.", least=1)] = 20
    size: Annotated[
        int | None,
        Option(help="The equal size; by default, the mean number of elite contexts.", least=1),
    ] = None
    plot: Plot = None


class EvaluateTerms(Request):
    gold: Annotated[Words, Option(help="The right terms, one on each line.", typed=Path)]
    _: KW_ONLY
    by: Annotated[
        str | Iterable[str] | None,
        Option(help="The measures, with commas between them; all by default.", typed=str),
    ] = None
    sql: Annotated[
        str | None, Option(help="Your own measure: a query with the columns term and score.")
    ] = None
    min_freq: Annotated[int, Option(help="Rank only terms that occur this often.", least=0)] = 1
    min_words: Annotated[
        int, Option(help="Rank only terms of this many words or more.", least=0)
    ] = 1
    unfiltered: Annotated[bool, Option(help="Rank the unlisted candidates too.")] = False
    plot: Plot = None
    store: Store = True


class LastResult(Request):
    kind: str
    _: KW_ONLY
    plot: Plot = None

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, KINDS if self.plot is None else CHARTS)
