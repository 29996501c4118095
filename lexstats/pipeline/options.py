"""The options of a build as the user gives them, and as they are stored."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from lexstats.model.requests.corpora import Build
from lexstats.model.settings import Settings, parse_share

# As --pairs, this stands for the pairs of the glossary.
REVIEWED = "reviewed"


def stored_form(request: Build) -> dict[str, Any]:
    """Check the settings that are given, and put the content of each file in its place."""
    values = {setting.name: getattr(request, setting.name) for setting in fields(Settings)}
    given = {name: value for name, value in values.items() if value is not None}
    for name, convert in _CONVERSIONS.items():
        if name in given:
            given[name] = convert(given[name])
    # Whether --keep has a selection to apply to depends on the corpus too.
    Settings.of({name: value for name, value in given.items() if name != "keep"})
    return given


def user_dictionary(request: Build) -> str | None:
    """The text of the MeCab dictionary that is given, checked before any work starts."""
    if request.user_dictionary is None:
        return None
    from lexstats.analysis.user_dictionary import read_entries
    from lexstats.readers.tables import read_lines

    text = "\n".join(read_lines(Path(request.user_dictionary)))
    read_entries(text)
    return text


def _kinds(contexts: str | Sequence[str]) -> list[str]:
    kinds = contexts.split(",") if isinstance(contexts, str) else contexts
    return sorted({kind.strip().lower() for kind in kinds} - {""})


def _pairs(table: object) -> Iterable[tuple[str, str, int]] | str:
    from lexstats.pipeline.selection.pairs import read_pairs
    from lexstats.readers.tables import source_of

    source = source_of(table)
    return REVIEWED if str(source) == REVIEWED else read_pairs(source)


def _words(words: str | PathLike[str] | Sequence[str]) -> list[str]:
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
