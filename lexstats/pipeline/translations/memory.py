"""Counts translations in a memory: those of all terms at a build, and of any phrase when asked."""

from operator import attrgetter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from lexstats.model.corpus import Corpus
from lexstats.pipeline.job import Job
from lexstats.pipeline.translations import phrases, renderings
from lexstats.pipeline.translations.alignment import Aligner, Links
from lexstats.pipeline.translations.phrases import Uses
from lexstats.pipeline.translations.sides import Side, load_sides
from lexstats.pipeline.workers import Workers
from lexstats.store.scripts import script
from lexstats.store.session import Session

_USES_AT_ONCE = 1_000_000


def build(job: Job, other: Corpus) -> None:
    """Store the lexicon of the job's corpus and another, and the counts for the terms of both."""
    session = job.session
    first, second = load_sides(session, *sorted([job.corpus, other], key=attrgetter("language")))
    aligner = Aligner(first, second, job.workers.map_arrays)
    lexicon = aligner.learn()
    cells = lexicon.tocoo()
    words = {"key": first.words.take(cells.row), "target_key": second.words.take(cells.col)}
    session.insert(
        "lexstats_built.word_links",
        _between(first, second, pa.table(words | {"links": cells.data})),
    )
    links = aligner.links(lexicon, np.arange(len(first.bounds) - 1))
    del aligner
    _store_counts(job, first, second, links)
    _store_counts(job, second, first, links.reversed())


def _store_counts(job: Job, source: Side, target: Side, links: Links) -> None:
    session, threads = job.session, Workers(job.limits.thread_count()).map_arrays
    term_ids, uses = _uses_of_terms(session, source, target.corpus)
    for counts in renderings.count(source, target, links, uses, job.batch_size(), threads):
        with session.lending(counts=_between(source, target, counts), numbered=term_ids):
            session.run(script("extraction/translations/store_counts"))


def count_occurrences(session: Session, corpus: Corpus, other: Corpus) -> pa.Table:
    """The counts for the phrases that the matcher has left in the table `occurrences`."""
    source, target = load_sides(session, corpus, other)
    found = session.table("SELECT phrase, token_id, tokens FROM occurrences")
    numbers, token_ids, lengths = (column.to_numpy() for column in found.columns)
    starts = source.positions(token_ids)
    order = np.lexsort((starts, numbers, starts >= 0))[np.count_nonzero(starts < 0) :]
    bounds = np.append(0, np.cumsum(np.bincount(numbers[order])))
    uses = Uses(bounds, starts[order].astype(np.int32), lengths[order].astype(np.int16))
    units = np.unique(source.units(renderings.Sample.of(uses).starts))
    links = Aligner(source, target).links(_stored_lexicon(session, source, target), units)
    counts = renderings.count(source, target, links, uses, _USES_AT_ONCE)
    return _between(source, target, pa.concat_tables(counts))


def _uses_of_terms(session: Session, side: Side, other: Corpus) -> tuple[pa.Table, Uses]:
    """The listed terms with their numbers, and all their uses, be they as a noun or not."""
    terms = session.table(
        script("extraction/translations/term_examples"),
        corpus_id=side.corpus.id,
        target_corpus_id=other.id,
    )
    starts = side.positions(terms["token_id"].to_numpy())
    terms, starts = terms.filter(starts >= 0), starts[starts >= 0]
    stops = starts + terms["tokens"].to_numpy()
    numbers, uses = phrases.find(side.spelt, starts, stops)
    return pa.table({"term_id": terms["term_id"], "number": numbers}), uses


def _stored_lexicon(session: Session, source: Side, target: Side) -> sparse.csr_array:
    """Less the words that have left the corpus since the build."""
    cells = session.table(
        script("extraction/translations/lexicon"), first=source.corpus.id, second=target.corpus.id
    )
    rows, columns = pc.index_in(cells[0], source.words), pc.index_in(cells[1], target.words)
    known = pa.table([rows, columns, cells[2]], ["row", "column", "links"]).drop_null()
    rows, columns, links = (column.to_numpy() for column in known.columns)
    return sparse.csr_array((links, (rows, columns)), (len(source.words), len(target.words)))


def _between(source: Side, target: Side, rows: pa.Table) -> pa.Table:
    for name, side in ("corpus_id", source), ("target_corpus_id", target):
        rows = rows.append_column(name, pa.repeat(side.corpus.id, len(rows)))
    return rows
