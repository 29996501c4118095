"""A job's progress and result, and the list of all jobs."""

from collections.abc import Callable
from functools import cache

from flask import flash, g, request
from werkzeug import Response

from lexstats import Database, NotFoundError, Report
from lexstats.web.jobs import Job
from lexstats.web.pages.asking import argument, blueprint, db, go, paged, show, stretch
from lexstats.web.workspace import Record

_USUAL = (None, "added", "replaced", "unchanged")
_RESULT_ROWS = 500


@blueprint.get("/jobs")
def jobs() -> str:
    return show("jobs", page=paged(stretch, g.workspace.jobs.latest()))


@blueprint.route("/jobs/<name>", methods=["GET", "POST"])
def job(name: str) -> str | Response:
    """Whoever has watched a job is taken on to its page, unless something was left out."""
    found: Job | None = g.workspace.jobs.get(name)
    if found is None:
        raise NotFoundError("web.no_job")
    if request.method == "POST":
        found.is_cancelled = True
        return go("job", name=name, corpus=argument("corpus"), watch=1)
    if found.is_running or found.result is None:
        return show("job", job=found)
    rows = found.result.records()
    corpus = _destination(found, rows)
    if found.own_result and "part" not in request.args:
        return go(found.page, corpus=corpus, job=name)
    is_usual = all(row.get("outcome") in _USUAL for row in rows)
    if argument("watch") and is_usual and "part" not in request.args:
        flash(name, "job")
        return go(found.page, corpus=corpus)
    page = paged(stretch, [row for row in rows if "outcome" in row], size=_RESULT_ROWS)
    _close_settled(page.rows)
    return show("job", job=found, page=page, corpus=corpus)


def begin(
    title: str,
    work: Callable[[Database[Report]], Report],
    page: str,
    corpus: str | None = None,
    *,
    own_result: bool = False,
) -> Response:
    """Start a job, and go to watch it."""
    started = Job(title, page, corpus or g.corpus["corpus"], own_result)
    g.workspace.start(started, work)
    return go("job", name=started.id, corpus=started.corpus, watch=1)


def _destination(job: Job, rows: list[Record]) -> str | None:
    """Text in another language goes into a corpus beside the one that was named."""
    touched = [row["corpus"] for row in rows if row.get("corpus")]
    corpus = job.corpus if job.corpus in touched or not touched else touched[0]
    return corpus if corpus in g.workspace.corpora() else None


def _close_settled(rows: list[Record]) -> None:
    """Offer to remove an earlier upload only while both files are as they were then."""

    @cache
    def stored(corpus: str) -> set[tuple[str, str]]:
        sources = db.sources(corpus=corpus).records() if corpus in g.corpora else []
        return {(it["source"], it["digest"]) for it in sources if it["documents"]}

    for row in rows:
        if row.get("digests") and not row["digests"].items() <= stored(row["corpus"]):
            row["earlier"] = None
