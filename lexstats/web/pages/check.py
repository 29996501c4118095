"""Holds uploaded documents to the glossary, and shows the findings in their sentences."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import BinaryIO, cast

from flask import g, request
from werkzeug import Response

from lexstats import Database, NotFoundError, Report, UsageError
from lexstats.model.messages import Message
from lexstats.model.requests.check import Check
from lexstats.web import forms
from lexstats.web.pages.asking import argument, blueprint, choice, paged, show, stretch
from lexstats.web.pages.jobs import begin
from lexstats.web.uploads import Uploads


@blueprint.get("/check")
def check() -> str:
    if not argument("job"):
        return show("check", Check=Check)
    job = g.workspace.jobs.get(argument("job"))
    if not (job and job.page == "check" and job.result):
        raise NotFoundError("web.no_job")
    rows = job.result.records()
    kind, heading = ("finding", "file") if "use" in job.result.columns else ("difference", "term")
    counts = Counter(row[kind] for row in rows)
    if only := choice("only", counts):
        rows = [row for row in rows if row[kind] == only]
    page = paged(stretch, rows, size=200)
    groups = [(name, list(own)) for name, own in groupby(page.rows, itemgetter(heading))]
    notes = job.result.notes
    return show("findings", notes=notes, counts=counts, only=only, page=page, groups=groups)


@blueprint.post("/check")
def run_check() -> Response:
    corpus, only = g.corpus["corpus"], choice("only", ("forbidden_only", "spelling"))
    options = forms.read(Check, "text_column")
    if only:
        options[only] = True
    uploads = Uploads(request.files.getlist("files"), g.workspace.db.path)
    if not uploads.files:
        uploads.cleanup()
        raise UsageError("web.no_files")

    def work(db: Database[Report]) -> Report:
        with uploads:
            files = cast(list[BinaryIO], uploads.files)
            report = db.check(files, corpus=corpus, sentences=True, skip_bad=True, **options)
        names = [name for _why, name in uploads.passed_over]
        passed_over = [Message("check.passed_over", names=names)] if names else []
        return replace(report, notes=(*passed_over, *report.notes))

    return begin("Checking your documents", work, "check", own_result=True)
