"""The scores of contexts, and the two experiments on them."""

from io import BytesIO
from typing import Any

from flask import g, request
from werkzeug import Response

from lexstats import NotFoundError, Report, StateError
from lexstats.languages import language
from lexstats.model.requests import Request
from lexstats.model.requests.evaluation import Categories, Sweep
from lexstats.model.requests.thesaurus import Contexts
from lexstats.web import forms
from lexstats.web.pages.asking import ask, blueprint, db, show
from lexstats.web.pages.jobs import begin
from lexstats.web.preferences import translate as _

_CATEGORIES = (
    "FROM category_importance WHERE corpus = $corpus "
    "ORDER BY importance DESC, contexts DESC, category LIMIT 20"
)


@blueprint.get("/contexts")
def contexts() -> str:
    """Pairs that tell no context from another give no scores, as no pairs do."""
    options = forms.read(Contexts, "by", "category", "elite")
    try:
        has_scores = any(row["ig"] for row in ask(db.contexts, "ig", top=1))
        has_pairs = True
    except StateError:
        has_scores = has_pairs = False
    options |= {"by": options["by"] or "ig"} if has_scores else {"by": "df", "elite": False}
    return show(
        "contexts",
        rows=ask(db.contexts, top=50, **options),
        by=options["by"],
        has_scores=has_scores,
        has_pairs=has_pairs,
        uses_wordnet=has_scores and _has_wordnet() and not _has_own_pairs(),
        synonyms=_accepted_pairs(),
    )


@blueprint.get("/sweep")
def sweep() -> str:
    return _experiment("sweep", Sweep, _last_result("sweep"))


@blueprint.get("/categories")
def categories() -> str:
    result = _last_result("categories")
    report = result if result.rows else db.sql(_CATEGORIES, {"corpus": g.corpus["corpus"]})
    return _experiment("categories", Categories, report, is_measured=report is result)


@blueprint.post("/sweep")
def run_sweep() -> Response:
    options = forms.read(Sweep, "scores") | _yardstick()
    return begin("Running the sweep", lambda db: db.sweep(**options), "sweep")


@blueprint.post("/categories")
def run_categories() -> Response:
    options = forms.read(Categories, "top") | _yardstick()
    return begin("Measuring the categories", lambda db: db.categories(**options), "categories")


def _experiment(page: str, kind: type[Request], report: Report, **values: Any) -> str:
    place = page, g.corpus["corpus"]
    jobs = (job for job in g.workspace.jobs.latest() if (job.page, job.corpus) == place)
    stale = [note for note in report.notes if getattr(note, "kind", "") == "evaluation.stale"]
    return show(
        page,
        rows=report.records(),
        notes=[note for note in report.notes if note not in stale],
        stale=stale,
        job=next(jobs, None),
        kind=kind,
        has_wordnet=_has_wordnet(),
        **values,
    )


def _yardstick() -> dict[str, Any]:
    """A file of synonyms; else WordNet; else the accepted pairs; else those of the build."""
    corpus, file = g.corpus["corpus"], BytesIO()
    if given := request.files.get("gold"):
        given.save(file)
        file.name = given.filename
    elif not _has_wordnet() and _accepted_pairs():
        db.export("csv", file, rows=db.review_pairs(corpus=corpus))
        file.name = _("Glossary")
    elif _has_wordnet() or _has_own_pairs():
        return {"corpus": corpus}
    else:
        raise StateError("evaluation.no_reference")
    file.seek(0)
    return {"corpus": corpus, "gold": [file]}


def _has_wordnet() -> bool:
    return language(g.corpus["language"]).has_wordnet


def _has_own_pairs() -> bool:
    return any(option.startswith("pairs=") for option in g.corpus["options"].split())


def _accepted_pairs() -> int:
    return sum(row["label"] for row in ask(db.review_pairs))


def _last_result(kind: str) -> Report:
    try:
        return db.last_result(kind, corpus=g.corpus["corpus"])
    except NotFoundError:
        return Report((), [])
