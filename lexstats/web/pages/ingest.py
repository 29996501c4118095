"""An upload of documents: which earlier ones it replaces, and what became of each file."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from flask import g, request
from werkzeug import Response

from lexstats import Database, InputError, NotFoundError, Report, UsageError
from lexstats.model.corpus import DEFAULT_CORPUS
from lexstats.model.requests.corpora import Ingest
from lexstats.pipeline.ingest.identity import steps_of
from lexstats.pipeline.paths import UPLOAD
from lexstats.web import forms
from lexstats.web.pages.asking import argument, blueprint, db, go, show
from lexstats.web.pages.jobs import begin
from lexstats.web.uploads import Upload, Uploads
from lexstats.web.workspace import Record

Sources = dict[str, Record]
_FIELDS = ("lang", "text_column", "encoding")
_ORDER = ("beside", "left out", "empty", "unknown", "replaced", "added")


class Row(NamedTuple):
    outcome: str
    file: str
    corpus: str | None = None
    documents: int | None = None
    # The upload of the same name that it was kept beside, and the corpus of that.
    earlier: str | None = None
    earlier_corpus: str | None = None
    digests: dict[str, str] | None = None  # of the two, by source


@blueprint.post("/ingest")
def ingest() -> Response:
    corpus = argument("name") or g.workspace.named_corpus or DEFAULT_CORPUS
    options = forms.read(Ingest, *_FIELDS)
    uploads = Uploads(request.files.getlist("files"), db.path)
    if not uploads.files:
        uploads.cleanup()
        if names := [name for _, name in uploads.passed_over]:
            raise InputError("web.no_documents", files=len(names), name=names[0])
        raise UsageError("web.no_files")
    if any(len(found) > 1 for found in _namesakes(uploads, _sources(db, corpus)).values()):
        return go("namesakes", held=g.workspace.hold(uploads), name=corpus, **options)
    return _begin(uploads, corpus, options)


@blueprint.route("/namesakes/<held>", methods=["GET", "POST"])
def namesakes(held: str) -> str | Response:
    """Asks which of several earlier uploads a file replaces."""
    uploads, corpus = g.workspace.held(held), argument("name")
    found = _namesakes(uploads, _sources(db, corpus))
    questions = {file: keys for file, keys in found.items() if len(keys) > 1}
    if request.method == "GET":
        return show("namesakes", questions=questions, name_of=_name)
    for file, keys in questions.items():
        file.replaces = request.form.get(file.path.name)
        if file.replaces not in ("", *keys):
            raise UsageError("web.unanswered", name=file.name)
    return _begin(g.workspace.held(held, release=True), corpus, forms.read(Ingest, *_FIELDS))


def _begin(uploads: Uploads, corpus: str, options: dict[str, Any]) -> Response:
    def work(db: Database[Report]) -> Report:
        with uploads:
            before = _sources(db, corpus)
            report = db.ingest(
                uploads.files, corpus=corpus, skip_bad=True, detect=not options["lang"], **options
            )
            rows = list(_outcomes(uploads, before, _sources(db, corpus)))
        rows.sort(key=lambda row: (*_ORDER, row.outcome).index(row.outcome))
        return Report(Row._fields, rows, report.notes)

    return begin("Adding your documents", work, "terms", corpus)


def _sources(db: Database[Report], corpus: str) -> Sources:
    with suppress(NotFoundError):
        return {row["source"]: row for row in db.sources(corpus=corpus).records()}
    return {}


def _name(key: str) -> str:
    return key.removeprefix(UPLOAD)


def _namesakes(uploads: Uploads, stored: Sources) -> dict[Upload, list[str]]:
    """For each file with new content, the earlier uploads of which it may be a new version."""
    by_name, found = defaultdict(list), {}
    for key in stored:
        if key.startswith(UPLOAD):
            by_name[steps_of(key)[-1]].append((key, steps_of(key)))
    for file in uploads.files:
        steps = steps_of(file.name)
        alike = by_name[steps[-1]]
        same = [key for key, other in alike if other == steps and len(steps) > 1]
        keys = same or [key for key, other in alike if other[-len(steps) :] == steps[-len(other) :]]
        if not any(stored[key]["digest"] == file.digest for key in keys):
            found[file] = keys
    return found


def _outcomes(uploads: Uploads, before: Sources, after: Sources) -> Iterator[Row]:
    changed = defaultdict(list)
    for key, now in after.items():
        if now != before.get(key):
            changed[now["digest"]].append(now)
    digests, earlier = {now["digest"] for now in after.values()}, _namesakes(uploads, before)
    for file in uploads.files:
        if not changed[file.digest]:
            yield Row("unchanged" if file.digest in digests else "left out", file.name)
            continue
        now = changed[file.digest].pop(0)
        outcome = "replaced" if now["source"] in before else "added"
        row = Row(outcome, _name(now["source"]), now["corpus"], now["documents"])
        kept = [before[key] for key in earlier.get(file, ()) if before[key] == after.get(key)]
        if not now["documents"]:
            row = row._replace(outcome="empty")
        elif outcome == "added" and kept and file.replaces is None:
            digests_of_both = {it["source"]: it["digest"] for it in (kept[0], now)}
            row = Row("beside", *row[1:4], kept[0]["source"], kept[0]["corpus"], digests_of_both)
        yield row
    yield from (Row(why, name) for why, name in uploads.passed_over)
