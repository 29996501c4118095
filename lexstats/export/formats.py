"""The formats of an export, and which one a request means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType
from typing import Any, Literal

from lexstats.export.entries import EntryOptions, check_options
from lexstats.model.errors import UsageError
from lexstats.model.requests import check_choice

_CONNECTION = re.compile(r"postgres(ql)?(\+\w+)?:/|(.*\s)?(host|dbname|service|password)\s*=")


@dataclass(frozen=True)
class Format:
    """Its module in this package has the same name, and a function `write`.

    That takes a file and Arrow batches for a table, or a file, session, corpus and EntryOptions
    for a glossary. It returns the number of rows or entries.
    """

    name: str
    holds: Literal["table", "glossary", "views"]
    suffix: str = ""
    media_type: str = ""
    is_text: bool = True

    def module(self) -> ModuleType:
        return import_module(f"lexstats.export.{self.name}")


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    format.name: format
    for format in (
        Format("csv", "table", ".csv", "text/csv"),
        Format("xlsx", "table", ".xlsx", _XLSX, is_text=False),
        Format("parquet", "table", ".parquet", "application/vnd.apache.parquet", is_text=False),
        Format("tbx", "glossary", ".tbx", "application/x-tbx"),
        Format("skos", "glossary", ".ttl", "text/turtle"),
        Format("solr", "glossary", ".txt", "text/plain"),
        Format("kuromoji", "glossary", ".txt", "text/plain"),
        Format("postgresql", "views", is_text=False),
    )
}


def choose_format(to: str | None, output: str) -> Format:
    """The format named, or else that of the output's name.

    No message quotes the output, since it may hold a password.
    """
    if _CONNECTION.match(output):
        if to is not None and to.lower() != "postgresql":
            raise UsageError("The output is a PostgreSQL server.\nName a file, or --to postgresql.")
        return FORMATS["postgresql"]
    suffix = PurePath(output).suffix.lower()
    fitting = [format for format in FORMATS.values() if suffix and format.suffix == suffix]
    if to is None:
        if len(fitting) != 1:
            raise UsageError(
                "Nothing says which format to write.\nGive --output a name that ends in .csv, "
                f".xlsx or .parquet, or give `export` --to with one of: {', '.join(FORMATS)}."
            )
        return fitting[0]
    check_choice("--to", to.lower(), FORMATS)
    chosen = FORMATS[to.lower()]
    if any(format is not chosen and not format.is_text for format in fitting):
        raise UsageError(f"A {suffix} file cannot hold {chosen.name}.\nChange --to or --output.")
    return chosen


def check_request(format: Format, given: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    """Refuse an option that would be ignored. `options` choose among the terms."""
    if unknown := sorted(options.keys() - EntryOptions.__annotations__.keys()):
        raise UsageError(f"An export has no option {unknown[0]!r}.")
    check_options(format.name, options)
    named = [name for name, value in given.items() if value is not None]
    chosen = [name for name, value in options.items() if value is not None and value is not False]
    takes = {"table": ("view", "sql", "rows"), "glossary": (), "views": ("view", "schema")}
    refused = [name for name in named if name not in takes[format.holds]]
    if format.holds == "views":
        refused += chosen
    if refused:
        raise UsageError(f"{_flag(refused[0])} does not go with --to {format.name}.\nLeave it out.")
    if format.holds == "table" and named and (clashing := named[1:] + chosen):
        raise UsageError(
            f"{_flag(clashing[0])} does not go with {_flag(named[0])}.\n"
            "To take only some rows, say which in --sql."
        )


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
