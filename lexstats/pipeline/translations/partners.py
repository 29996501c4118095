"""Which corpora are the two sides of a memory. Look-ups need this, so it imports no arrays."""

from lexstats.languages import language
from lexstats.model.corpus import Corpus
from lexstats.pipeline.corpora import family
from lexstats.store.session import Session


def is_aligned(*pair: Corpus) -> bool:
    """A memory of 24 languages has 276 pairs, of which those with no terms are left out."""
    return any(language(it.language).analyzer or it.name == it.family for it in pair)


def partners(session: Session, corpus: Corpus) -> list[tuple[Corpus, int]]:
    """The corpora that have the other side of some of a corpus's units, and of how many."""
    others = family(session, corpus.name)[1:]
    units = dict(
        session.rows(
            "SELECT target_corpus_id, count(*) FROM lexstats_formula.unit_pairs "
            "WHERE corpus_id = $id GROUP BY ALL",
            id=corpus.id,
        )
        if others
        else ()
    )
    return [(other, units[other.id]) for other in others if other.id in units]
