"""XML documents of any vocabulary, with knowledge of DITA, DocBook, TEI and JATS."""

# ruff: noqa: SIM905
import re
from collections.abc import Iterator
from contextlib import nullcontext

from lexstats.readers import elements, tags
from lexstats.readers.decoding import TextFile
from lexstats.readers.document import Document, ReadOptions, Role
from lexstats.readers.elements import Element, Text
from lexstats.readers.paragraphs import LINE, Paragraphs

_EMPHASES = frozenset("b bold em emph emphasis firstterm glossterm hi i italic strong term".split())
# Any other element is inline only where it stands in running text.
_INLINE = frozenset(
    "b bold emphasis em hi i italic ph phrase span strong sub sup tm u w c pc".split()
)
_BLOCKS = frozenset(
    """alt br cell dd def-list div dl dt entry fig figure head item itemizedlist l li list
    listitem lq member ol orderedlist p para row section simpletable sl sli stentry table
    table-wrap td th tr ul variablelist""".split()
)
_ROLES = {
    **dict.fromkeys("title head article-title bridgehead h1 h2 h3".split(), Role.HEADING),
    **dict.fromkeys("dt glossterm pt".split(), Role.TERM),
    **dict.fromkeys("dd glossdef def pd".split(), Role.DEFINITION),
    **dict.fromkeys("row tr strow sthead".split(), Role.ROW),
    **dict.fromkeys("cell td th stentry".split(), Role.CELL),
}
_ROLES_WITHIN = {
    ("varlistentry", "term"): Role.TERM,
    ("varlistentry", "listitem"): Role.DEFINITION,
    ("def-item", "term"): Role.TERM,
    ("row", "entry"): Role.CELL,
}
# These hold running text even where all of it is marked up.
_RUNNING_TEXT = frozenset("cmd p para shortdesc simpara title".split())
_NOT_TEXT = frozenset(
    """aff article-id author-notes codeblock contrib-group disp-formula equation-block history
    informalequation journal-meta literallayout msgblock nav permissions pre preformat
    programlisting prolog pub-date ref-list related-links screen script style svg synopsis
    teiheader topicmeta""".split()
)
_FORMULAS = frozenset(
    "equation equation-inline formula inline-formula inlineequation math mathml tex-math".split()
)
_CODE = "code codeph command computeroutput filename literal monospace userinput".split()
# These vanish without cutting the sentence or the word.
_UNSEEN = frozenset(
    """anchor cb del draft-comment fw indexterm milestone pb rdg remark required-cleanup rp
    rt""".split()
)
# An empty element with one of these stands for words or a picture that are elsewhere.
_REFERENCES = "keyref conref conkeyref href linkend target rid fileref src name".split()
# Of TEI's alternatives, the editor's.
_CHOSEN = ("corr", "reg", "expan")
# What is printed between the children of these.
_JOINERS = {"keycombo": " + ", "menucascade": " > ", "menuchoice": " > "}
_RAISED = re.compile(r"\bsup(?:er|erscript)?\b")
_FOOTNOTES = ("fn", "footnote", "note")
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

        yield html.page(file, source, options)
        return
    for name in _CODE if options.without_code else ():
        for code in root.find_all(name):
            code.name = "formula"
    text = Paragraphs(file.name)
    _write_block(root, text)
    yield text.document(file.encoding)


def _write_block(element: Element, text: Paragraphs, parent: str = "") -> None:
    """Footnotes follow their paragraph, so that they do not cut its sentences."""
    name = element.name.lower()
    footnotes: list[Element] = []
    with text.span(_ROLES_WITHIN.get((parent, name)) or _ROLES.get(name)):
        if _holds_html(element):
            from lexstats.readers import html

            markup = tags.with_lines(tags.escape_unclosed(element.text()), element.line)
            html.write(markup, text, is_page=False)
        else:
            _write(element, text, footnotes, in_text=False)
    for footnote in footnotes:
        _write_block(footnote, text)


def _holds_html(element: Element) -> bool:
    """Feeds and exports have escaped HTML in their fields. In a paragraph it is being quoted."""
    if element.name in _RUNNING_TEXT or element.name in _BLOCKS:
        return False
    is_leaf = all(isinstance(child, str) for child in element.children)
    return is_leaf and tags.has_markup(element.text())


def _write(element: Element, text: Paragraphs, footnotes: list[Element], *, in_text: bool) -> None:
    in_text = in_text or element.name in _RUNNING_TEXT
    in_text = in_text or any(isinstance(c, str) and not c.isspace() for c in element.children)
    joiner, follows_words = "", element.name in _RUNNING_TEXT
    for child in _children(element):
        if isinstance(child, str):
            text.add_source(child, child.line if isinstance(child, Text) else element.line)
            follows_words = follows_words or not child.isspace()
        elif (name := child.name.lower()) in _UNSEEN or (name == "data" and in_text):
            continue
        elif name in _FOOTNOTES and in_text:
            footnotes.append(child)
        elif name in _NOT_TEXT or (name == "code" and not in_text):
            text.end()
        elif name in _FORMULAS or (not child.children and _refers(child)):
            text.omit()
        elif _is_citation(child, text.tail):
            continue
        elif name in ("sup", "superscript") or _RAISED.search(
            child.get("rend") + child.get("rendition")
        ):
            text.add_raised(child.text(), LINE(child.line))
        elif name in _INLINE or (
            in_text and name not in _BLOCKS and (name != "title" or follows_words)
        ):
            if not child.children and child.get("break") != "no":
                text.wrap()
            text.add(joiner, LINE(child.line))
            joiner = _JOINERS.get(element.name, "")
            with text.span(Role.EMPHASIS) if name in _EMPHASES else nullcontext():
                _write(child, text, footnotes, in_text=True)
        else:
            _write_block(child, text, element.name)


def _children(element: Element) -> Iterator[Element | str]:
    """Of alternatives, one; and no space around a line end that TEI says is within a word."""
    if element.name == "choice":
        chosen = next(filter(None, map(element.find, (*_CHOSEN, "sic", "orig", "abbr"))), None)
        if chosen:
            yield chosen
            return
    joins = [isinstance(c, Element) and c.get("break") == "no" for c in element.children]
    for index, child in enumerate(element.children):
        if isinstance(child, Text) and any(joins[max(index - 1, 0) : index + 2]):
            cut = child.lstrip() if index and joins[index - 1] else child
            line = child.line
            child = Text(cut.rstrip() if any(joins[index + 1 : index + 2]) else cut)
            child.line = line
        yield child


def _refers(element: Element) -> bool:
    return element.name == elements.UNKNOWN_ENTITY or any(map(element.get, _REFERENCES))


def _is_citation(element: Element, before: str) -> bool:
    """JATS's numbered citations and note marks, where they are raised or touch a word."""
    link = element.find("xref") if element.name == "sup" else element
    if (
        link is None
        or link.name != "xref"
        or link.get("ref-type") not in ("bibr", "fn", "table-fn")
    ):
        return False
    is_raised = link is not element or link.find("sup") is not None
    return is_raised or before[-1:].isalpha() or before.endswith(".")
