"""The start page, and the jobs that add, build and remove corpora."""

from collections.abc import Callable
from typing import BinaryIO, cast

from flask import abort, g, request
from werkzeug import Response

from lexstats import Database, Report, UsageError
from lexstats.web.pages.asking import argument, blueprint, choice, go, show, tell
from lexstats.web.preferences import translate as _
from lexstats.web.uploads import Uploads


@blueprint.get("/")
def start() -> str:
    return show("start", running=[job for job in list(g.workspace.jobs.values()) if job.is_running])


@blueprint.post("/ingest")
def ingest() -> Response:
    corpus = argument("name") or g.workspace.named_corpus or "main"
    lang, column = choice("language", ("en", "ja")), argument("text_column") or None
    uploads = Uploads(request.files.getlist("files"))
    if not uploads.files:
        uploads.cleanup()
        raise UsageError("web.no_files")

    def work(db: Database[Report]) -> Report:
        with uploads:
            files = cast(list[BinaryIO], uploads.files)
            return db.ingest(files, corpus=corpus, lang=lang, text_column=column, skip_bad=True)

    return begin(_("Adding your documents"), work, "terms", corpus)


@blueprint.post("/demo")
def demo() -> Response:
    return begin(_("Building the demo"), Database.demo, "terms", "demo")


@blueprint.post("/build")
def build() -> Response:
    corpus, pairs = g.corpus["corpus"], choice("pairs", ["reviewed"])
    if pairs:
        return begin(_("Building"), lambda db: db.build(corpus=corpus, pairs=pairs), "contexts")
    return begin(_("Building"), lambda db: db.build(corpus=corpus), "terms")


@blueprint.post("/remove")
def remove() -> Response:
    corpus, documents = request.form["corpus"], request.form.getlist("document")
    page = "documents" if documents else "start"
    return begin(_("Removing"), lambda db: db.remove(documents, corpus=corpus), page)


@blueprint.route("/jobs/<name>", methods=["GET", "POST"])
def job(name: str) -> str | Response:
    found = g.workspace.jobs.get(name) or abort(404)
    if request.method == "POST":
        found.is_cancelled = True
        return go("job", name=name, corpus=argument("corpus"))
    if found.result is None or "part" in request.args:
        return show("job", job=found)
    corpus = argument("corpus")
    if found.page == "terms":  # Text in another language goes into a corpus beside the one named.
        corpus = max(found.result.records(), key=lambda row: row.get("added", 0))["corpus"]
        tell(*found.result.notes)
    return go(found.page, corpus=corpus if corpus in g.workspace.corpora() else None)


def begin(
    title: str, work: Callable[[Database[Report]], Report], page: str, corpus: str | None = None
) -> Response:
    """Start a job, and go to watch it."""
    started = g.workspace.start(title, work, page)
    return go("job", name=started.id, corpus=corpus or g.corpus["corpus"])
