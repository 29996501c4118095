"""The options of evaluations and experiments, and their checks. Imports nothing heavy."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from lexstats.model.errors import StorageError, UsageError
from lexstats.model.settings import check_choice, parse_share

if TYPE_CHECKING:
    import pandas as pd

WORDNET = "wordnet"
PROTOCOLS = ("held-out", "paper")
SCORES = ("df", "ts", "mi", "ig", "chi2")
SHARES = (1.0, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002)
SWEPT = (*SCORES, "cells", "random")
USUAL_SHARE = 0.1
CHARTS = ("terms", "sweep", "categories")
KINDS = ("thesaurus", *CHARTS)

File = str | PathLike[str]
Words = File | Iterable[str]  # a file or DataFrame of words, or the words
Gold: TypeAlias = "File | pd.DataFrame | Iterable[File | pd.DataFrame] | None"


@dataclass(frozen=True)
class Options:
    gold: tuple[object, ...]
    queries: Words | None
    within: Words | None
    protocol: str
    seed: int | None

    def __post_init__(self) -> None:
        check_choice("--protocol", self.protocol, PROTOCOLS)
        if self.seed is not None and not 0 <= self.seed < 2**31:
            raise UsageError(f"--seed takes a whole number from 0 to {2**31 - 1:,}.")


def as_tables(gold: Gold) -> tuple[object, ...]:
    if isinstance(gold, str | PathLike) or hasattr(gold, "columns"):
        return (gold,)
    return () if gold is None else tuple(gold)


def listed(
    option: str, given: str | Iterable[object], choices: Collection[str] | None = None
) -> list[str]:
    """The distinct values of an option that takes several, in a list or with commas between."""
    parts = given.split(",") if isinstance(given, str) else map(str, given)
    values = list(dict.fromkeys(filter(None, (part.strip().lower() for part in parts))))
    if not values:
        raise UsageError(f"{option} takes one or more values, with commas between them.")
    for value in values if choices else ():
        check_choice(option, value, choices or ())
    return values


def parse_shares(given: str | Iterable[object]) -> list[float]:
    """Largest first."""
    values = listed("--shares", given)
    try:
        return sorted(set(map(parse_share, values)), reverse=True)
    except UsageError as error:
        raise UsageError(str(error).replace("--keep", "--shares")) from None


def plot_path(plot: File | None) -> Path | None:
    """Refuse a file that cannot be drawn before the long work, not after it."""
    if plot is None:
        return None
    path = Path(plot).expanduser()
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"--plot takes a file that ends in .png, .svg or .pdf, not {path.name!r}.")
    if not path.parent.is_dir():
        raise StorageError(f"The folder of the plot {path} does not exist.\nMake it first.")
    return path
