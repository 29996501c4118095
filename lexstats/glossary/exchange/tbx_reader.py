"""Reads TBX, of 2008 or 2019 and with categories as attributes or tags, and MultiTerm's XML."""

import re
from collections.abc import Iterator
from typing import Any

from lexstats.glossary.concepts import Field
from lexstats.glossary.exchange import multiterm, tbx_fields
from lexstats.glossary.exchange.facts import (
    EXAMPLE,
    OF_CONCEPT,
    OF_LANGUAGE,
    OF_TERM,
    STATUS,
    TERM,
    Facts,
    Key,
    field_facts,
    terms_of,
)
from lexstats.glossary.exchange.history import mark_of
from lexstats.glossary.exchange.markup import below, element, parts, text_of, written
from lexstats.glossary.exchange.reading import Entry, Reading, fault, text_at
from lexstats.glossary.exchange.tbx_layout import FOUND, NAMES_OF_2019, id_in, xml_id
from lexstats.languages import DEFAULT, codes
from lexstats.model.messages import Message
from lexstats.readers import elements
from lexstats.readers.decoding import TextFile
from lexstats.readers.elements import UNKNOWN_ENTITY, Element
from lexstats.readers.tables import Source, opened

_NAMES = {new: old for old, new in NAMES_OF_2019.items()} | {
    **{"entry": "termEntry", "langGroup": "langSet", "termGroup": "tig"},  # TBX-Min
    "ntig": "tig",
}
# The element of each category that a file of 2019 may write as a tag of its own.
_TAGS = {
    category: tag
    for tag, categories in {
        "termNote": "administrativeStatus partOfSpeech termType grammaticalGender termLocation "
        "geographicalUsage usageNote grammaticalNumber register transferComment termStatus",
        "descrip": "subjectField definition context",
        "admin": "source customerSubset projectSubset customer reading",
        "transac": "transactionType",
        "transacNote": "responsibility",
        "ref": "crossReference",
        "xref": "externalCrossReference xGraphic",
    }.items()
    for category in categories.split()
}
_WRAP = re.compile(r" ?\n(?:\t| {4})\s*")
_SIGNATURE = re.compile(r"Exported by lexstats \S+(?: from the glossary (\w+))?")


def read(path: Source) -> Reading:
    with opened(path) as stream:
        text = TextFile(str(path), stream).read().lstrip()
    root = elements.parse(str(path), [text])
    if root.name == "mtf":
        root = multiterm.as_tbx(root)
    signed = _SIGNATURE.search(text, 0, text.find("<body"))
    _normalise(root, is_own=bool(signed))
    nodes = list(below(root, ("termEntry",)))
    if not nodes:
        is_tbx = root.name.lower() in ("martif", "tbx")
        cause = (
            Message("exchange.no_terms") if is_tbx else Message("exchange.not_tbx", root=root.name)
        )
        raise fault(str(path), cause)
    stamp = signed and signed[1]
    reading, termless = Reading(DEFAULT, fields=list(_header(root))), []
    for node in nodes:
        entry = Entry(f"{path}, line {node.line}", stamp=stamp, is_whole=True)
        if _fill(entry, node, is_unstamped=bool(signed and not stamp)):
            reading.entries.append(entry)
        elif any(map(text_of, below(node, (TERM,)))):
            reading.undecided += 1
        else:
            termless.append(entry.place)
    found = list(dict.fromkeys(code for e in reading.entries for code, _ in terms_of(e.facts)))
    named = codes.code_of(root.get("lang")) or ""
    reading.language = [*(c for c in found if codes.is_same(c, named)), *found, DEFAULT][0]
    if termless:
        reading.notes.append(Message("exchange.termless", rows=len(termless), first=termless[0]))
    if unknown := sorted(set(_unknown_statuses(reading.entries))):
        reading.notes.append(Message("exchange.kept_statuses", statuses=unknown[:10]))
    return reading


def _normalise(node: Element, *, is_own: bool) -> None:
    """Give a tree the names of 2008, no namespaces, and no line ends that only lay out the XML."""
    node.children = [
        _WRAP.sub(" ", child) if isinstance(child, str) and not is_own else child
        for child in node.children
        if isinstance(child, str) or child.name != UNKNOWN_ENTITY
    ]
    node.name = _NAMES.get(node.name, node.name)
    node.attributes = {
        key: value
        for key, value in node.attributes.items()
        if key == "xml:lang" or not (":" in key or key == "xmlns")
    }
    if node.name in _TAGS:
        node.name, node.attributes = _TAGS[node.name], {"type": node.name} | node.attributes
    for child in parts(node):
        _normalise(child, is_own=is_own)


def _header(root: Element) -> Iterator[Field]:
    """Who made the termbase, and the people and sources that its entries point to."""
    for part in below(root, ("titleStmt", "publicationStmt", "sourceDesc", "revisionDesc")):
        if not _SIGNATURE.search(text := text_of(part)) and text:
            yield Field(part.name, text, written(part))
    for listed in below(root, ("refObjectList",)):
        for part in parts(listed):
            alone = element(listed.name, part, type=listed.get("type"))
            yield Field(f"{listed.name} {part.get('id')}", text_of(part), written(alone))


def _fill(entry: Entry, node: Element, *, is_unstamped: bool) -> bool:
    """Whether the entry has a decided term. `is_unstamped` is an export of an older lexstats."""
    raw = node.attributes.pop("id", None)
    entry.id = None if is_unstamped or not raw else id_in(raw)
    if entry.id and raw and xml_id(entry.id) != raw and not node.get("converted"):
        node.attributes["id"] = raw
    node.attributes.pop("converted", None)
    foreign = _take_foreign(entry.place, node)
    facts = _facts("", "", _read(entry.place, node, OF_CONCEPT))
    proposed: Facts = {}
    for section in below(node, ("langSet",)):
        name = section.attributes.pop("xml:lang", "") or section.attributes.pop("lang", "")
        code = codes.code_of(name) or codes.UNKNOWN
        facts |= _facts(code, "", _read(entry.place, section, OF_LANGUAGE))
        for tig in below(section, ("tig",)):
            is_marked = _take_marks(tig)
            values = _read(entry.place, tig, (TERM, EXAMPLE, *OF_TERM))
            if text := values.pop(TERM, None):
                is_proposed = (is_marked or is_unstamped) and not values.get(STATUS)
                own = {Key(code, text): True} | _facts(code, text, values)
                (proposed if is_proposed else facts).update(own)
    # Whoever gives a proposed term a translation or definition has accepted it.
    first = next(iter(terms_of(proposed)), None)
    if first and any(key.language != first[0] or key.name == "definition" for key in facts):
        own = {key: value for key, value in proposed.items() if key[:2] == first}
        is_translation = is_unstamped and terms_of(facts)
        facts = facts | proposed if is_translation else facts if raw else own | facts
    for key, text in foreign.items():
        facts[key] = "\n".join(filter(None, [text, facts.get(key)]))
    entry.facts = facts | _lifted_definitions(facts)
    return bool(terms_of(facts))


def _take_foreign(place: str, entry: Element) -> Facts:
    """Take out a concept's plain definitions and notes that say which language they are in."""
    found: Facts = {}
    for node in parts(entry):
        name, code = tbx_fields.attribute_of(node), codes.code_of(node.get("lang"))
        if code and name in OF_LANGUAGE and not parts(node) and Key(code, "", name) not in found:
            found[Key(code, "", name)] = text_at(place, node.text())
            entry.children.remove(node)
    return found


def _take_marks(tig: Element) -> bool:
    """Take out what lexstats proposed for a term. Tells whether it proposed the term itself."""
    notes = [n for n in parts(tig) if n.name == "note" and text_of(n) == tbx_fields.PROPOSED_NOTE]
    found = [n for n in parts(tig) if n.get("id").startswith(FOUND)]
    for node in found:
        if node.attributes.pop("id").endswith(mark_of(text_of(node))):
            notes.append(node)
    tig.children = [child for child in parts(tig) if not any(child is note for note in notes)]
    return any(note.name == "note" for note in notes)


def _read(place: str, node: Element, names: tuple[str, ...]) -> dict[str, Any]:
    own = [
        part
        for child in parts(node)
        if child.name not in ("langSet", "tig")
        for part in (parts(child) if child.name in ("termGrp", "noteGrp") else [child])
    ]
    values = tbx_fields.read(place, own, names)
    values["fields"] += tuple(
        Field(f"@{key}", text) for key, text in node.attributes.items() if text
    )
    return values


def _facts(code: str, term: str, values: dict[str, Any]) -> Facts:
    facts = field_facts(code, term, values.pop("fields"))
    for number, example in enumerate(values.pop(EXAMPLE, ()), 1):
        facts[Key(code, term, EXAMPLE, number)] = example
    return facts | {Key(code, term, name): value for name, value in values.items() if value}


def _lifted_definitions(facts: Facts) -> Facts:
    """Some termbases define each term. A language takes the definition of its first."""
    lifted: Facts = {}
    for key, value in facts.items():
        if key.is_field and key.term and key.name.lower() == "definition":
            lifted.setdefault(Key(key.language, "", "definition"), value.value)
    return {key: value for key, value in lifted.items() if key not in facts}


def _unknown_statuses(entries: list[Entry]) -> Iterator[str]:
    for entry in entries:
        for key, value in entry.facts.items():
            is_kept = key.name == STATUS + tbx_fields.AS_WRITTEN
            if is_kept and Key(key.language, key.term, STATUS) not in entry.facts:
                yield value.value
