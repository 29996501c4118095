"""An import into the glossary: first a preview, and then the work."""

from dataclasses import replace

from flask import g, request
from werkzeug import Response

from lexstats import Database, LexstatsError, Report, UsageError
from lexstats.model.requests.export import Import
from lexstats.web import forms
from lexstats.web.pages.asking import blueprint, db, go, paged, show, stretch
from lexstats.web.pages.jobs import begin
from lexstats.web.replies import status_of
from lexstats.web.uploads import Uploads

_FIELDS = ("status", "languages", "overwrite")
_ORDER = ("conflict", "changed", "added")
# The page says these itself, in its table.
_TABLED = ("exchange.change", "exchange.more_changes", "exchange.conflicts", "exchange.dry_run")


@blueprint.post("/import")
def import_glossary() -> Response:
    uploads = Uploads(request.files.getlist("file")[:1])
    if not uploads.files:
        uploads.cleanup()
        raise UsageError("web.no_files")
    return go("preview", held=g.workspace.hold(uploads))


@blueprint.get("/import/<held>")
def preview(held: str) -> tuple[str, int]:
    """A file that is refused stays too, since an option may be all that it needs."""
    (file,) = g.workspace.held(held).files
    options = forms.read(Import, *_FIELDS)
    values = {"Import": Import, "file": file, "options": options}
    try:
        trial = db.review_import(file, corpus=g.corpus["corpus"], dry_run=True, **options)
    except LexstatsError as error:
        return show("import", error=error, **values), status_of(error)
    report = _tabled(trial)
    rows = report.records()
    conflicts = sum(row["outcome"] == "conflict" for row in rows)
    page = paged(stretch, rows, size=200)
    return show("import", notes=report.notes, page=page, conflicts=conflicts, **values), 200


@blueprint.post("/import/<held>")
def apply_import(held: str) -> Response:
    uploads, workspace = g.workspace.held(held, release=True), g.workspace
    options = forms.read(Import, *_FIELDS) | {"corpus": g.corpus["corpus"]}

    def work(db: Database[Report]) -> Report:
        with uploads:
            trial = db.review_import(uploads.files[0], dry_run=True, **options)
            notes = db.review_import(uploads.files[0], **options).notes
        workspace.note_decision()
        return _tabled(replace(trial, notes=notes))

    return begin("Importing into the glossary", work, "glossary")


def _tabled(report: Report) -> Report:
    rows = sorted(report.rows, key=lambda row: _ORDER.index(row[0]))
    notes = tuple(note for note in report.notes if getattr(note, "kind", "") not in _TABLED)
    return Report(report.columns, rows, notes)
