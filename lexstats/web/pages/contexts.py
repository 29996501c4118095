"""The scores of contexts, and the two experiments on them."""

from flask import g
from werkzeug import Response

from lexstats import NotFoundError, Report, StateError
from lexstats.web.labels import SCORES
from lexstats.web.pages.asking import (
    argument,
    ask,
    blueprint,
    choice,
    db,
    show,
)
from lexstats.web.pages.corpora import begin
from lexstats.web.preferences import translate as _

_CATEGORIES = (
    "FROM category_importance WHERE corpus = $corpus "
    "ORDER BY importance DESC, contexts DESC, category LIMIT 20"
)


@blueprint.get("/contexts")
def contexts() -> str:
    options = {"top": 50, "category": argument("category") or None}
    by, has_pairs = choice("by", SCORES, "ig"), True
    try:
        rows = ask(db.contexts, by, elite=bool(argument("elite")), **options)
    except StateError:
        by, has_pairs, rows = "df", False, ask(db.contexts, "df", **options)
    return show("contexts", rows=rows, by=by, has_pairs=has_pairs)


@blueprint.get("/sweep")
def sweep() -> str:
    result = _last_result("sweep")
    return show("sweep", rows=result.records(), notes=result.notes)


@blueprint.get("/categories")
def categories() -> str:
    result = _last_result("categories")
    report = result if result.rows else db.sql(_CATEGORIES, {"corpus": g.corpus["corpus"]})
    return show(
        "categories", rows=report.records(), is_measured=report is result, notes=result.notes
    )


@blueprint.post("/sweep")
def run_sweep() -> Response:
    corpus = g.corpus["corpus"]
    return begin(_("Running the sweep"), lambda db: db.sweep(corpus=corpus), "sweep")


@blueprint.post("/categories")
def run_categories() -> Response:
    corpus = g.corpus["corpus"]
    return begin(
        _("Measuring the categories"), lambda db: db.categories(corpus=corpus), "categories"
    )


def _last_result(kind: str) -> Report:
    try:
        return db.last_result(kind, corpus=g.corpus["corpus"])
    except NotFoundError:
        return Report((), [])
