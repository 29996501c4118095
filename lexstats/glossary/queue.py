"""The queue of synonym candidates for a whole corpus."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from lexstats.glossary import storage
from lexstats.glossary.concepts import ACRONYM, VARIANT
from lexstats.model.corpus import Corpus
from lexstats.model.report import Report, counted
from lexstats.store.scripts import script
from lexstats.store.session import Session

if TYPE_CHECKING:
    from lexstats.pipeline.job import Job

NEIGHBOURS = "neighbours"
KINDS = (VARIANT, ACRONYM, NEIGHBOURS)
COLUMNS = (
    *("rank", "term", "synonym", "status", "kind", "score", "term_freq", "synonym_freq"),
    "evidence",
)
# Mutual neighbours are each among this many nearest of the other.
NEAREST = 3


class Candidate(NamedTuple):
    """A row of lexstats_built.synonym_candidates."""

    kind: str
    term: str
    synonym: str
    term_freq: int
    synonym_freq: int
    score: float
    synonym_rank: int | None
    term_rank: int | None
    definitions: int | None


def build(job: Job) -> None:
    """The last stage of a build."""
    job.session.run(
        script("extraction/glossary/synonym_candidates"),
        corpus_id=job.corpus.id,
        is_japanese=job.corpus.language == "ja",
        nearest=NEAREST,
    )


def candidates(
    session: Session,
    corpus: Corpus,
    kind: str | None = None,
    top: int | None = None,
    offset: int = 0,
) -> list[Candidate]:
    """The candidates that no decision has settled, likeliest first."""
    rows = storage.query(session, corpus, "queue", kind=kind, top=top, offset=offset).rows
    return [Candidate(*row[: len(Candidate._fields)]) for row in rows]


def undecided(
    session: Session, corpus: Corpus, kind: str | None, top: int | None, offset: int
) -> Report:
    """A stretch of the queue. `status` is empty, to be filled in a spreadsheet."""
    page = candidates(session, corpus, kind, top, offset)
    contexts = _shared_contexts(session, corpus, [c for c in page if c.kind == NEIGHBOURS])
    rows = [
        (
            *(rank, c.term, c.synonym, None, c.kind, c.score, c.term_freq, c.synonym_freq),
            _evidence(c, contexts.get((c.term, c.synonym), [])),
        )
        for rank, c in enumerate(page, offset + 1)
    ]
    return Report(COLUMNS, rows, () if rows else ("No synonym candidate is waiting.",))


def _shared_contexts(
    session: Session, corpus: Corpus, pairs: list[Candidate]
) -> dict[tuple[str, str], list[str]]:
    if not pairs:
        return {}
    rows = session.rows(
        script("reports/glossary/shared_contexts"),
        corpus_id=corpus.id,
        terms=[pair.term for pair in pairs],
        synonyms=[pair.synonym for pair in pairs],
    )
    return {(term, synonym): contexts for term, synonym, contexts in rows}


def _evidence(pair: Candidate, contexts: list[str]) -> str:
    uses = f"{pair.term_freq:,} and {counted(pair.synonym_freq, 'use')}"
    if pair.kind == VARIANT:
        return f"two spellings, with {uses}"
    if pair.kind == ACRONYM:
        return f"defined {counted(pair.definitions or 0, 'time')} in the text; {uses}"
    return (
        f"each other's neighbours {pair.synonym_rank} and {pair.term_rank}, similarity "
        f"{pair.score:.2f}; both in {', '.join(contexts)}"
    )
