"""A word's contexts and the places where they occur: what `explain` and a profile show."""

from collections.abc import Iterable
from typing import NamedTuple

from lexstats.pipeline.corpora import Corpus
from lexstats.reports.relations import plain_relation
from lexstats.reports.word_lookup import Entry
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


def cells_of(session: Session, corpus: Corpus, entry: Entry) -> list[Cell]:
    """The contexts of positive weight, the most typical first."""
    rows = session.rows("reports/thesaurus/cells_of_word", corpus_id=corpus.id, word_id=entry.id)
    return list(map(Cell._make, rows))


def examples(session: Session, corpus: Corpus, cells: Iterable[Cell]) -> dict[int, str]:
    """The text around each cell's first position. Once documents change, positions are void."""
    positions = sorted({cell.first_position for cell in cells})
    if corpus.is_stale or not positions:
        return {}
    tokens = dict(
        session.rows("reports/thesaurus/tokens_at", corpus_id=corpus.id, positions=positions)
    )
    snippets = dict(
        session.rows(
            "reports/thesaurus/snippets",
            corpus_id=corpus.id,
            token_ids=list(tokens.values()),
            reach=_REACH,
        )
    )
    return {position: snippets[token_id] for position, token_id in tokens.items()}
