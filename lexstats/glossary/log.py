"""Reads decisions from the table and the inbox, and saves new ones."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import Any

from lexstats.glossary.entries import Entry, Glossary, Translation
from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError, StateError
from lexstats.model.report import Report
from lexstats.pipeline.corpora import all_corpora
from lexstats.reports.term_lookup import find_terms
from lexstats.store import inbox
from lexstats.store.scripts import script
from lexstats.store.session import Session

HISTORY_COLUMNS = (
    *("review", "decided_at", "action", "term", "synonym", "status", "usage", "concept"),
    *("definition", "note", "undoes", "is_undone"),
)


@dataclass(frozen=True)
class Decision:
    action: str
    changes: list[Entry]
    undoes: int | None = None
    notes: tuple[str, ...] = ()


def query(session: Session, corpus: Corpus, name: str, /, **parameters: Any) -> Report:
    """Run a script of sql/reports/glossary, which may read the inbox too."""
    inbox.expose(session)
    return session.report(script(f"reports/glossary/{name}"), corpus_id=corpus.id, **parameters)


def load(session: Session, corpus: Corpus, texts: Iterable[str] | None = None) -> Glossary:
    """The whole glossary; or the concepts that some texts belong to, ready to be changed."""
    if texts is None:
        return Glossary(map(_entry, query(session, corpus, "entries", about=None).rows))
    texts = list(texts)
    links = {text: found.term for text, found in find_terms(session, corpus, texts).items()}
    rows = query(session, corpus, "entries", about=[*texts, *links.values()]).rows
    return Glossary(map(_entry, rows), {shown: shown for shown in links.values()} | links)


def save(session: Session, corpus: Corpus, database: Path, decision: Decision) -> Report:
    """Put a decision in the inbox. Gives its rows of the history."""
    if not decision.changes:
        return Report(HISTORY_COLUMNS, [], (*decision.notes, "Nothing changed."))
    ((address, review),) = query(session, corpus, "next_review", corpus=corpus.name).rows
    heading = {
        "review": review,
        "decided_at": datetime.now(UTC).replace(tzinfo=None, microsecond=0),
        "action": decision.action,
        "undoes": decision.undoes,
    }
    changes = [entry.record() for entry in decision.changes]
    text = json.dumps(heading | {"address": address, "changes": changes}, default=str)
    inbox.save(database, address, review, text)
    records = (change | heading | {"is_undone": False} for change in changes)
    rows = [tuple(record[column] for column in HISTORY_COLUMNS) for record in records]
    return Report(HISTORY_COLUMNS, rows, decision.notes)


def undoing(session: Session, corpus: Corpus, review: int | None) -> Decision:
    """The decision that takes back another; by default, the last that stands."""
    numbers = [
        number for (number,) in query(session, corpus, "standing_reviews", review=review).rows
    ]
    if not numbers:
        cause = "There is nothing to undo" if review is None else f"No decision {review} stands"
        raise NotFoundError(f"{cause}.\n`lexstats review history` lists the decisions.")
    if len(numbers) > 1:
        raise StateError(
            f"Later decisions build on decision {review}.\n"
            f"Undo them first, latest first: {', '.join(map(str, numbers[:0:-1][:10]))}."
        )
    before = query(session, corpus, "before_review", review=numbers[0]).rows
    return Decision("undo", [_entry(row) for row in before], undoes=numbers[0])


def reviewed_pairs(session: Session, corpus: Corpus) -> tuple[tuple[str, str, int], ...]:
    """Word1, word2 and label: 1 for two terms of a concept, and 0 for a rejected pair."""
    glossary = load(session, corpus)
    labels = {(p.shown, p.synonym_shown): 0 for p in glossary.rejected_pairs()}
    labels = {(min(pair), max(pair)): 0 for pair in labels if pair[0] != pair[1]}
    for members in glossary.concepts():
        labels |= dict.fromkeys(combinations(sorted({entry.shown for entry in members}), 2), 1)
    return tuple((*pair, label) for pair, label in sorted(labels.items()))


def require_pairs(session: Session, corpus: Corpus) -> tuple[tuple[str, str, int], ...]:
    pairs = reviewed_pairs(session, corpus)
    if not any(label for _, _, label in pairs):
        raise StateError(
            f"No pair of synonyms has been accepted in the corpus {corpus.name!r}.\n"
            "`lexstats review queue` lists candidates."
        )
    return pairs


def link(session: Session) -> None:
    """Find the terms of decisions in the builds that have not yet been asked for them.

    A build may show a term in another spelling than the last did.
    """
    corpora = {corpus.id: corpus for corpus in all_corpora(session).values()}
    for corpus_id, texts in session.rows(script("extraction/glossary/unlinked")):
        found = find_terms(session, corpora[corpus_id], texts)
        terms = [found[text].term if text in found else None for text in texts]
        session.run(
            script("extraction/glossary/link"), corpus_id=corpus_id, texts=texts, terms=terms
        )


def _entry(row: Sequence[Any]) -> Entry:
    entry = Entry(*row)
    translations: Any = entry.translations or ()
    return entry._replace(translations=tuple(Translation(**t) for t in translations))
