"""Compares sources with what the database holds, so that only new text is read and analysed."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import islice

from lexstats.languages import known_languages, language
from lexstats.model.errors import InputError
from lexstats.model.requests.corpora import Ingest
from lexstats.pipeline.ingest.held import Held, Stored
from lexstats.pipeline.ingest.identity import Identities, steps_of
from lexstats.pipeline.ingest.method import Method, Reading
from lexstats.pipeline.ingest.sources import Gathered, Source
from lexstats.pipeline.paths import Folders, is_file, key_of, status_of, upwards
from lexstats.readers.decoding import is_saved_otherwise
from lexstats.readers.document import Document
from lexstats.readers.kinds import VERSION, extension_of
from lexstats.store.scripts import script
from lexstats.store.session import Session

_DOCUMENTS_SEEN, _CHARACTERS_SEEN, _LETTERS_NEEDED = 100, 20_000, 100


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
    copies: list[Source] = field(default_factory=list)  # new, with the bytes of a stored file


def compare(held: Held, identities: Identities, method: Method, request: Ingest) -> Changes:
    changes, asked = Changes(identities), Reading.asked(request)
    formers = {new: old for old, new in identities.moved.items()}
    originals = {stored.digest: key for key, stored in held.sources.items() if is_file(key)}
    digests = {source.key: source.digest for source in identities.sources}
    for source in identities.sources:
        former = formers.get(source.key, source.key)
        if (stored := held.sources.get(former)) is None:
            changes.to_read.append(replace(source, reading=asked))
            original = originals.get(source.digest) if source.size else None
            if original and digests.get(original, source.digest) == source.digest:
                changes.copies.append(source)
            continue
        remembered = _still_true(stored, source)
        reading = asked.over(replace(remembered, language=None) if request.detect else remembered)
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


def on_trial(held: Held, changes: Changes, request: Ingest) -> list[Source]:
    """The sources to read, each new one with the options of the free source that it may be.

    That is its namesake, or else one of its kind. Read otherwise, the two might share no text.
    """
    likely: dict[str, Stored] = {}
    for key in sorted(changes.identities.free):
        if (reading := held.sources[key].reading) and reading != Reading():
            likely[steps_of(key)[-1]] = held.sources[key]
            # A language alone seldom matters, and is not worth analysing every new file twice.
            if reading != Reading(language=reading.language):
                likely[extension_of(key)] = held.sources[key]
    old, asked = held.sources.keys() | changes.identities.moved.values(), Reading.asked(request)

    def tried(source: Source) -> Source:
        stored = likely.get(steps_of(source.key)[-1]) or likely.get(extension_of(source.key))
        if stored is None or source.key in old:
            return source
        reading = asked.over(_still_true(stored, source))
        # Another language cuts other sentences, even if the stored one was a mistake.
        code = (stored.reading or reading).language or reading.language
        return replace(source, reading=replace(reading, language=code))

    return [*map(tried, changes.to_read)] if likely else changes.to_read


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


def left_behind(held: Held, found: Gathered, identities: Identities) -> dict[str, str]:
    """For files that are gone from a folder that was renamed, the keys that they would now have."""
    named = {key_of(path.resolve()) for path in found.paths if path.is_dir()}
    renamed = {
        old.removesuffix(rest): folder
        for old, new in identities.moved.items()
        for folder in upwards(new)
        if folder in named and old.endswith(rest := new.removeprefix(folder))
    }
    gone = {former for former in renamed if not status_of(former)}
    keys = {
        renamed[former] + key.removeprefix(former): key
        for key in identities.free
        for former in upwards(key)
        if former in gone
    }
    return {old: new for new, old in keys.items() if new not in held.sources and not status_of(new)}


def _still_true(stored: Stored, source: Source) -> Reading:
    """What a source remembers, unless it has since been saved in another encoding or translated."""
    reading = stored.reading or Reading()
    if source.path is None or stored.digest == source.digest:
        return reading
    if reading.encoding:
        with source.path.open("rb") as file:
            if is_saved_otherwise(file, reading.encoding):
                reading = replace(reading, encoding=None)
    if reading.language and _is_translated(replace(source, reading=reading), reading.language):
        reading = replace(reading, language=None)
    return reading


def _is_translated(source: Source, code: str) -> bool:
    """Whether its first documents are all but wholly in another script than this language's."""
    try:
        items = list(islice(source.read(), _DOCUMENTS_SEEN))
    except InputError:
        return False
    text = "".join(item.text[:_CHARACTERS_SEEN] for item in items if isinstance(item, Document))
    letters = "".join(filter(str.isalpha, text))
    if own := language(code).script:
        return len(letters) > _LETTERS_NEEDED and not re.search(f"[{own}]", letters)
    scripts = "".join(it.script or "" for it in known_languages().values())
    return len(re.findall(f"[{scripts}]", letters)) > 0.8 * len(letters)
