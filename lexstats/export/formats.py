"""The formats of an export, and which one a request means."""

import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType
from typing import Literal

from lexstats.model.errors import UsageError
from lexstats.model.requests import check_choice
from lexstats.model.requests.export import Export

_CONNECTION = re.compile(r"postgres(ql)?(\+\w+)?:/|(.*\s)?(host|dbname|service|password)\s*=")


@dataclass(frozen=True)
class Format:
    """Its module in this package has the same name, and a function `write`.

    That takes a file and Arrow batches for a table, or a file and a Delivery for a
    glossary. It returns the number of rows or entries.
    """

    name: str
    holds: Literal["table", "glossary", "views"]
    suffix: str = ""
    media_type: str = ""
    is_text: bool = True
    options: tuple[str, ...] = ()  # those that only some formats take

    def module(self) -> ModuleType:
        return import_module(f"lexstats.export.{self.name}")


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_PARQUET = "application/vnd.apache.parquet"
_TABLE = ("view", "sql", "rows", "new", "statistics")
FORMATS = {
    format.name: format
    for format in (
        Format("csv", "table", ".csv", "text/csv", options=_TABLE),
        Format("xlsx", "table", ".xlsx", _XLSX, is_text=False, options=_TABLE),
        Format("parquet", "table", ".parquet", _PARQUET, is_text=False, options=_TABLE),
        Format("tbx", "glossary", ".tbx", "application/x-tbx"),
        Format("tbx2019", "glossary", ".tbx", "application/x-tbx"),
        Format("multiterm", "glossary", ".xml", "application/xml"),
        Format("omegat", "glossary", ".txt", "text/plain", options=("languages",)),
        Format("deepl", "glossary", ".tsv", "text/tab-separated-values", options=("languages",)),
        Format("skos", "glossary", ".ttl", "text/turtle", options=("base",)),
        Format("solr", "glossary", ".txt", "text/plain", options=("one_way", "alike")),
        Format("kuromoji", "glossary", ".txt", "text/plain", options=("alike",)),
        Format("postgresql", "views", is_text=False, options=("view", "schema")),
    )
}
# The formats that the name of a file is enough to tell.
_BY_SUFFIX = {FORMATS[n].suffix: FORMATS[n] for n in ("csv", "xlsx", "parquet", "tbx", "skos")}
_CHOOSING = ("top", "all", "accepted")


def choose_format(to: str | None, output: str) -> Format:
    """The format named, or else that of the output's name.

    No message quotes the output, since it may hold a password.
    """
    if _CONNECTION.match(output):
        if to is not None and to.lower() != "postgresql":
            raise UsageError("exchange.output_is_server")
        return FORMATS["postgresql"]
    named = _BY_SUFFIX.get(PurePath(output).suffix.lower())
    if to is None:
        if named is None:
            raise UsageError("exchange.no_format", formats=[*FORMATS])
        return named
    check_choice("to", to.lower(), FORMATS)
    chosen = FORMATS[to.lower()]
    if named and named is not chosen and not named.is_text:
        raise UsageError("exchange.wrong_suffix", suffix=named.suffix, format=chosen.name)
    return chosen


def check_request(format: Format, request: Export) -> None:
    """Refuse an option that would be ignored."""
    given = request.given()
    for name in given:
        if name not in format.options and (name not in _CHOOSING or format.holds == "views"):
            taking = [f.name for f in FORMATS.values() if name in f.options]
            taking = taking or [f.name for f in FORMATS.values() if f.holds != "views"]
            raise UsageError(
                "exchange.not_for_format", name=name, format=format.name, formats=taking
            )
    if format.holds == "table" and given[1:] and given[0] in ("view", "sql", "rows"):
        raise UsageError("exchange.rows_clash", name=given[1], other=given[0])
