"""The scores of contexts, and the two experiments on them."""

from flask import g
from werkzeug import Response

from lexstats import StateError
from lexstats.web.labels import SCORES
from lexstats.web.pages.asking import (
    argument,
    ask,
    ask_if_known,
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
    return show("sweep", rows=ask_if_known(db.last_result, "sweep"))


@blueprint.get("/categories")
def categories() -> str:
    measured = ask_if_known(db.last_result, "categories")
    rows = measured or db.sql(_CATEGORIES, {"corpus": g.corpus["corpus"]}).records()
    return show("categories", rows=rows, is_measured=bool(measured))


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
