"""XML documents of any vocabulary, with knowledge of DITA, DocBook, TEI and JATS."""

# ruff: noqa: SIM905
import re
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
    """alt br cell dd div dl dt entry fig figure footnote head item itemizedlist l li list listitem
    lq member note ol orderedlist p para row section simpletable sl sli stentry table td th title
    tr ul variablelist""".split()
)
# These hold running text even where all of it is marked up.
_RUNNING_TEXT = frozenset("cmd p para shortdesc simpara title".split())
_NOT_TEXT = frozenset(
    """codeblock disp-formula literallayout math msgblock nav pre preformat programlisting prolog
    ref-list related-links screen script style svg synopsis teiheader topicmeta""".split()
)
# These vanish without cutting the sentence.
_UNSEEN = frozenset("del draft-comment indexterm remark required-cleanup rp rt".split())
# What is printed between the children of these.
_JOINERS = {"keycombo": " + ", "menucascade": " > ", "menuchoice": " > "}
_FOOTNOTES = ("fn", "footnote")
# It is of no use once the text is decoded, and a blank line above it would be an error.
_DECLARATION = re.compile(r"\A\s*+<\?xml [^>]*>")


def read(file: TextFile, options: ReadOptions) -> Iterator[Document]:
    """The file is one document: the text of its elements, less code and editorial matter."""
    source = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), file.read())
    if not source or source.isspace():
        return
    root = elements.parse(file.name, [source])
    if root.name.lower() == "html":
        from lexstats.readers import html

        yield html.page_text(file, html.with_lines(source), options.without_code)
        return
    paragraphs = Paragraphs(file.name)
    _write_block(root, paragraphs)
    yield paragraphs.document(file.encoding)


def _write_block(element: Element, paragraphs: Paragraphs) -> None:
    """Footnotes follow their paragraph, so that they do not cut its sentences."""
    footnotes: list[Element] = []
    paragraphs.end()
    _write(element, paragraphs, footnotes, in_text=False)
    paragraphs.end()
    for footnote in footnotes:
        _write_block(footnote, paragraphs)


def _write(
    element: Element, paragraphs: Paragraphs, footnotes: list[Element], *, in_text: bool
) -> int:
    """Gives the line on which the element's text ends."""
    line, joiner = element.line, ""
    in_text = in_text or element.name in _RUNNING_TEXT
    in_text = in_text or any(isinstance(c, str) and not c.isspace() for c in element.children)
    for child in element.children:
        if isinstance(child, str):
            line = paragraphs.add_source(child, line)
        elif (name := child.name.lower()) in _UNSEEN or (name == "data" and in_text):
            continue
        elif name in _FOOTNOTES:
            footnotes.append(child)
        elif name in _NOT_TEXT or (name == "code" and not in_text):
            paragraphs.end()
        elif name in _INLINE or (in_text and name not in _BLOCKS):
            if not child.children and name != "lb":
                paragraphs.add_source(" ", line)
            paragraphs.add_source(joiner, line)
            joiner = _JOINERS.get(element.name, "")
            line = _write(child, paragraphs, footnotes, in_text=True)
        else:
            _write_block(child, paragraphs)
    return line
