"""A word's contexts and the places where they occur: what `explain` and a profile show."""

from collections.abc import Iterable
from typing import NamedTuple

from lexstats.model.corpus import Corpus
from lexstats.reports.relations import plain_relation
from lexstats.reports.word_lookup import Entry
from lexstats.store.scripts import script
from lexstats.store.session import Session

# An example has up to this many tokens on each side of the word.
_REACH = 9


class Cell(NamedTuple):
    context: str
    category: str
    kind: str
    filler: str
    is_head: bool
    freq: int
    pmi: float
    weight: float
    is_selected: bool
    first_position: int

    def relation(self, language: str) -> str:
        return plain_relation(self.kind, self.category, self.is_head, language)


def cells_of(session: Session, corpus: Corpus, *entries: Entry) -> list[list[Cell]]:
    """For each of one or two words, the contexts of positive weight, the most typical first."""
    ids = [entry.id for entry in entries]
    rows = session.rows(
        script("reports/thesaurus/cells_of_words"), corpus_id=corpus.id, first=ids[0], last=ids[-1]
    )
    return [[Cell._make(row[1:]) for row in rows if row[0] == word_id] for word_id in ids]


def examples(session: Session, corpus: Corpus, cells: Iterable[Cell]) -> dict[int, str]:
    """The text around each cell's first position. Once documents change, positions are void."""
    positions = sorted({cell.first_position for cell in cells})
    if corpus.is_stale or not positions:
        return {}
    tokens = dict(
        session.rows(
            script("reports/thesaurus/tokens_at"), corpus_id=corpus.id, positions=positions
        )
    )
    snippets = dict(
        session.rows(
            script("reports/thesaurus/snippets"),
            corpus_id=corpus.id,
            token_ids=list(tokens.values()),
            reach=_REACH,
        )
    )
    return {position: snippets[token_id] for position, token_id in tokens.items()}
