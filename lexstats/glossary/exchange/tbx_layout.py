"""A concept as the elements of TBX, with the names that they have in the edition of 2008."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from lexstats.glossary.concepts import Concept, Field, Language, Term
from lexstats.glossary.delivery import Item
from lexstats.glossary.exchange import tbx_fields
from lexstats.glossary.exchange.facts import EXAMPLE, OF_CONCEPT, OF_LANGUAGE, OF_TERM, TERM
from lexstats.glossary.exchange.history import mark_of
from lexstats.glossary.exchange.markup import element, text_of
from lexstats.languages import codes
from lexstats.model.version import __version__
from lexstats.readers.elements import Element

NAMES_OF_2019 = {
    "martifHeader": "tbxHeader",
    "termEntry": "conceptEntry",
    "langSet": "langSec",
    "tig": "termSec",
    "termCompList": "termCompSec",
    "refObjectList": "refObjectSec",
}
# The id of an example that lexstats found in the corpus starts so.
FOUND = "found."
_ESCAPED = "id."
_XML_NAME = re.compile(r"[A-Za-z_ぁ-ゖァ-ヺ一-鿥][A-Za-z0-9_.ぁ-ゖァ-ヺー一-鿥-]*")
# What stands first in a term's group, in this order.
_FIRST = {"term": 0, "termNote": 1, "termNoteGrp": 1, "termCompList": 2}


def signature(stamp: str) -> str:
    return f"Exported by lexstats {__version__} from the glossary {stamp}"


def xml_id(id: str) -> str:
    """An id of XML cannot start with a digit, or hold a space."""
    if _XML_NAME.fullmatch(id) and not id.startswith(_ESCAPED):
        return id
    return _ESCAPED + re.sub(rb"[^A-Za-z0-9.-]", lambda m: b"_%02X" % m[0][0], id.encode()).decode()


def id_in(raw: str) -> str:
    id = unquote(raw.removeprefix(_ESCAPED).replace("_", "%"))
    return id if id and xml_id(id) == raw else raw


def entry_of(item: Item, language: str, number: int) -> Element:
    """The terms of `language` come first, and in each language the one to use."""
    concept, sections = item.concept, {}
    regions = [region for region in concept.languages if region.terms]
    regions.sort(key=lambda it: (not codes.is_same(it.code, language), _order(it, language)))
    for region in regions:
        terms = (_term(term, is_proposed=not item.is_decided) for term in region.ranked())
        sections[region.code] = _section(region, terms)
    first = next(iter(sections.values()))
    if item.example:
        found = tbx_fields.context(item.example, "")
        found.attributes["id"] = f"{FOUND}{number}.{mark_of(text_of(found))}"
        next(first.find_all("tig")).children.append(found)
    first.children += [_term(term, is_proposed=True) for term in item.proposed_terms()]
    for code, text in item.translations.items():
        sections[code] = _section(Language(code), [_term(Term(text), is_proposed=True)])
    entry = _described("termEntry", concept, OF_CONCEPT)
    for region in concept.languages:  # A language's section needs a term.
        values = {name: getattr(region, name) for name in OF_LANGUAGE}
        for node in tbx_fields.write(values, ()) if not region.terms else ():
            node.attributes["xml:lang"] = region.code
            entry.children.append(node)
    entry.children += sections.values()
    if item.is_decided:
        entry.attributes.setdefault("id", xml_id(concept.id))
    return entry


def _order(region: Language, language: str) -> tuple[int, str]:
    """One that a sheet keeps too: the source's regions by their best terms, the rest by code."""
    is_own = codes.is_same(region.code, language)
    return (region.ranked()[0].standing, "") if is_own else (0, region.code)


def _section(region: Language, terms: Iterable[Element]) -> Element:
    defined = (f.value for t in region.terms for f in t.fields if f.name.lower() == "definition")
    is_lifted = region.definition == next(defined, None)
    section = _described("langSet", region, OF_LANGUAGE[is_lifted:])
    section.attributes["xml:lang"] = region.code
    section.children += terms
    return section


def _term(term: Term, *, is_proposed: bool) -> Element:
    values = {name: getattr(term, name) for name in OF_TERM}
    nodes = tbx_fields.write(values | {TERM: term.text, EXAMPLE: term.examples}, term.fields)
    ordered = sorted(nodes, key=lambda node: _FIRST.get(node.name, 3))
    mark = element("note", tbx_fields.PROPOSED_NOTE) if is_proposed else None
    return element("tig", *ordered, mark, **dict(_attributes(term.fields)))


def _described(tag: str, owner: Concept | Language, names: tuple[str, ...]) -> Element:
    nodes = tbx_fields.write({name: getattr(owner, name) for name in names}, owner.fields)
    return element(tag, *nodes, **dict(_attributes(owner.fields)))


def _attributes(fields: Iterable[Field]) -> Iterator[tuple[str, str]]:
    for field in fields:
        if field.name.startswith("@") and re.fullmatch(r"(xml:)?[A-Za-z][\w.-]*", field.name[1:]):
            yield field.name[1:], field.value
