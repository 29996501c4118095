"""MultiTerm's XML, to and from the elements of TBX, whose three levels it shares.

Every field of MultiTerm is a `descrip` that the termbase's owner named, in a group that can hold
further groups.
"""

from collections.abc import Iterator

from lexstats.glossary.concepts import USAGES
from lexstats.glossary.exchange import tbx_fields, vocabulary
from lexstats.glossary.exchange.facts import EXAMPLE, STATUS, TERM
from lexstats.glossary.exchange.markup import element, parts, text_of
from lexstats.glossary.exchange.tbx_fields import attribute_of, category_of, head_of
from lexstats.glossary.exchange.tbx_layout import FOUND, id_in
from lexstats.languages import codes
from lexstats.readers.elements import Element

_FIELDS = {
    "subject": "Subject",
    "definition": "Definition",
    "note": "Note",
    STATUS: "Status",
    "part_of_speech": "Part of Speech",
    "term_type": "Term Type",
    EXAMPLE: "Context",
    "do_not_translate": "Note",
}
_LEVELS = {"conceptGrp": "termEntry", "languageGrp": "langSet", "termGrp": "tig"}
# MultiTerm numbers its entries, so any other id is a field.
_ID = "Entry ID"
# An example that lexstats found has this field, whose value tells whether it was edited.
_FOUND = "Found by lexstats"


def as_tbx(root: Element) -> Element:
    return element("martif", *map(_level, root.find_all("conceptGrp")))


def concept_of(entry: Element, number: int) -> Element:
    """`number` is for an entry whose id is none."""
    id = id_in(entry.get("id"))
    group = element("conceptGrp", element("concept", id if is_number(id) else str(number)))
    if id and not is_number(id):
        group.children.append(_group(_ID, id))
    group.children += _groups(entry)
    for section in entry.find_all("langSet"):
        code = section.get("lang")
        named = element("language", type=codes.name_of(code), lang=code.upper())
        terms = (
            element("termGrp", element(TERM, text_of(parts(tig)[0])), *_groups(tig))
            for tig in section.find_all("tig")
        )
        group.children.append(element("languageGrp", named, *_groups(section), *terms))
    return group


def is_number(id: str) -> bool:
    return id.isascii() and id.isdigit() and len(id) < 10 and id[0] != "0"


def _level(group: Element) -> Element:
    level = Element(_LEVELS[group.name], {}, group.line)
    for child in parts(group):
        if child.name in _LEVELS:
            level.children.append(_level(child))
        elif child.name == "concept" or category_of(child) == _ID:
            level.attributes |= {"id": text_of(child).strip(), "converted": "yes"}
        elif child.name == "language":
            code = codes.code_of(child.get("lang") or child.get("locale"))
            name = child.get("type") or child.get("name")
            level.attributes["xml:lang"] = code or codes.code_of(name) or codes.UNKNOWN
        elif child.name == TERM:
            level.children.append(element(TERM, text_of(child)))
        elif child.name == "transacGrp":
            level.children.append(_transaction(child))
        else:
            level.children.append(_field(child, is_term=group.name == "termGrp"))
    return level


def _transaction(group: Element) -> Element:
    head = head_of(group)
    return element(
        "transacGrp",
        element("transac", head.get("type"), type="transactionType"),
        element("transacNote", text_of(head), type="responsibility"),
        *(element("date", text_of(date)) for date in group.find_all("date")),
    )


def _field(group: Element, *, is_term: bool) -> Element:
    head, name = head_of(group), category_of(group)
    text = text_of(head)
    node = element("descrip", text, type=name if head.name != "system" else f"system {name}")
    attribute = attribute_of(node)
    status = vocabulary.status_of(text) if attribute == STATUS else None
    if is_term and status in USAGES:
        (node,) = tbx_fields.write({STATUS: status}, ())
    elif attribute in _FIELDS and attribute not in (STATUS, "do_not_translate"):
        tag, category = tbx_fields.CATEGORIES[attribute]
        if is_term or tag != "termNote":
            node = element(tag, str(vocabulary.value_of(attribute, text) or ""), type=category)
    inner = parts(group)[1:]
    found = next((text_of(part) for part in inner if category_of(part) == _FOUND), None)
    notes = [_inner(part) for part in inner if category_of(part) != _FOUND]
    if head is group or not notes:
        return node
    if node.name == "note":
        return element("note", "\n".join(map(text_of, [node, *notes])))
    return element(f"{node.name}Grp", node, *notes, id=found)


def _inner(group: Element) -> Element:
    if group.name == "transacGrp":
        return _transaction(group)
    name = category_of(group)
    return element("admin", text_of(group), type="source" if name.lower() == "source" else name)


def _groups(parent: Element) -> Iterator[Element]:
    nodes = [node for node in parts(parent) if node.name not in ("langSet", "tig", TERM)]
    for node in sorted(nodes, key=lambda node: node.name != "transacGrp"):
        head, attribute = head_of(node), attribute_of(node)
        text, dates = text_of(head) or head.get("target"), list(node.find_all("date"))
        if node.name == "transacGrp" and dates and text in ("origination", "modification"):
            who = "".join(map(text_of, node.find_all("transacNote")))
            day = text_of(dates[0])
            when = element("date", day if "T" in day else f"{day}T00:00:00")
            yield element("transacGrp", element("transac", who, type=text), when)
            continue
        status = vocabulary.status_of(text) if attribute == STATUS else None
        name = category_of(node)
        if attribute in _FIELDS and (attribute != "do_not_translate" or head.name == "note"):
            name = _FIELDS[attribute]
        group = _group("Source" if name == "source" else name, status.title() if status else text)
        if head is not node:
            group.children += _groups(element("", *parts(node)[1:]))
        if node.get("id").startswith(FOUND):
            group.children.append(_group(_FOUND, node.get("id")))
        yield group


def _group(name: str, text: str) -> Element:
    return element("descripGrp", element("descrip", text, type=name))
