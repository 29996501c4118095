"""The data categories of TBX, and the attributes of a concept, language or term that they fill.

An element that says more than its attribute holds, such as a definition with its source, is kept
as a field too. It is written again for as long as the attribute has the same value.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from lexstats.glossary.concepts import ADMITTED, FORBIDDEN, PREFERRED, USAGES, Example, Field
from lexstats.glossary.exchange import vocabulary
from lexstats.glossary.exchange.facts import EXAMPLE, STATUS, TERM
from lexstats.glossary.exchange.markup import element, parsed, parts, text_of, written
from lexstats.glossary.exchange.reading import term_at, text_at
from lexstats.readers.elements import Element
from lexstats.readers.records import column_key

# TBX-Basic has no category for these two. As notes, they show in every translation tool.
PROPOSED_NOTE = "Proposed by lexstats, and not reviewed."
_DO_NOT_TRANSLATE = "Do not translate."
AS_WRITTEN = " (as written)"
# The element and category of each attribute.
CATEGORIES = {
    TERM: ("term", None),
    "part_of_speech": ("termNote", "partOfSpeech"),
    "term_type": ("termNote", "termType"),
    STATUS: ("termNote", "administrativeStatus"),
    "subject": ("descrip", "subjectField"),
    "definition": ("descrip", "definition"),
    EXAMPLE: ("descrip", "context"),
    "do_not_translate": ("note", None),
    "note": ("note", None),
}
_STATUSES = {
    PREFERRED: "preferredTerm-admn-sts",
    ADMITTED: "admittedTerm-admn-sts",
    FORBIDDEN: "deprecatedTerm-admn-sts",
}
# Categories in which "no" means that a term is not to be translated.
_TRANSLATABLE = ("translatable", "translationneeded", "translate")


def head_of(node: Element) -> Element:
    """The element that a group is about."""
    return next(iter(parts(node)), node) if node.name.endswith("Grp") else node


def category_of(node: Element) -> str:
    return head_of(node).get("type") or head_of(node).name


def attribute_of(node: Element) -> str | None:
    head, category = head_of(node), column_key(category_of(node))
    if (head.name == "note" and text_of(head) == _DO_NOT_TRANSLATE) or category in _TRANSLATABLE:
        return "do_not_translate"
    if head.name not in ("term", "termNote", "descrip", "admin", "note"):
        return None
    name = vocabulary.HEADINGS.get(category)
    return STATUS if name == "usage" else None if name == TERM and head.name != TERM else name


def read(place: str, nodes: Iterable[Element], names: Iterable[str]) -> dict[str, Any]:
    """The values of some attributes, and under "fields" all else that the elements say."""
    found: dict[str, list[Element]] = defaultdict(list)
    fields = []
    for node in nodes:
        if (name := attribute_of(node)) and name in names:
            found[name].append(node)
        else:
            plain = Field(category_of(node), text_at(place, text_of(head_of(node))) or "")
            xml = written(node)
            is_plain = plain.value and xml == written(_field(plain)[0])
            fields.append(plain if is_plain else Field(plain.name, plain.value, xml))
    values = {name: _value(place, name, own) for name, own in found.items()}
    for name, own in found.items():
        xml = "".join(map(written, own))
        if xml != "".join(map(written, _elements(name, values[name]))):
            fields.append(Field(name + AS_WRITTEN, text_at(place, text_of(own[0])) or "", xml))
    return values | {"fields": tuple(fields)}


def write(values: dict[str, Any], fields: Iterable[Field]) -> Iterator[Element]:
    """The elements for the values of some attributes, and for the fields."""
    kept = {field.name: field.xml for field in fields if field.name.endswith(AS_WRITTEN)}
    for name in CATEGORIES:
        if name in values:
            nodes = parsed(kept[name + AS_WRITTEN]) if name + AS_WRITTEN in kept else []
            is_same = nodes and (_value("", name, nodes) or None) == (values[name] or None)
            yield from nodes if is_same else _elements(name, values[name])
    for field in fields:
        if field.name not in kept and not field.name.startswith("@"):
            yield from _field(field)


def _value(place: str, name: str, nodes: list[Element]) -> Any:
    texts = [text_at(place, text_of(head_of(node))) for node in nodes]
    if name == TERM:
        return term_at(place, texts[0] or "")
    if name == EXAMPLE:
        pairs = zip(texts, nodes, strict=True)
        return tuple(Example(text, _source(place, node)) for text, node in pairs if text)
    if name == STATUS:
        statuses = [vocabulary.status_of(text or "") for text in texts]
        return next((status for status in statuses if status in USAGES), None)
    if name == "do_not_translate" and column_key(category_of(nodes[0])) in _TRANSLATABLE:
        return (texts[0] or "").lower() in vocabulary.NO
    return vocabulary.value_of(name, "\n".join(filter(None, texts)) or None)


def _source(place: str, group: Element) -> str | None:
    sources = (node for node in parts(group)[1:] if "source" in category_of(node).lower())
    return next((text_at(place, text_of(head_of(node))) for node in sources), None)


def _elements(name: str, value: Any) -> list[Element]:
    tag, category = CATEGORIES[name]
    if name == EXAMPLE:
        return [context(example) for example in value or ()]
    if name == "do_not_translate":
        value = value and _DO_NOT_TRANSLATE
    text = _STATUSES.get(value) if name == STATUS else value
    return [element(tag, text, type=category)] if text else []


def context(example: Example, id: str | None = None) -> Element:
    text = element("descrip", example.text, type="context")
    source = element("admin", example.source, type="source")
    return element("descripGrp", text, source, id=id) if example.source else text


def _field(field: Field) -> list[Element]:
    """As the client wrote it, with its value if that has been edited since."""
    if not field.xml:
        return [element("descrip", field.value, type=field.name)]
    nodes = parsed(field.xml)
    if nodes and text_of(head_of(nodes[0])).split() != field.value.split():
        head_of(nodes[0]).children = [field.value]
    return nodes
