"""The options that the experiments on a thesaurus share. Imports nothing heavy."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike

from lexstats.errors import UsageError
from lexstats.pipeline.recipes import check_choice

WORDNET = "wordnet"
PROTOCOLS = ("held-out", "paper")
SCORES = ("df", "ts", "mi", "ig", "chi2")
SHARES = (1.0, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002)
KINDS = ("thesaurus", "terms", "sweep", "categories")

File = str | PathLike[str]
Words = File | Iterable[str]  # a file of words, or the words


@dataclass(frozen=True)
class Options:
    gold: tuple[File, ...]
    queries: Words | None
    within: Words | None
    protocol: str
    seed: int | None

    def __post_init__(self) -> None:
        check_choice("--protocol", self.protocol, PROTOCOLS)
        if self.seed is not None and not 0 <= self.seed < 2**31:
            raise UsageError(f"--seed takes a whole number from 0 to {2**31 - 1:,}.")


def as_files(gold: File | Iterable[File] | None) -> tuple[File, ...]:
    return (gold,) if isinstance(gold, str | PathLike) else tuple(gold or ())
