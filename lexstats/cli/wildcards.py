"""Expands * and ? in the arguments that name files, as no shell on Windows does."""

import glob
import os
from pathlib import Path

import typer

from lexstats.model.requests import path_of
from lexstats.model.side_files import is_own


def matches(typed: str) -> list[str]:
    """What a path stands for: itself, if it exists or nothing matches. Brackets are plain text."""
    # To Windows, the end of "my folder\" is a quotation mark within the name.
    path = path_of(typed.removesuffix('"'))
    if os.path.lexists(path_of(typed)) or not {*'*?"'} & {*typed}:
        return [typed]
    from lexstats.readers.kinds import is_hidden

    found = glob.glob(str(path).replace("[", "[[]"), recursive=True)  # noqa: PTH207
    names = {it: Path(it).name for it in sorted(found)}
    return [it for it, name in names.items() if not (is_hidden(name) or is_own(name))] or [typed]


def all_matches(paths: list[Path] | None) -> list[Path]:
    return [Path(match) for path in paths or () for match in matches(str(path))]


def only_match(path: Path) -> Path:
    first, *others = matches(str(path))
    if others:
        raise typer.BadParameter(f"it takes one file, and {path} matches {len(others) + 1}.")
    return Path(first)
