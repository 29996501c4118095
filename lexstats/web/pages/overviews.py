"""The corpus as a whole: trends over its metadata, its last change, and the map of its field."""

import re
from collections import defaultdict
from typing import Any

from flask import g
from werkzeug import Response

from lexstats import LexstatsError, Report
from lexstats.model.requests.asking import Changes, Map, Trend
from lexstats.web import forms
from lexstats.web.pages.asking import argument, blueprint, db, show
from lexstats.web.pages.where import metadata_keys, where
from lexstats.web.workspace import Record

_COLOURS, _EACH_WAY, _EACH_CHANGE, _ALL_CHANGES = 6, 20, 25, 1000


@blueprint.get("/trends")
def trends() -> str:
    """The key is one that has an order, unless another is asked for."""
    keys = sorted(metadata_keys(), key=lambda key: key["kind"] == "text")
    key = next((key for key in keys if key["key"] == argument("by")), next(iter(keys), None))
    if not key:
        return show("trends", keys=keys)
    terms = [*dict.fromkeys(filter(None, map(str.strip, re.split(r"[;；、]|,\s", argument("q")))))]
    options = forms.read(Trend, "per") if key["kind"] != "text" else {}
    options |= {"by": key["key"], "where": where()} | ({} if terms else {"top": _EACH_WAY})
    found = _grouped("term" if terms else "direction", "trend", terms[:_COLOURS], **options)
    left_out = terms[_COLOURS:]
    return show("trends", keys=keys, key=key, terms=terms, left_out=left_out, Trend=Trend, **found)


@blueprint.get("/changes")
def changes() -> str:
    change = forms.read(Changes, "change")["change"]
    top = _ALL_CHANGES if change else _EACH_CHANGE
    found = _grouped("change", "changes", change=change, top=top)
    return show("changes", change=change, top=top, **found)


@blueprint.get("/map")
def field_map() -> str:
    return show("map", Map=Map, **_grouped("group", "map", **forms.read(Map, "top", "groups")))


@blueprint.get("/map.svg")
def map_picture() -> Response:
    from lexstats.reports import drawing, figures

    report = db.map(corpus=g.corpus["corpus"], **forms.read(Map, "top", "groups"))
    return Response(drawing.image(figures.field_map, report, "svg"), mimetype="image/svg+xml")


def _grouped(column: str, method: str, *arguments: Any, **options: Any) -> dict[str, Any]:
    """A report's rows by one column, and its notes; or the error, for the page to show."""
    try:
        report: Report = getattr(db, method)(*arguments, corpus=g.corpus["corpus"], **options)
    except LexstatsError as error:
        return {"groups": {}, "error": error}
    groups: dict[Any, list[Record]] = defaultdict(list)
    for row in report.records():
        groups[row[column]].append(row)
    return {"groups": dict(groups), "notes": report.notes}
