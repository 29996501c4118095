"""TBX in the edition of 2019, ISO 30042:2019, with its categories as attributes."""

from typing import BinaryIO

from lexstats.export import tbx
from lexstats.glossary.delivery import Delivery
from lexstats.glossary.exchange.markup import parts
from lexstats.glossary.exchange.tbx_layout import NAMES_OF_2019
from lexstats.readers.elements import Element

_ROOT = (
    '<tbx xmlns="urn:iso:std:iso:30042:ed-2" type="{dialect}" style="dca" xml:lang="{language}">'
)


def write(file: BinaryIO, delivery: Delivery) -> int:
    return tbx.write_edition(file, delivery, _ROOT, "tbx", _rename)


def _rename(node: Element) -> None:
    """This edition names its dialect at the root, and has no XCS file."""
    node.name = NAMES_OF_2019.get(node.name, node.name)
    if node.find("encodingDesc"):
        node.children = [part for part in parts(node) if part.name != "encodingDesc"]
    for part in parts(node):
        _rename(part)
