"""The keys of a corpus's metadata, and their values as numbers, dates or text."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from difflib import get_close_matches
from functools import partial
from typing import Any

from lexstats.analysis.normalise import normalise
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.asking import Metadata
from lexstats.store.scripts import script
from lexstats.store.session import Session

# A number alone; a date from its year down to the last unit that it gives; or the pieces of a text.
Point = tuple[Any, ...]
_OF_EVERY_DOCUMENT = ("document", "source", "id")
# Under such a key, 1.10 is not 1.1, and comes after 1.9.
_VERSION = re.compile("(?i)(?<![a-z])(?:version|ver|release|revision)(?![a-z])|バージョン|版$")
_NUMBER = re.compile(r"[-+]?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d*)?(e[-+]?\d{1,3})?", re.I)
_TIME = r"(?:[T ]\s*(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s*(?:Z|UTC|[-+][\d:]+)?)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?))?)?[年月日]?{_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.])(\d\d?)\2(\d{{4}}){_TIME}")
_MONTH = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)", re.I)
_LISTED = 12


@dataclass(frozen=True)
class Scale:
    """How the values of one key are ordered: as what most of them are."""

    key: str
    kind: str  # number, date or text
    read: Callable[[str], Point | None]
    points: dict[str, Point | None]  # of each value; None for one such as "n/a"
    # Whether 03/04/2020 could be in March or in April, for all that the values show.
    is_ambiguous: bool = False

    def require_order(self) -> None:
        if self.is_ambiguous:
            example = min(filter(_YEAR_LAST.fullmatch, self.points))
            raise StateError("asking.ambiguous_dates", key=self.key, example=example)


def find_key(session: Session, corpus: Corpus, given: str) -> str:
    """The key that is spelt so, or so but for its case."""
    own = session.rows(
        "SELECT DISTINCT key FROM lexstats_data.document_metadata WHERE corpus_id = $id ORDER BY 1",
        id=corpus.id,
    )
    keys = list(dict.fromkeys([*(key for (key,) in own), *_OF_EVERY_DOCUMENT]))
    folded = {normalise(key).lower(): key for key in reversed(keys)}
    if found := given if given in keys else folded.get(normalise(given).strip().lower()):
        return found
    raise NotFoundError("asking.no_key", key=given, corpus=corpus.name, hint=hint(given, keys))


def hint(given: str, known: Collection[str]) -> Message:
    """The texts that are near one that is unknown, or else the first that there are."""
    folded = {text.lower(): text for text in known}
    if near := get_close_matches(given.lower(), folded):
        return Message("options.near", names=[folded[text] for text in near])
    return Message("asking.there_are", names=[*sorted(known)[:_LISTED], "…"][: len(known)])


def scale_of(session: Session, corpus: Corpus, given: str) -> Scale:
    key = find_key(session, corpus, given)
    values = json.loads(session.value(script("reports/asking/values"), corpus=corpus.id, key=key))
    numeric = [found for value in values if (found := _YEAR_LAST.fullmatch(value))]
    is_day_first = any(int(found[1]) > 12 or found[2] == "." for found in numeric)
    is_month_first = any(int(found[3]) > 12 for found in numeric)
    is_ambiguous = is_day_first == is_month_first and any(int(f[1]) != int(f[3]) for f in numeric)
    date = partial(_date, is_day_first=is_day_first)
    numbers = {value: _number(value) for value in values}
    dates = {} if all(numbers.values()) else {value: date(value) for value in values}
    as_numbers, as_dates = (sum(map(bool, points.values())) for points in (numbers, dates))
    is_version = _VERSION.search(key) and as_numbers >= as_dates and "." in "".join(values)
    if is_version or 2 * max(as_numbers, as_dates) < len(values):
        return Scale(key, "text", _text, {value: _text(value) for value in values})
    if as_numbers >= as_dates:
        return Scale(key, "number", _number, numbers)
    return Scale(key, "date", date, dates, is_ambiguous)


def list_metadata(session: Session, corpus: Corpus, request: Metadata) -> Report:
    """The keys, or the values of one in their order."""
    if request.key is None:
        keys = session.rows(
            "SELECT key, count(DISTINCT value), count(*) FROM lexstats_data.document_metadata "
            "WHERE corpus_id = $id GROUP BY key ORDER BY key",
            id=corpus.id,
        )
        rows = [(key, scale_of(session, corpus, key).kind, *counts) for key, *counts in keys]
        notes = () if rows else (Message("asking.no_keys"),)
        return Report(("key", "kind", "values", "documents"), rows, notes)
    scale = scale_of(session, corpus, request.key)
    sizes = session.report(script("reports/asking/value_sizes"), corpus_id=corpus.id, key=scale.key)
    rows = sorted(sizes.rows, key=lambda it: (not (at := scale.points[it[0]]), at or (), it[0]))
    if request.all or len(rows) <= request.top:
        return replace(sizes, rows=rows)
    more = Message("asking.more_values", shown=request.top, values=len(rows))
    return replace(sizes, rows=rows[: request.top], notes=(more,))


def with_metadata(
    session: Session, corpus: Corpus, report: Report, keys: str | Sequence[str] | None
) -> Report:
    """A report that has the column `document`, with a column more for each key."""
    given = [keys] if isinstance(keys, str) else keys or []
    names = [name for text in given for name in text.split(",") if name.strip()]
    for key in dict.fromkeys(find_key(session, corpus, name) for name in names):
        documents = [name for (name,) in report.only("document")]
        values = dict(
            session.rows(
                script("reports/asking/values_of_documents"),
                corpus_id=corpus.id,
                key=key,
                documents=json.dumps(list(set(documents))),
            )
        )
        report = replace(
            report,
            columns=(*report.columns, f"document_{key}" if key in report.columns else key),
            rows=[
                (*row, values.get(name)) for row, name in zip(report.rows, documents, strict=True)
            ],
        )
    return report


def _number(text: str) -> Point | None:
    return (Decimal(text.replace(",", "")),) if _NUMBER.fullmatch(text) else None


def _text(text: str) -> Point:
    """Digits count as numbers, so that v9 comes before v10."""
    pieces = re.split(r"(\d{1,30})", text.lower())
    return (*(int(piece) if place % 2 else piece for place, piece in enumerate(pieces)),)


def _date(text: str, is_day_first: bool) -> Point | None:
    if found := _YEAR_FIRST.fullmatch(text):
        units = found.groups()
    elif found := _YEAR_LAST.fullmatch(text):
        first, _, second, year, *time = found.groups()
        units = (year, *((second, first) if is_day_first else (first, second)), *time)
    else:
        return _worded_date(text) if _MONTH.search(text) else None
    point = tuple(int(unit) for unit in units if unit)
    return (
        point if all(0 < n <= most for n, most in zip(point[1:], (12, 31), strict=False)) else None
    )


def _worded_date(text: str) -> Point | None:
    """The units that the text gives are those that do not follow the default."""
    from dateutil.parser import parse

    try:
        one, other = (
            parse(text, default=datetime(2000 + 4 * n, 1 + 2 * n, 1 + n), ignoretz=True)
            for n in range(2)
        )
    except (ValueError, OverflowError):
        return None
    units = [
        unit for unit in ("year", "month", "day") if getattr(one, unit) == getattr(other, unit)
    ]
    return tuple(getattr(one, unit) for unit in units) if "year" in units else None
