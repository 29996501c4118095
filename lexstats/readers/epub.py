"""EPUB books: the chapters in reading order."""

import posixpath
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO
from urllib.parse import unquote

from lexstats.model.errors import InputError
from lexstats.readers import html, tags
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.elements import Element
from lexstats.readers.office import Package
from lexstats.readers.paragraphs import Paragraphs

_ENCRYPTION = "META-INF/encryption.xml"


def read(name: str, stream: BinaryIO, options: ReadOptions) -> Iterator[Document]:
    """The book is one document. Its title goes into the metadata."""
    package = Package(name, stream)
    main = next(package.parse("META-INF/container.xml").find_all("rootfile")).get("full-path")
    book = package.parse(main)
    chapters = _chapters(book)
    paths = [posixpath.normpath(posixpath.join(posixpath.dirname(main), c)) for c in chapters]
    # Many free books encrypt their fonts.
    locked = (
        package.parse(_ENCRYPTION).find_all("CipherReference") if _ENCRYPTION in package else ()
    )
    if {unquote(entry.get("URI")) for entry in locked}.intersection(paths):
        raise InputError("containers.copy_protected", name=name)
    text = Paragraphs(name)
    for path in dict.fromkeys(paths):
        with package.open(path) as chapter:
            markup = TextFile(f"{name}/{path}", chapter, options.encoding).read()
        place = partial("{}, line {}".format, posixpath.basename(path))
        html.write(tags.with_lines(markup), text, place, without_code=options.without_code)
    titles = (" ".join(title.text().split()) for title in book.find_all("title"))
    yield text.document(metadata={"title": title} if (title := next(titles, "")) else {})


def _chapters(book: Element) -> list[str]:
    """The pages of the spine, but for the table of contents."""
    contents = {_file(entry) for entry in book.find_all("reference") if entry.get("type") == "toc"}
    pages = {
        item.get("id"): _file(item)
        for item in book.find_all("item")
        if "html" in item.get("media-type") and "nav" not in item.get("properties").split()
    }
    order = (pages.get(entry.get("idref")) for entry in book.find_all("itemref"))
    return [page for page in order if page and page not in contents]


def _file(link: Element) -> str:
    return unquote(link.get("href"))
