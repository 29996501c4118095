"""Takes documents out of a corpus, and keeps the names of the rest unique."""

from pathlib import Path

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.pipeline.corpora import family
from lexstats.pipeline.ingest.sources import key_of
from lexstats.store.schema import clear, clear_corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session
from lexstats.store.writing import Write


def choose_documents(session: Session, corpora: list[Corpus], named: list[str]) -> None:
    """Put the documents of these files, folders or names in the table `dropped`."""
    paths = [key_of(Path(name).expanduser().resolve()) for name in named]
    ids = [corpus.id for corpus in corpora]
    if unknown := session.rows(
        script("extraction/corpus/choose_documents"), ids=ids, names=named, paths=paths
    ):
        raise NotFoundError(
            f"No document comes from {', '.join(name for (name,) in unknown)}.\nNothing was "
            'removed. To list the sources: lexstats sql "SELECT DISTINCT source FROM documents"'
        )


def count_chosen(session: Session, corpora: list[Corpus], named: list[str]) -> Report:
    """How many documents the names stand for in each corpus; with no names, all."""
    if not named:
        return session.report(
            "SELECT corpus, documents AS removed FROM main.corpora WHERE corpus = $name",
            name=corpora[0].name,
        )
    choose_documents(session, corpora, named)
    return session.report(
        "SELECT corpus, count(*) AS removed FROM dropped "
        "JOIN lexstats_data.corpora USING (corpus_id) GROUP BY corpus ORDER BY corpus"
    )


def drop_documents(write: Write) -> dict[int, int]:
    """Delete the documents in the table `dropped`. Gives how many, by corpus id."""
    session = write.begin()
    removed = dict(session.rows("SELECT corpus_id, count(*) FROM dropped GROUP BY corpus_id"))
    for corpus_id in removed:
        session.run(script("extraction/corpus/drop_documents"), corpus_id=corpus_id)
        clear_corpus(session, corpus_id, "lexstats_built")
        write.purge = True
    return removed


def drop_corpus(write: Write, corpus: Corpus) -> None:
    """What a family shares goes with the last of its corpora."""
    session = write.begin()
    is_last = len(family(session, corpus.name)) == 1
    for schema in ("lexstats_built", "lexstats_data"):
        clear_corpus(session, corpus.id, schema)
    if is_last:
        clear(session, "lexstats_data", "family", [corpus.family])
    write.purge = True


def name_documents(session: Session, corpus_id: int) -> None:
    session.run(script("extraction/corpus/name_documents"), corpus_id=corpus_id)
