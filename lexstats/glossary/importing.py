"""Applies a spreadsheet or a TBX file as one decision: all of it, or nothing."""

from collections import Counter, defaultdict
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from lexstats.glossary import log, sheet_reader, tbx_reader
from lexstats.glossary.entries import (
    ACCEPTED,
    ADMITTED,
    FORBIDDEN,
    PREFERRED,
    REJECTED,
    STATUSES,
    Entry,
    Glossary,
    Translation,
    translated,
)
from lexstats.glossary.lines import Line, Reading, at, fault
from lexstats.glossary.naming import Names, clean_text
from lexstats.model.corpus import Corpus
from lexstats.model.errors import InputError
from lexstats.model.report import counted
from lexstats.model.requests import check_choice
from lexstats.readers.tables import Frame, Source
from lexstats.store.session import Session


def importing(session: Session, corpus: Corpus, path: Source, status: str | None) -> log.Decision:
    """The decision that a file amounts to."""
    check_choice("--status", status, STATUSES)
    reading = _read(path, corpus.language, status)
    texts = {t for line in reading.lines for t in (line.term, line.synonym, line.merge_into) if t}
    names = Names(session, corpus, sorted(texts))
    lines = _named(names, reading.lines)
    terms = [line for line in lines if line.synonym is None]
    glossary = names.glossary
    before = {line.term: glossary.entry(line.term) for line in terms}
    _check_agreement(terms)
    merges = _new_merges(names, terms)
    for line in terms:
        _set_status(glossary, line)
    homographs = _join_labels(glossary, terms)
    _merge(glossary, merges, {line.term for line in terms if line.status != ACCEPTED})
    for line in lines:
        _judge_pair(glossary, line)
    _set_usages(glossary, terms)
    _forget_known_examples(session, corpus, terms)
    _describe(glossary, terms, before)
    changes = glossary.changes()
    return log.Decision("import", changes, notes=(*reading.notes, *homographs, *_summary(changes)))


def _read(path: Source, language: str, status: str | None) -> Reading:
    if isinstance(path, Frame):
        return sheet_reader.read(path, language, status)
    try:
        with path.open("rb") as file:
            start = file.read(100) if path.is_file() else b""
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.\nName a TBX file or a spreadsheet.") from None
    is_xml = (
        start.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")
        .replace(b"\0", b"")
        .startswith((b"<?xml", b"<!DOC", b"<martif", b"<tbx"))
    )
    if not is_xml and path.suffix.lower() != ".tbx":
        return sheet_reader.read(path, language, status)
    reading = tbx_reader.read(path, language)
    if status in (None, ACCEPTED):
        return reading
    verdict = (REJECTED, None) if status == REJECTED else (ACCEPTED, FORBIDDEN)
    return Reading([Line(line.place, line.term, *verdict) for line in reading.lines])


def _named(names: Names, lines: list[Line]) -> list[Line]:
    """The lines under the names of their entries. A new term is kept as the file spells it."""
    written = {text for line in lines for text in (line.term, line.synonym)}
    by_lower_case = {line.term.lower(): line.term for line in lines}

    def name(text: str, status: str | None = ACCEPTED) -> str:
        is_as_typed = status == ACCEPTED and names.glossary.links.get(text) != text
        known = names.spelt(text) if is_as_typed else names.find(text) or text
        return known if names.glossary.entry(known).status and known not in written else text

    def target(text: str) -> str:
        text = text if text in written else by_lower_case.get(text.lower(), text)
        return name(text) if text in written else names.spelt(text)

    return [
        replace(
            line,
            term=name(line.term, ACCEPTED if line.synonym else line.status),
            synonym=line.synonym and name(line.synonym),
            merge_into=line.merge_into and target(line.merge_into),
        )
        for line in lines
    ]


def _check_agreement(terms: list[Line]) -> None:
    """A term may have several rows, but not several statuses."""
    seen: dict[str, Line] = {}
    for line in terms:
        first = seen.setdefault(line.term, line)
        is_one_concept = first.label == line.label
        if first.status != line.status or (
            is_one_concept and first.usage and line.usage and first.usage != line.usage
        ):
            raise fault(line.place, f"{line.term!r} has another status in {_short(first)}")


def _new_merges(names: Names, terms: list[Line]) -> list[Line]:
    """The rows that merge a term anew, each after the row of the term that it merges into."""
    written, glossary, new = {line.term for line in terms}, names.glossary, []
    for line in _in_order_of_merges(terms):
        if not (into := line.merge_into):
            continue
        if into not in written and not names.find(into):
            raise fault(line.place, f"{into!r}, to merge into, is not in the file or the corpus")
        wanted = into if into == line.term else glossary.entry(into).concept
        if wanted is None or glossary.entry(line.term).concept != wanted:
            new.append(line)
    return new


def _in_order_of_merges(terms: list[Line]) -> list[Line]:
    """A label that is another row's term counts as a merge into it."""
    merges = {
        line.term: line
        for line in terms
        if line.status == ACCEPTED and (line.merge_into or line.label)
    }
    graph = {
        term: {line.merge_into or line.label or term} - {term} for term, line in merges.items()
    }
    try:
        return [merges[term] for term in TopologicalSorter(graph).static_order() if term in merges]
    except CycleError as error:
        *cycle, first = error.args[1][::-1]
        steps = " → ".join(f"{term!r} ({_short(merges[term])})" for term in cycle[:10])
        raise fault(
            merges[first].place,
            f"the merges make a cycle: {steps} → {first!r}",
            "Empty one of those cells",
        ) from None


def _set_status(glossary: Glossary, line: Line) -> None:
    if line.status == ACCEPTED:
        glossary.accept(line.term)
    elif line.status == REJECTED:
        glossary.reject(line.term)
    else:
        glossary.reset(line.term)


def _join_labels(glossary: Glossary, terms: list[Line]) -> list[str]:
    """Join the terms of each label. One that has two labels keeps the first; a note names it."""
    groups: dict[str, list[Line]] = defaultdict(list)
    labels: dict[str, str] = {}
    homographs = set()
    accepted = [line for line in terms if line.status == ACCEPTED]
    for line in accepted:
        if line.label and labels.setdefault(line.term, line.label) == line.label:
            groups[line.label].append(line)
        elif line.label:
            homographs.add(line.term)
            line.usage = None
    written = {line.term for line in accepted}
    for label, lines in groups.items():
        with at(lines[-1].place):
            glossary.join([label] * (label in written) + [line.term for line in lines])
    if not homographs:
        return []
    some = ", ".join(sorted(homographs)[:10])
    return [
        f"A term has one concept here, so these stay in their first, with all their texts: {some}."
    ]


def _merge(glossary: Glossary, merges: list[Line], refused: set[str]) -> None:
    for line in merges:
        into = line.merge_into or line.term
        if into in refused:
            raise fault(line.place, f"{into!r}, to merge into, is not accepted in its own row")
        with at(line.place):
            if into == line.term:
                glossary.split(line.term)
            else:
                glossary.move(line.term, into)


def _judge_pair(glossary: Glossary, line: Line) -> None:
    if line.synonym is None or line.synonym == line.term:
        return
    with at(line.place):
        if line.status == ACCEPTED:
            glossary.join([line.term, line.synonym])
        elif line.status == REJECTED:
            glossary.reject_pair(line.term, line.synonym)
        else:
            glossary.reset_pair(line.term, line.synonym)


def _set_usages(glossary: Glossary, terms: list[Line]) -> None:
    preferred: dict[str | None, Line] = {}
    marked = {line.term for line in terms if line.usage}
    for line in terms:
        entry = glossary.entry(line.term)
        if line.usage == PREFERRED:
            other = preferred.setdefault(entry.concept, line)
            if other.term != line.term:
                raise fault(
                    line.place,
                    f"two preferred forms in one concept: {line.term!r}, and {other.term!r} in "
                    f"{_short(other)}",
                    "Mark one of them as accepted",
                )
        elif line.status == ACCEPTED and entry.usage == FORBIDDEN and line.term not in marked:
            line.usage = PREFERRED if len(glossary.members(line.term)) == 1 else ADMITTED
    for usage in (FORBIDDEN, ADMITTED, PREFERRED):
        for line in terms:
            if line.usage == usage:
                glossary.set_usage(line.term, usage)


def _forget_known_examples(session: Session, corpus: Corpus, terms: list[Line]) -> None:
    """An export takes its examples from the corpus. Kept here, they would outlive a removal."""
    examples = [line.texts["example"] for line in terms if line.texts.get("example")]
    if examples:
        known = set(log.query(session, corpus, "known_sentences", texts=examples).rows)
        for line in terms:
            if (line.texts.get("example"),) in known:
                del line.texts["example"]


def _describe(glossary: Glossary, terms: list[Line], before: dict[str, Entry]) -> None:
    """Record the cells that differ from what the glossary had, so that one edited row will do."""
    by_concept: dict[str, list[Line]] = defaultdict(list)
    for line in terms:
        if line.status:
            with at(line.place):
                texts = {name: clean_text(text) for name, text in line.texts.items()}
            texts.pop("definition", None)
            glossary.describe(line.term, **texts)
        if concept := glossary.entry(line.term).concept:
            by_concept[concept].append(line)
    for concept, lines in by_concept.items():
        _describe_concept(glossary, concept, [(line, before[line.term]) for line in lines])


def _describe_concept(glossary: Glossary, concept: str, rows: list[tuple[Line, Entry]]) -> None:
    definitions = {
        text: None
        for line, old in rows
        if "definition" in line.texts
        and (text := clean_text(line.texts["definition"])) != old.definition
    }
    if definitions:
        glossary.describe(concept, definition="\n".join(filter(None, definitions)) or None)
    given: dict[str, list[Translation]] = defaultdict(list)
    for line, old in rows:
        for language, translations in line.translations.items():
            is_marked = any(translation.usage for translation in translations)
            if is_marked or "; ".join(t.translation for t in translations) != old.cell(language):
                given[language] += translations
    if given:
        translations_now = glossary.entry(concept).translations
        glossary.describe(concept, translations=translated(translations_now, given))


def _summary(changes: list[Entry]) -> list[str]:
    kinds = Counter(
        (entry.usage if entry.usage == FORBIDDEN else entry.status or "undecided")
        + (" pair" if entry.synonym else " term")
        for entry in changes
    )
    said = ", ".join(counted(number, kind) for kind, number in sorted(kinds.items()))
    return [f"Recorded {said}. `lexstats review undo` takes it all back."] if changes else []


def _short(line: Line) -> str:
    """Such as "row 4"."""
    return line.place.rpartition(", ")[2]
