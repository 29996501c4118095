"""Which documents the user's files, folders and names stand for."""

from pathlib import Path

from lexstats.model.corpus import Corpus
from lexstats.model.errors import NotFoundError
from lexstats.model.report import Report
from lexstats.model.requests import path_of
from lexstats.pipeline.corpora import family
from lexstats.pipeline.ingest.held import Held, held_by
from lexstats.pipeline.paths import Folders, Link, key_of
from lexstats.readers import files
from lexstats.readers.document import ReadOptions
from lexstats.store.scripts import script
from lexstats.store.session import Session


def choose(session: Session, corpus: Corpus, named: list[str]) -> Report:
    """Count the documents by corpus; with no names, all of this one.

    The tables `dropped` and `named_sources` then list what was named. A corpus's other-language
    parts lose only the rest of those very sources, or the other sides of those very documents.
    """
    if not named:
        return session.report(
            "SELECT corpus, documents AS removed FROM main.corpora WHERE corpus = $name",
            name=corpus.name,
        )
    held = held_by(session, family(session, corpus.name))
    paths = {key_of(name): path_of(name) for name in named}
    folders = Folders(held.sources, held.links | _unrecorded_links(held, list(paths.values())))
    sources = {
        name: [name] if name in held.sources else folders.within([path])
        for name, path in paths.items()
    }
    unknown = session.rows(
        script("extraction/corpus/choose_documents"),
        corpus_id=corpus.id,
        family=corpus.family,
        ids=[it.id for it in held.corpora] if corpus.name == corpus.family else [corpus.id],
        names=list(paths),
        source_names=[name for name, keys in sources.items() for _ in keys],
        sources=[key for keys in sources.values() for key in keys],
    )
    for name, other in unknown:
        if other:
            raise NotFoundError("corpus.elsewhere", name=name, corpus=corpus.name, other=other)
    if unknown:
        raise NotFoundError("corpus.not_held", names=[name for name, _ in unknown])
    return session.report(
        "SELECT corpus, count(*) AS removed FROM dropped GROUP BY corpus ORDER BY corpus"
    )


def _unrecorded_links(held: Held, paths: list[Path]) -> set[Link]:
    """Format 5 did not keep the links that it followed, so look for them."""
    if all(stored.readers for stored in held.sources.values()):
        return set()
    found = files.walk([path for path in paths if path.is_dir()], ReadOptions(), None)
    return {(key_of(link), key_of(target)) for link, target in found.links}
