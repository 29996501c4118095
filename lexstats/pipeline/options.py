"""The options of a build as the user gives them, and as they are stored."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from lexstats.model.errors import UsageError
from lexstats.model.settings import Settings, parse_share
from lexstats.store.session import plain

if TYPE_CHECKING:
    import pandas as pd

# As --pairs, this stands for the pairs of the glossary.
REVIEWED = "reviewed"
WordList = str | PathLike[str] | Sequence[str]


class BuildOptions(TypedDict, total=False):
    """Each is as on the command line. One that is left out or None stays as it was."""

    recipe: str | None
    contexts: str | Sequence[str] | None
    min_count: int | None
    measure: str | None
    select: str | None
    keep: str | float | None
    pairs: str | PathLike[str] | pd.DataFrame | None
    neighbours: int | None
    max_words: int | None
    smoothing: str | None
    seed: int | None
    stop_words: WordList | None
    known_terms: WordList | None


def stored_form(options: BuildOptions) -> dict[str, Any]:
    """Check the options, and put the content of each file in its place."""
    if unknown := sorted(options.keys() - BuildOptions.__optional_keys__):
        known = ", ".join(BuildOptions.__annotations__)
        raise UsageError(f"There is no option {unknown[0]!r}. A build takes: {known}.")
    given = {name: plain(value) for name, value in options.items() if value is not None}
    for name, convert in _CONVERSIONS.items():
        if name in given:
            given[name] = convert(given[name])
    # Whether --keep has a selection to apply to depends on the corpus too.
    Settings.of({name: value for name, value in given.items() if name != "keep"})
    return given


def _kinds(contexts: str | Sequence[str]) -> list[str]:
    kinds = contexts.split(",") if isinstance(contexts, str) else contexts
    return sorted({kind.strip().lower() for kind in kinds} - {""})


def _pairs(table: object) -> Iterable[tuple[str, str, int]] | str:
    from lexstats.pipeline.selection.pairs import read_pairs
    from lexstats.readers.tables import source_of

    source = source_of(table)
    return REVIEWED if str(source) == REVIEWED else read_pairs(source)


def _words(words: WordList) -> list[str]:
    from lexstats.analysis.normalise import normalise
    from lexstats.readers.tables import read_lines

    lines = read_lines(Path(words)) if isinstance(words, str | PathLike) else words
    return sorted({normalise(line) for line in lines})


_CONVERSIONS: dict[str, Any] = {
    **dict.fromkeys(("recipe", "measure", "select", "smoothing"), str.lower),
    "contexts": _kinds,
    "keep": parse_share,
    "pairs": _pairs,
    "stop_words": _words,
    "known_terms": _words,
}
