"""XML documents of any vocabulary, with knowledge of DITA, DocBook, TEI and JATS."""

from collections.abc import Iterator

from lexstats.readers import elements
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions
from lexstats.readers.elements import Element
from lexstats.readers.paragraphs import Paragraphs

# Any other element is inline only where it stands in running text.
_INLINE = frozenset(
    """b bold emphasis em hi i italic ph phrase span strong sub sup term tm u w c pc""".split()
)
_BLOCKS = frozenset(
    """br cell dd div dl dt entry fig figure footnote head item itemizedlist l li list listitem lq
    note ol orderedlist p para row section simpletable sl sli stentry table td th title tr ul
    variablelist""".split()
)
_NOT_TEXT = frozenset(
    """codeblock disp-formula literallayout math msgblock nav pre preformat programlisting prolog
    ref-list related-links screen script style svg synopsis teiheader topicmeta""".split()
)
# These vanish without cutting the sentence.
_UNSEEN = frozenset("del draft-comment indexterm remark required-cleanup rp rt".split())
_FOOTNOTES = ("fn", "footnote")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document: the text of its elements, less code and editorial matter."""
    source = file.read()
    start = len(source) - len(source.lstrip())
    if start == len(source):
        return
    root = elements.parse(file.name, [source[start:]])
    if root.name.lower() == "html":
        from lexstats.readers import html

        yield html.page_text(file, html.with_lines(source))
        return
    writer = _Writer(Paragraphs(file.name), source.count("\n", 0, start))
    writer.write_block(root)
    yield writer.paragraphs.document(file.encoding)


class _Writer:
    def __init__(self, paragraphs: Paragraphs, lines_above: int) -> None:
        self.paragraphs = paragraphs
        self._lines_above = lines_above

    def write_block(self, element: Element) -> None:
        """Footnotes follow their paragraph, so that they do not cut its sentences."""
        footnotes: list[Element] = []
        self.paragraphs.end()
        self._write(element, footnotes, in_text=False)
        self.paragraphs.end()
        for footnote in footnotes:
            self.write_block(footnote)

    def _write(self, element: Element, footnotes: list[Element], *, in_text: bool) -> int:
        line = element.line + self._lines_above
        in_text = in_text or any(isinstance(c, str) and not c.isspace() for c in element.children)
        for child in element.children:
            if isinstance(child, str):
                line = self.paragraphs.add_source(child, line)
                continue
            name = child.name.lower()
            if name in _FOOTNOTES:
                footnotes.append(child)
            elif name in _NOT_TEXT or (name == "code" and not in_text):
                self.paragraphs.end()
            elif name in _UNSEEN:
                continue
            elif name in _INLINE or (in_text and name not in _BLOCKS):
                if not child.children and name != "lb":
                    self.paragraphs.add_source(" ", line)
                line = self._write(child, footnotes, in_text=True)
            else:
                self.write_block(child)
        return line
