"""The queue of synonym candidates for a whole corpus."""

from typing import NamedTuple

from lexstats.glossary import storage
from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.store.scripts import script
from lexstats.store.session import Session

NEIGHBOURS = "neighbours"
COLUMNS = (
    *("rank", "term", "synonym", "status", "kind", "score", "term_freq", "synonym_freq"),
    *("evidence", "chance", "relation", "example", "synonym_example"),
)
# A pair that nobody has reviewed is exported only with this chance of being synonyms.
LIKELY = 0.75


class Candidate(NamedTuple):
    """A row of lexstats_built.synonym_candidates."""

    kind: str
    term: str
    synonym: str
    term_freq: int
    synonym_freq: int
    score: float
    chance: float | None
    relation: str | None
    evidence: str | None


def candidates(
    session: Session, corpus: Corpus, kind: str | None, top: int | None = None, offset: int = 0
) -> list[Candidate]:
    """The candidates that no decision has settled, likeliest first."""
    rows = storage.query(session, corpus, "queue", kind=kind, top=top, offset=offset).rows
    return [Candidate(*row) for row in rows]


def likely(session: Session, corpus: Corpus, kind: str) -> list[Candidate]:
    return [pair for pair in candidates(session, corpus, kind) if (pair.chance or 0) >= LIKELY]


def undecided(
    session: Session, corpus: Corpus, kind: str | None, top: int | None, offset: int
) -> Report:
    """A stretch of the queue. `status` is empty, to be filled in a spreadsheet."""
    page = candidates(session, corpus, kind, top, offset)
    examples = _examples(session, corpus, page)
    rows = [
        (
            *(rank, c.term, c.synonym, None, c.kind, c.score, c.term_freq, c.synonym_freq),
            *(c.evidence, c.chance, c.relation, *examples.get((c.term, c.synonym), (None, None))),
        )
        for rank, c in enumerate(page, offset + 1)
    ]
    return Report(COLUMNS, rows, () if rows else (Message("thesaurus.empty_queue"),))


def _examples(
    session: Session, corpus: Corpus, pairs: list[Candidate]
) -> dict[tuple[str, str], list[str | None]]:
    """A sentence for each word of a pair. Once documents change, the positions are void."""
    if not pairs or corpus.is_stale:
        return {}
    examples = {}
    if alike := [pair for pair in pairs if pair.kind == NEIGHBOURS]:
        rows = session.rows(
            script("reports/thesaurus/pair_examples"),
            corpus_id=corpus.id,
            terms=[pair.term for pair in alike],
            synonyms=[pair.synonym for pair in alike],
        )
        examples = {(term, synonym): sentences for term, synonym, *sentences in rows}
    if spelt := [(pair.term, pair.synonym) for pair in pairs if pair.kind != NEIGHBOURS]:
        forms = [form for pair in spelt for form in pair]
        query = script("reports/thesaurus/form_examples")
        uses = dict(session.rows(query, corpus_id=corpus.id, forms=forms))
        examples |= {pair: [uses.get(form) for form in pair] for pair in spelt}
    return examples
