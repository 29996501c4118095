"""Compares sources with what the database holds, so that only new text is read and analysed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from lexstats.model.corpus import Corpus
from lexstats.pipeline.ingest.method import Method
from lexstats.pipeline.ingest.sources import Source
from lexstats.store.scripts import script
from lexstats.store.session import Session


@dataclass
class Changes:
    to_read: list[Source] = field(default_factory=list)
    unchanged: int = 0
    moved: dict[str, str] = field(default_factory=dict)  # new keys by old
    # The digests of the documents that a changed source had.
    known: dict[str, Counter[str]] = field(default_factory=dict)


def compare(
    session: Session, corpora: list[Corpus], sources: list[Source], method: Method
) -> Changes:
    ids = [corpus.id for corpus in corpora]
    stored = {
        key: (digest, options)
        for key, digest, options in session.rows(
            "SELECT source, digest, options FROM lexstats_data.sources "
            "WHERE list_contains($ids, corpus_id) ORDER BY source",
            ids=ids,
        )
    }
    elsewhere = defaultdict(list)
    for key in sorted(stored.keys() - {source.key for source in sources}):
        elsewhere[stored[key][0]].append(key)

    changes, changed = Changes(), []
    for source in sources:
        key = source.key if source.key in stored else _former_key(source, elsewhere[source.digest])
        if key is None:
            changes.to_read.append(source)
            continue
        digest, options = stored[key]
        is_same = digest == source.digest and (options == method.digest or not method.is_given)
        # A second hard link to a file is only another path to it.
        if key != source.key and not (is_same and Path(key).exists()):
            changes.moved[key] = source.key
        if is_same:
            changes.unchanged += 1
        else:
            changes.to_read.append(source)
            changed.append(key)
    if changed:
        for key, digests in session.rows(
            script("extraction/corpus/known_digests"), ids=ids, keys=changed
        ):
            changes.known[changes.moved.get(key, key)] = Counter(digests)
    return changes


def _former_key(source: Source, same_content: list[str]) -> str | None:
    """Take the key under which this very file is stored: it was moved, or has two hard links."""
    new = Path(source.key)
    for key in sorted(same_content, key=lambda key: Path(key).name != new.name):
        old = Path(key)
        is_like = old.is_absolute() and new.is_absolute() and old.suffix == new.suffix
        if is_like and (not old.exists() or (source.path and old.samefile(source.path))):
            same_content.remove(key)
            return key
    return None
