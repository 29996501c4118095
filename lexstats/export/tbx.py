"""TBX in the edition of 2008: the one that most translation tools read."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

from lexstats.glossary import proposals
from lexstats.glossary.concepts import Concept, Language, Term
from lexstats.glossary.delivery import Delivery
from lexstats.glossary.exchange import tbx_layout
from lexstats.glossary.exchange.history import stamp_of
from lexstats.glossary.exchange.markup import element, parsed, parts, written
from lexstats.glossary.exchange.tbx_fields import AS_WRITTEN
from lexstats.readers.elements import Element

_BASIC = (
    *("subjectField", "definition", "context", "source", "partOfSpeech", "termType"),
    *("administrativeStatus", "geographicalUsage", "grammaticalGender", "termLocation"),
    *("customerSubset", "projectSubset", "transactionType", "responsibility", "crossReference"),
    *("externalCrossReference", "xGraphic"),
)


def write(file: BinaryIO, delivery: Delivery) -> int:
    root = '<martif type="{dialect}" xml:lang="{language}">'
    return write_edition(file, delivery, root, "martif", _as_2008)


def entries(delivery: Delivery) -> Iterator[Element]:
    """With what the corpus proposes for them, marked as such."""
    items = delivery.items()
    proposals.add_sentences(delivery, items)
    proposals.add_translations(delivery, items, proposals.translations(delivery))
    for number, item in enumerate(items, 1):
        yield tbx_layout.entry_of(item, delivery.language, number)


def write_edition(
    file: BinaryIO, delivery: Delivery, start: str, root: str, adapt: Callable[[Element], None]
) -> int:
    def put(node: Element, indent: str) -> None:
        adapt(node)
        file.write(f"{indent}{written(node, indent)}\n".encode())

    concepts = delivery.termbase.concepts()
    kept = [node for field in delivery.termbase.fields for node in parsed(field.xml)]
    is_basic = all(map(_is_basic, concepts))
    start = start.format(dialect="TBX-Basic" if is_basic else "TBX", language=delivery.language)
    file.write(f'<?xml version="1.0" encoding="UTF-8"?>\n{start}\n'.encode())
    put(_header(kept, stamp_of(concepts), is_basic), "  ")
    file.write(b"  <text>\n    <body>\n")
    count = 0
    for entry in entries(delivery):
        put(entry, " " * 6)
        count += 1
    file.write(b"    </body>\n")
    if people := [node for node in kept if node.name == "refObjectList"]:
        put(element("back", *people), "    ")
    file.write(f"  </text>\n</{root}>\n".encode())
    return count


def _header(kept: list[Element], stamp: str, is_basic: bool) -> Element:
    def named(*names: str) -> list[Element]:
        return [node for name in names for node in kept if node.name == name]

    own = element("sourceDesc", element("p", tbx_layout.signature(stamp)))
    described = element(
        "fileDesc", *named("titleStmt", "publicationStmt"), own, *named("sourceDesc")
    )
    xcs = element("p", "TBXBasicXCSV02.xcs" if is_basic else "TBXXCSV02.xcs", type="XCSURI")
    return element("martifHeader", described, element("encodingDesc", xcs), *named("revisionDesc"))


def _is_basic(concept: Concept) -> bool:
    """Whether it has no field but those of TBX-Basic."""
    owners: tuple[Concept | Language | Term, ...] = (
        concept,
        *concept.languages,
        *(term for _, term in concept.all_terms()),
    )
    names = (field.name for owner in owners for field in owner.fields)
    return all(
        name in _BASIC or name.startswith("@") or name.endswith(AS_WRITTEN) for name in names
    )


def _as_2008(node: Element) -> None:
    """A term with a group of notes, or with components, takes the long form."""
    for tig in node.find_all("tig"):
        if any(part.name in ("termNoteGrp", "termCompList") for part in parts(tig)):
            own = [part for part in parts(tig) if part.name.startswith("term")]
            tig.name, tig.children = "ntig", [element("termGrp", *own), *parts(tig)[len(own) :]]
