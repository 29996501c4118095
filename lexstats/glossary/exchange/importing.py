"""Applies a file to a glossary as one decision, and says what came of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from lexstats.glossary.concepts import ACCEPTED, FORBIDDEN, REJECTED
from lexstats.glossary.exchange import sheet_reader, tbx_reader, verdicts
from lexstats.glossary.exchange.facts import STATUS, TERM, Key, terms_of
from lexstats.glossary.exchange.history import History, source_name
from lexstats.glossary.exchange.merging import ADDED, CHANGED, CONFLICT, Merger, Outcome
from lexstats.glossary.exchange.pairing import Spellings, source_of
from lexstats.glossary.exchange.reading import Reading, Verdict, at, fault
from lexstats.glossary.exchange.sheet_columns import Languages
from lexstats.glossary.termbase import OWN_ID, Termbase
from lexstats.languages.codes import UNKNOWN, is_same
from lexstats.model.messages import Message
from lexstats.model.report import Report
from lexstats.model.requests.export import Import
from lexstats.readers.tables import Frame, Source

_XML_STARTS = (b"<?xml", b"<!DOC", b"<!--", b"<martif", b"<tbx", b"<mtf")
_CHANGES_SHOWN = 20


def read(path: Source, known: Languages, status: str | None) -> Reading:
    """`status` is that of the rows that have none. Of an XML file it replaces all but accepted."""
    reading = (_read_xml if _is_xml(path) else sheet_reader.read)(path, known, status)
    stamps = (item.stamp for items in (reading.entries, reading.verdicts) for item in items)
    if path.name != Frame.name:
        reading.source = source_name(str(path), next(filter(None, stamps), None))
    if not known.target and any(
        key.language == UNKNOWN for e in reading.entries for key in e.facts
    ):
        reading.notes.append(Message("exchange.no_target"))
    return reading


def _read_xml(path: Source, known: Languages, status: str | None) -> Reading:
    reading = tbx_reader.read(path)
    for entry in reading.entries if status not in (None, ACCEPTED) else ():
        code = source_of(entry.facts, known.corpus or reading.language)
        for own, text in terms_of(entry.facts):
            if is_same(own, code) and status == REJECTED:
                reading.verdicts.append(Verdict(entry.place, "reject", own, text))
            elif is_same(own, code):
                entry.facts[Key(own, text, STATUS)] = FORBIDDEN
    reading.entries = [] if status == REJECTED else reading.entries
    return reading


def apply(
    termbase: Termbase,
    reading: Reading,
    history: History,
    request: Import,
    listed: Mapping[str, str],
) -> Report:
    """Change the glossary in memory. The rows are the outcomes, and the notes sum them up.

    `listed` has the corpus's term for each of the texts that the file `mentions`.
    """
    code = termbase.language
    texts = [t for e in reading.entries for c, t in terms_of(e.facts) if is_same(c, code)]
    texts += [text for v in reading.verdicts for text in (v.term, v.other) if text]
    spellings = Spellings(termbase, code, texts, listed)
    for place, own, text in reading.wanted:
        is_known = any(termbase.find(form, own) for form in spellings.of(own, text))
        if not (is_known or termbase.ruling(own, text).memory or text in listed):
            raise fault(place, Message("exchange.unknown_target", term=text))
    reading.notes += _lacking(termbase, reading)
    merger = Merger(termbase, history, spellings, reading.source, request.overwrite)
    merger.merge(reading.entries, {v.term for v in reading.verdicts if v.other is None})
    for verdict in reading.verdicts:
        with at(verdict.place):
            verdicts.apply(merger, verdict)
    # Of the parts that TBX has once, and of one person or source, the latest is kept.
    kept = {
        (f.name, f.name == "sourceDesc" and f.xml): f for f in (*termbase.fields, *reading.fields)
    }
    termbase.fields = tuple(kept.values())
    return Report(Outcome._fields, merger.outcomes, tuple(_notes(reading, merger.outcomes)))


def _lacking(termbase: Termbase, reading: Reading) -> Iterator[Message]:
    """A later version of a termbase deletes no concept, since it may be only a part."""
    theirs = {entry.id for entry in reading.entries if entry.is_whole and not entry.stamp}
    mine = {c.id: c for c in termbase.concepts() if not c.id.startswith(OWN_ID)}
    if 2 * len(theirs & mine.keys()) > len(theirs) and (gone := sorted(mine.keys() - theirs)):
        first = mine[gone[0]].head(termbase.language)[1].text
        yield Message("exchange.lacking", concepts=len(gone), term=first, id=gone[0])


def _is_xml(path: Source) -> bool:
    """What is no plain file, or cannot be opened, is left to the reader of sheets."""
    start = path.data[:100] if isinstance(path, Frame) else b""
    with suppress(OSError):
        if isinstance(path, Path) and path.is_file():
            with path.open("rb") as file:
                start = file.read(100)
    text = start.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").replace(b"\0", b"")
    return text.startswith(_XML_STARTS) or (bool(start) and path.name.lower().endswith(".tbx"))


def _notes(reading: Reading, outcomes: list[Outcome]) -> Iterator[str]:
    places = {kind: {o.place for o in outcomes if o.outcome == kind} for kind in (ADDED, CHANGED)}
    kinds = Counter(outcome.outcome for outcome in outcomes)
    said = {item.place for items in (reading.entries, reading.verdicts) for item in items}
    yield Message(
        "exchange.summary",
        added=kinds[ADDED],
        changed=len(places[CHANGED] - places[ADDED]),
        same=len(said - {outcome.place for outcome in outcomes}),
    )
    changes = _replacements([outcome for outcome in outcomes if outcome.outcome == CHANGED])
    yield from map(_told, changes[:_CHANGES_SHOWN])
    if len(changes) > _CHANGES_SHOWN:
        yield Message("exchange.more_changes", changes=len(changes) - _CHANGES_SHOWN)
    if reading.undecided:
        yield Message("exchange.undecided", rows=reading.undecided)
    yield from reading.notes
    if conflicts := [outcome for outcome in outcomes if outcome.outcome == CONFLICT]:
        yield Message("exchange.conflicts", conflicts=len(conflicts), told=[*map(_told, conflicts)])


def _replacements(changes: list[Outcome]) -> list[Outcome]:
    """The changes that replace something. A term that went is told with those that came."""
    came = defaultdict(list)
    for change in changes:
        if change.field == TERM and change.file and not change.glossary:
            came[change.place, change.language].append(change.file)
    return [
        it._replace(file="; ".join(came[it.place, it.language]))
        if it.field == TERM and not it.file
        else it
        for it in changes
        if it.glossary not in (None, "undecided")
    ]


def _told(outcome: Outcome) -> Message:
    _, term, code, name, old, new, place = (value or "" for value in outcome)
    field = f"{name} ({code})" if code else name
    if outcome.outcome == CHANGED:
        return Message("exchange.change", place=place, term=term, field=field, old=old, new=new)
    return Message("exchange.difference", place=place, term=term, field=field, old=old, new=new)
