"""What can be asked of a check."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated, BinaryIO

from lexstats.model.errors import UsageError
from lexstats.model.requests import Argument, Option, PathName, Request


class Check(Request):
    paths: Annotated[
        PathName | Iterable[PathName | BinaryIO],
        Argument(help="Files and folders.", typed=list[Path]),
    ]
    _: KW_ONLY
    spelling: Annotated[
        bool, Option(help="Report terms spelt in several ways, glossary or not.")
    ] = False
    forbidden_only: Annotated[bool, Option(help="Let forms pass that are only not preferred.")] = (
        False
    )
    sentences: Annotated[
        bool, Option(help="Add each finding's sentence, as left, match, right and source.")
    ] = False
    input_format: Annotated[str | None, Option(help="As for ingest.")] = None
    encoding: Annotated[str | None, Option(help="As for ingest.")] = None
    text_column: Annotated[
        str | Sequence[str] | None, Option(help="As for ingest.", typed=list[str] | None)
    ] = None
    skip_bad: Annotated[bool, Option(help="Leave out the files that cannot be read.")] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.spelling and self.forbidden_only:
            raise UsageError("options.clash", name="spelling", other="forbidden_only")
