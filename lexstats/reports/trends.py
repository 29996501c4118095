"""How the use of a word goes with a key of the metadata, and which terms rise or fall most."""

import json
import re
from itertools import zip_longest
from typing import NamedTuple

from lexstats.analysis.normalise import normalise
from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError, UsageError
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.asking import Trend
from lexstats.model.requests.concordance import Search
from lexstats.reports.metadata import Point, Scale, scale_of
from lexstats.reports.parts import choose_part
from lexstats.reports.searching import search
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = ("term", "value", "freq", "tokens", "per_million", "documents", "dispersion")
_UNITS = {"day": 3, "month": 2, "year": 1, "decade": 1}


class Period(NamedTuple):
    """Sorts in the order of its scale, with the values that are not on it last."""

    is_off_scale: bool
    point: Point
    label: str


def trend(session: Session, corpus: Corpus, request: Trend) -> Report:
    """A row for each term and period; or with no terms, for each that rises or falls most."""
    notes = choose_part(session, corpus, request.where)
    scale = scale_of(session, corpus, request.by)
    scale.require_order()
    of_value = {value: _period(scale, value, request.per) for value in scale.points}
    periods = sorted(set(of_value.values()))
    places = {period: place for place, period in enumerate(periods)}
    listed = [
        {"value": value, "period": places[it], "x": _x(scale, it, places[it])}
        for value, it in of_value.items()
    ]
    ((left_out, found),) = session.rows(
        script("reports/asking/periods"), key=scale.key, periods=json.dumps(listed)
    )
    if left_out:
        notes.append(Message("asking.left_out", documents=left_out, key=scale.key))
    if not request.terms:
        if found < 2:
            raise StateError("asking.one_value", key=scale.key)
        if scale.kind == "text":
            notes.append(Message("asking.in_text_order", key=scale.key))
        values = {"corpus_id": corpus.id, "top": request.top, "min_words": request.min_words}
        return session.report(script("reports/asking/movers"), **values).noting(*notes)
    is_whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", it.label) for it in periods)
    labels = [int(it.label) if is_whole else it.label for it in periods]
    rows = []
    for term in dict.fromkeys([request.terms] if isinstance(request.terms, str) else request.terms):
        notes += search(session, corpus, Search(term, as_term=request.as_term))
        if not session.value("SELECT count(*) FROM occurrences"):
            notes.append(Message("concordance.absent", text=term, corpus=corpus.name))
        counts = session.rows(script("reports/asking/trend"))
        rows += [(term, labels[place], *figures) for place, *figures in counts]
    return Report(COLUMNS, rows, tuple(notes))


def _period(scale: Scale, value: str, per: str | None) -> Period:
    point = scale.points[value]
    if per and (scale.kind == "text" or (scale.kind == "number" and _UNITS[per] > 1)):
        raise UsageError("asking.not_dates", key=scale.key, per=per)
    if point is None:
        return Period(True, (), value)
    if scale.kind == "text":
        return Period(False, point, value)
    if per == "decade":
        point = (int(point[0]) // 10 * 10,)
    elif scale.kind == "number":
        # A spreadsheet may write the year 2000 as 2000.0.
        return Period(False, point, re.sub(r"\.0+$", "", normalise(value)))
    point = point[: _UNITS[per or "day"]]
    return Period(False, point, "-".join([str(point[0]), *(f"{unit:02}" for unit in point[1:])]))


def _x(scale: Scale, period: Period, place: int) -> float | None:
    """A number itself, a date in years, and a text by its place."""
    if period.is_off_scale:
        return None
    if scale.kind == "text":
        return place
    year, month, day = (unit or 0 for unit, _ in zip_longest(period.point, range(3)))
    return float(year) + max(month - 1, 0) / 12 + max(day - 1, 0) / 365.25
