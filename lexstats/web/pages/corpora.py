"""The start page, and the jobs that build and remove corpora."""

from flask import g, request
from werkzeug import Response

from lexstats import Database, StateError
from lexstats.model.requests.corpora import Ingest
from lexstats.web.pages.asking import ask, blueprint, choice, db, show
from lexstats.web.pages.jobs import begin


@blueprint.get("/")
def start() -> str:
    return show("start", Ingest=Ingest, jobs=g.workspace.jobs.latest()[:3])


@blueprint.post("/demo")
def demo() -> Response:
    return begin("Building the demo", Database.demo, "terms", "demo")


@blueprint.post("/build")
def build() -> Response:
    corpus, pairs = g.corpus["corpus"], choice("pairs", ["reviewed"])
    if not pairs:
        return begin("Building", lambda db: db.build(corpus=corpus), "terms")
    if not any(row["label"] for row in ask(db.review_pairs)):
        raise StateError("glossary.no_synonyms", corpus=corpus)
    return begin("Building", lambda db: db.build(corpus=corpus, pairs=pairs), "contexts")


@blueprint.post("/remove")
def remove() -> Response:
    corpus, documents = request.form["corpus"], request.form.getlist("document")
    page = "documents" if documents else "start"
    return begin("Removing", lambda db: db.remove(documents, corpus=corpus), page)
