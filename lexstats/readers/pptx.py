"""PowerPoint files: the slides in the order in which they are shown, with their notes."""

from collections.abc import Iterator
from typing import BinaryIO

from lexstats.readers import office
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.elements import Element
from lexstats.readers.paragraphs import Paragraphs

# Placeholders for the date, the header, the footer and the slide number.
_RUNNING = {"dt", "hdr", "ftr", "sldNum"}


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The file is one document."""
    package = office.Package(name, stream)
    main, presentation = package.main_part("presentation")
    slides = package.linked(main, "slide")
    # A slide's entry has two ids; the one with a prefix is that of its link.
    order = [
        slides[value]
        for entry in presentation.find_all("sldId")
        for key, value in entry.attributes.items()
        if key.endswith(":id")
    ]
    text = Paragraphs(name)
    for number, slide in enumerate(order, 1):
        diagrams, notes = (package.linked(slide, kind) for kind in ("diagramData", "notesSlide"))
        for path in (slide, *diagrams.values(), *notes.values()):
            for line in _lines(package.parse(path)):
                text.add(line, f"slide {number}")
                text.end()
    yield text.document()


def _lines(root: Element) -> Iterator[str]:
    for shape in root.find_all("sp"):
        if any(placeholder.get("type") in _RUNNING for placeholder in shape.find_all("ph")):
            shape.children.clear()
    for paragraph in office.paragraphs_in(root):
        yield from office.lines_of(paragraph)
