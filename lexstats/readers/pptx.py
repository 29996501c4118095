"""PowerPoint files: the slides in the order in which they are shown, with their notes."""

from collections.abc import Iterator
from typing import BinaryIO

from lexstats.readers import office
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.paragraphs import Paragraphs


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
    for number, slide in enumerate(dict.fromkeys(order), 1):
        drawings = package.linked(slide, "diagramData", "chart", "chartEx")
        notes = package.linked(slide, "notesSlide")
        for path in dict.fromkeys([slide, *drawings.values(), *notes.values()]):
            office.write_drawing(package.parse(path), text, f"slide {number}")
    yield text.document()
