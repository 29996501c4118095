"""Compares sources with what the database holds, so that only new text is read and analysed."""

import codecs
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from lexstats.model.requests.corpora import Ingest
from lexstats.pipeline.ingest.held import Held, Stored
from lexstats.pipeline.ingest.identity import Identities
from lexstats.pipeline.ingest.method import Method, Reading
from lexstats.pipeline.ingest.sources import Gathered, Source
from lexstats.pipeline.paths import Folders, status_of
from lexstats.readers.kinds import VERSION
from lexstats.store.scripts import script
from lexstats.store.session import Session


@dataclass
class Changes:
    identities: Identities
    to_read: list[Source] = field(default_factory=list)  # each with how to read it
    unchanged: list[Source] = field(default_factory=list)
    # Unchanged sources that an older reader stored: those among `to_read`, and those that are
    # left as they are because their options are not known.
    outdated: int = 0
    unrenewed: list[Source] = field(default_factory=list)
    # For a changed source, the stored one whose documents need no new analysis if they recur.
    reusable: dict[str, str] = field(default_factory=dict)


def compare(held: Held, identities: Identities, method: Method, request: Ingest) -> Changes:
    changes, asked = Changes(identities), Reading.asked(request)
    formers = {new: old for old, new in identities.moved.items()}
    for source in identities.sources:
        former = formers.get(source.key, source.key)
        if (stored := held.sources.get(former)) is None:
            changes.to_read.append(replace(source, reading=asked))
            continue
        reading = asked.over(_still_true(stored, source))
        is_alike = stored.choice == method.choice(reading)
        is_same = (
            (stored.digest, stored.reading or Reading()) == (source.digest, reading)
            and (is_alike or not request.analyzer)
            and not request.restore
            and not (former != source.key and source.key in held.sources)  # It took another's path.
        )
        if is_same and (stored.readers == VERSION or stored.reading is None):
            changes.unchanged.append(source)
            changes.unrenewed += [source] if stored.reading is None else []
            continue
        changes.to_read.append(replace(source, reading=reading))
        changes.outdated += is_same
        if is_alike and stored.readers == VERSION:
            changes.reusable[source.key] = former
    return changes


def known_documents(session: Session, family: str, changes: Changes) -> dict[str, Counter[str]]:
    """The digests of the documents that each changed source need not have analysed again."""
    keys = {old: new for new, old in changes.reusable.items()}
    rows = session.rows(script("extraction/corpus/known_digests"), family=family, keys=list(keys))
    return {keys[key]: Counter(digests) for key, digests in rows}


def missing(held: Held, found: Gathered, identities: Identities) -> list[str]:
    """The stored files that have left the named folders, or whose link from there is gone."""
    others = held.sources.keys() - {it.key for it in identities.sources} - identities.moved.keys()
    others -= found.unreadable.keys()
    reached = Folders(others, found.links).within(found.paths)
    were_reached = Folders(others, held.links | found.links).within(found.paths)
    return sorted(key for key in were_reached if key not in reached or not status_of(key))


def _still_true(stored: Stored, source: Source) -> Reading:
    """What a source remembers, but not its encoding once it has been saved again as Unicode."""
    reading = stored.reading or Reading()
    if reading.encoding and source.path and stored.digest != source.digest:
        return replace(reading, encoding=None) if _is_unicode(source.path) else reading
    return reading


def _is_unicode(path: Path) -> bool:
    decoder, is_ascii = codecs.getincrementaldecoder("utf-8")(), True
    with path.open("rb") as file:
        if file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return True
        try:
            while block := file.read(1 << 20):
                is_ascii &= decoder.decode(block).isascii()
        except UnicodeDecodeError:
            return False
    return not is_ascii
