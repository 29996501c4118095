"""Deletes documents and corpora, and keeps the names of the rest unique."""

from lexstats.model.corpus import Corpus
from lexstats.pipeline.corpora import family
from lexstats.pipeline.paths import Folders
from lexstats.store.schema import clear, clear_corpus
from lexstats.store.scripts import script
from lexstats.store.session import Session
from lexstats.store.writing import Write


def drop_documents(write: Write) -> None:
    """Delete the documents in the table `dropped`. What was built from them stays."""
    session = write.begin()
    for (corpus_id,) in session.rows("SELECT DISTINCT corpus_id FROM dropped"):
        session.run(script("extraction/corpus/drop_documents"), corpus_id=corpus_id)
        write.purge = True


def loses_all(session: Session, corpus: Corpus) -> bool:
    """Whether it has documents, and all are in the table `dropped` because they were read again."""
    query = (
        "SELECT bool_and(document_id IN (SELECT document_id FROM dropped WHERE NOT is_missing)) "
        "FROM lexstats_data.documents WHERE corpus_id = $id"
    )
    return bool(session.value(query, id=corpus.id))


def drop_results(session: Session, corpus_id: int) -> None:
    """Delete what was built, which holds words of text that must be gone."""
    clear_corpus(session, corpus_id, "lexstats_built")
    session.run(
        "UPDATE lexstats_data.corpora SET is_built = false, is_stale = true WHERE corpus_id = $id",
        id=corpus_id,
    )


def drop_corpus(write: Write, corpus: Corpus) -> None:
    """What a family shares goes with the last of its corpora."""
    session = write.begin()
    is_last = len(family(session, corpus.name)) == 1
    session.run(script("extraction/corpus/unsettle_sources"), corpus_id=corpus.id)
    for schema in ("lexstats_built", "lexstats_data"):
        clear_corpus(session, corpus.id, schema)
    if is_last:
        clear(session, "lexstats_data", "family", [corpus.family])
    forget(session, corpus.family, [])
    write.purge = True


def forget(session: Session, family: str, sources: list[str]) -> None:
    """Forget these sources, and any other that has nothing left to remember."""
    session.run(script("extraction/corpus/forget_sources"), family=family, keys=sources)
    keys = session.rows("SELECT source FROM lexstats_data.sources WHERE family = $f", f=family)
    links = session.rows("SELECT link, target FROM lexstats_data.links WHERE family = $f", f=family)
    folders = Folders([key for (key,) in keys] if links else [], links)
    session.run(
        "DELETE FROM lexstats_data.links "
        "WHERE family = $family AND target IN (SELECT unnest($targets::VARCHAR[]))",
        family=family,
        targets=[target for _, target in links if not folders.reaches_any(target)],
    )


def name_documents(session: Session, corpus_id: int) -> None:
    session.run(script("extraction/corpus/name_documents"), corpus_id=corpus_id)
