"""The profile of a word: its most typical contexts, by relation."""

from collections import defaultdict
from heapq import nlargest
from math import log1p

from lexstats.model.corpus import Corpus
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.reports.evidence import Cell, cells_of, examples
from lexstats.reports.word_lookup import other_readings, require_entries
from lexstats.store.scripts import script
from lexstats.store.session import Session

COLUMNS = (
    *("word", "word_class", "relation", "filler", "context", "category"),
    *("freq", "pmi", "weight", "example"),
)
# A relation is placed by this many of its contexts.
_TELLING = 5


def profile(
    session: Session, corpus: Corpus, text: str, word_class: str | None, top: int
) -> Report:
    """The `top` contexts of each relation. Relations that say most of the word come first."""
    (entries,) = require_entries(session, corpus, [text], word_class)
    entry = next(iter(entries))
    groups: dict[str, dict[str, Cell]] = defaultdict(dict)
    for cell in cells_of(session, corpus, entry)[0]:
        if cell.filler != entry.word.lower():
            # Where two kinds of context find the same thing, the stronger stands for both.
            groups[cell.relation(corpus.language)].setdefault(cell.filler, cell)
    query = script("reports/thesaurus/function_words")
    grammar = {word for (word,) in session.rows(query, corpus_id=corpus.id)}

    def typicality(cell: Cell) -> float:
        """Words of grammar say little of a word, however often they stand beside it."""
        return 0 if cell.filler in grammar else cell.weight * log1p(cell.freq)

    best = {name: nlargest(top, cells.values(), typicality) for name, cells in groups.items()}
    ordered = sorted(best, key=lambda name: -sum(map(typicality, best[name][:_TELLING])))
    shown = [(name, cell) for name in ordered for cell in best[name]]
    texts = examples(session, corpus, (cell for _, cell in shown))
    rows = [
        (
            *(entry.word, entry.word_class, relation, cell.filler, cell.context, cell.category),
            *(cell.freq, cell.pmi, cell.weight, texts.get(cell.first_position)),
        )
        for relation, cell in shown
    ]
    notes = other_readings(text, entries)
    if not rows:
        notes.append(Message("thesaurus.nothing_typical", word=entry.word))
    return Report(COLUMNS, rows, tuple(notes))
