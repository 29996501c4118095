"""The labelled pairs that the user's decisions give."""

from lexstats.model.corpus import Corpus
from lexstats.model.errors import StateError
from lexstats.model.report import Report
from lexstats.store.session import Session


def reviewed_pairs(session: Session, corpus: Corpus) -> Report:
    return session.report(
        "SELECT word1, word2, label FROM lexstats_formula.reviewed_pairs "
        "WHERE corpus_id = $id ORDER BY ALL",
        id=corpus.id,
    )


def require_pairs(session: Session, corpus: Corpus) -> tuple[tuple[str, str, int], ...]:
    pairs = tuple(reviewed_pairs(session, corpus).rows)
    if not any(label for _, _, label in pairs):
        raise StateError("glossary.no_synonyms", corpus=corpus.name)
    return pairs
