"""Requests to write a glossary or a table to a file, and to read a glossary from one."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated, Any

from lexstats.model.errors import UsageError
from lexstats.model.requests import Argument, Option, Request

_CLASHES = (("top", "all"), ("new", "accepted"), ("alike", "accepted"))


class Export(Request):
    to: Annotated[
        str | None,
        Option(
            help="csv, xlsx, parquet, tbx, tbx2019, multiterm, omegat, deepl, skos, solr, "
            "kuromoji or postgresql. By default, what the output's name says.",
            metavar="FORMAT",
        ),
    ] = None
    output: Annotated[
        Any,
        Option(
            "--output",
            "-o",
            help="The file or a PostgreSQL address; standard output by default.",
            metavar="FILE",
            typed=str | None,
        ),
    ] = None
    _: KW_ONLY
    view: Annotated[
        str | None, Option(help="Export this view in place of the terms.", metavar="NAME")
    ] = None
    sql: Annotated[
        str | None,
        Option(help="Export the result of a query, or of that in a file.", metavar="QUERY"),
    ] = None
    rows: Any = None  # a Report or a DataFrame
    schema: Annotated[
        str | None, Option(help="The PostgreSQL schema; `lexstats` by default.", metavar="NAME")
    ] = None
    top: Annotated[int | None, Option(help="Only the best N terms.", metavar="N", least=1)] = None
    all: Annotated[bool, Option(help="Every listed term: the default, except for kuromoji.")] = (
        False
    )
    accepted: Annotated[bool, Option(help="Only the glossary: exactly what was accepted.")] = False
    new: Annotated[bool, Option(help="Tables: only undecided terms.")] = False
    statistics: Annotated[
        bool, Option(help="xlsx: the frequencies and measures too, as in csv and parquet.")
    ] = False
    languages: Annotated[
        str | Sequence[str] | None,
        Option(
            help="omegat and deepl: the source and target, such as en,ja; or the target alone.",
            metavar="CODES",
            typed=str | None,
        ),
    ] = None
    one_way: Annotated[bool, Option(help="solr: rules that lead to the preferred term.")] = False
    alike: Annotated[bool, Option(help="solr: likely synonyms among neighbours too.")] = False
    base: Annotated[
        str | None, Option(help="skos: what each concept's IRI starts with.", metavar="IRI")
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for first, second in _CLASHES:
            if getattr(self, first) and getattr(self, second):
                raise UsageError("options.clash", name=first, other=second)

    def given(self) -> list[str]:
        """The options that say what to write."""
        return [
            name
            for name, value in vars(self).items()
            if value is not None and value is not False and name not in ("to", "output", "corpus")
        ]


class Import(Request):
    path: Annotated[
        Any,  # or an open binary file, or a DataFrame
        Argument(
            help="TBX, MultiTerm XML, a spreadsheet, OmegaT's glossary or a list of terms.",
            metavar="FILE",
            typed=Path,
        ),
    ]
    _: KW_ONLY
    status: Annotated[
        str | None,
        Option(help="For rows with no status.", choices=("accepted", "forbidden", "rejected")),
    ] = None
    overwrite: Annotated[
        bool, Option(help="Where the file and the glossary differ, take the file's value.")
    ] = False
    dry_run: Annotated[bool, Option(help="Show what would happen, and change nothing.")] = False
    languages: Annotated[
        str | Sequence[str] | None,
        Option(
            help="Of columns that name none: the source and target, such as en,de; or the target.",
            metavar="CODES",
            typed=str | None,
        ),
    ] = None
