"""Analyses stored sentences again where the analysis or the user dictionary has changed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from lexstats.model.messages import Message
from lexstats.pipeline import documents
from lexstats.pipeline.ingest.method import Method, Reading
from lexstats.pipeline.ingest.shards import Marked, Part, cut, work_of
from lexstats.pipeline.ingest.spool import Spool
from lexstats.pipeline.ingest.staging import Staging
from lexstats.pipeline.job import Job
from lexstats.readers.document import Document, Role, Span
from lexstats.store.scripts import script
from lexstats.store.session import Session
from lexstats.store.writing import Write

_TOKENS_AT_ONCE = 1_000_000
_BREAK = "\n\n"


def outdated(session: Session, corpus_id: int, method: Method) -> list[str]:
    """The analyzers whose tokens in a corpus are not what they would give now."""
    rows = session.rows(
        "SELECT DISTINCT analyzer, analysis FROM lexstats_data.documents "
        "WHERE corpus_id = $id AND analysis IS NOT NULL",
        id=corpus_id,
    )
    return sorted({analyzer for analyzer, stamp in rows if stamp != method.stamp(analyzer)})


def reanalyse(job: Job, write: Write) -> None:
    """Replace each outdated document by one with the same text, places and structure."""
    remembered = Method.choose([job.corpus])
    for analyzer in outdated(job.session, job.corpus.id, remembered):
        method = replace(remembered, analyzers={job.corpus.language: analyzer})
        with job.spill_folder() as folder, job.session.scratch():
            count = _replace(job, write, Staging(Spool(folder / "again"), method), analyzer)
        job.notes.append(Message("corpus.reanalysed", documents=count, corpus=job.corpus.name))


def _replace(job: Job, write: Write, staging: Staging, analyzer: str) -> int:
    session, done = job.session, 0
    runs = session.rows(
        script("extraction/corpus/outdated_documents"),
        corpus_id=job.corpus.id,
        analyzer=analyzer,
        stamp=staging.method.stamp(analyzer),
        tokens=_TOKENS_AT_ONCE,
    )
    total = session.value("SELECT count(*) FROM dropped")

    def parts() -> Iterator[tuple[Part, int]]:
        nonlocal done
        for first, last in runs:
            query = script("extraction/corpus/stored_documents")
            for row in session.report(query, first=first, last=last).records():
                marked = Marked(_document(row, job.corpus.language), row["digest"], False)
                done += 1
                yield Part(row["source"], "", "", Reading(), [marked]), work_of(marked)

    staging.analyse(
        cut(parts(), staging.method, job.workers),
        job.workers,
        lambda: job.progress.step("Analysing again", done, total),
    )
    staging.stage(session)
    documents.drop_documents(write)
    staging.load(session, job.corpus.id)
    documents.name_documents(session, job.corpus.id)
    return total


def _document(row: dict[str, Any], language: str) -> Document:
    """A stored document, with a paragraph for each of its sentences."""
    starts = [0, *accumulate(len(text) + len(_BREAK) for text in row["texts"])]
    spans = (
        Span(Role(role), starts[first] + start, starts[last] + end)
        for role, first, start, last, end in row["spans"] or ()
    )
    return Document(
        _BREAK.join(row["texts"]),
        row["given_id"],
        row["part"],
        row["metadata"] or {},
        tuple(zip(starts, row["places"], strict=False)) if any(row["places"]) else ((0, ""),),
        spans=tuple(sorted(spans, key=lambda span: (span.start, -span.end))),
        language=language,
    )
